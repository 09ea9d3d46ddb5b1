# Health Connect, Health Services, Google Fit and sleep detection.

- api: "{androidx.health.connect.client.records, android.health.connect.datatypes}.{HeartRateRecord.getSamples, RestingHeartRateRecord.getBeatsPerMinute, HeartRateVariabilityRmssdRecord.getHeartRateVariabilityMillis}"
  type: health.heart_rate
  granted: true
- api: "{androidx.health.connect.client.records, android.health.connect.datatypes}.BloodPressureRecord.get{Systolic, Diastolic}"
  type: health.blood_pressure
  granted: true
- api: "{androidx.health.connect.client.records, android.health.connect.datatypes}.BloodGlucoseRecord.getLevel"
  type: health.glucose
  granted: true
- api: "{androidx.health.connect.client.records, android.health.connect.datatypes}.{WeightRecord.getWeight, BodyFatRecord.getPercentage, LeanBodyMassRecord.getMass, BoneMassRecord.getMass}"
  type: health.weight
  granted: true
- api: "{androidx.health.connect.client.records, android.health.connect.datatypes}.SleepSessionRecord.get{StartTime, EndTime, Stages, Notes, Title}"
  type: health.sleep
  granted: true
- api:
    - "{androidx.health.connect.client.records, android.health.connect.datatypes}.{StepsRecord.getCount, DistanceRecord.getDistance, ExerciseSessionRecord.getExerciseType, TotalCaloriesBurnedRecord.getEnergy, ActiveCaloriesBurnedRecord.getEnergy}"
    - "{androidx.health.connect.client.records, android.health.connect.datatypes}.{SpeedRecord, PowerRecord, StepsCadenceRecord, CyclingPedalingCadenceRecord}.getSamples"
    - "{androidx.health.connect.client.records, android.health.connect.datatypes}.{FloorsClimbedRecord.getFloors, ElevationGainedRecord.getElevation, WheelchairPushesRecord.getCount, Vo2MaxRecord.getVo2MillilitersPerMinuteKilogram}"
  type: health.fitness
  granted: true
- api:
    - "{androidx.health.connect.client.records, android.health.connect.datatypes}.{OxygenSaturationRecord.getPercentage, BodyTemperatureRecord.getTemperature, RespiratoryRateRecord.getRate, HeightRecord.getHeight}"
    - "{androidx.health.connect.client.records, android.health.connect.datatypes}.{MenstruationFlowRecord.getFlow, OvulationTestRecord.getResult, BasalBodyTemperatureRecord.getTemperature, SexualActivityRecord.getProtectionUsed}"
    - "{androidx.health.connect.client.records, android.health.connect.datatypes}.{SkinTemperatureRecord.getDeltas, HydrationRecord.getVolume, NutritionRecord.getEnergy}"
  type: health
  granted: true
- api: "{androidx.health.connect.client.records, android.health.connect.datatypes}.FhirResource.getData"
  type: health
- api: "com.google.android.gms.location.{SleepSegmentEvent, SleepClassifyEvent}.extractEvents"
  type: health.sleep
- api: "com.google.android.gms.location.{ActivityRecognitionResult, ActivityTransitionResult}.extractResult"
  type: health.fitness

# Records that are asked for by class, and sums that are asked for by metric.
- api: [androidx.health.connect.client.aggregate.AggregationResult.get, "androidx.health.connect.client.HealthConnectClient.{readRecords, readRecord}"]
  by: 0
  quiet: true
  constants:
    androidx.health.connect.client.records.HeartRateRecord: health.heart_rate
    androidx.health.connect.client.records.RestingHeartRateRecord: health.heart_rate
    androidx.health.connect.client.records.BloodPressureRecord: health.blood_pressure
    androidx.health.connect.client.records.BloodGlucoseRecord: health.glucose
    androidx.health.connect.client.records.WeightRecord: health.weight
    androidx.health.connect.client.records.SleepSessionRecord: health.sleep
    androidx.health.connect.client.records.StepsRecord: health.fitness
    androidx.health.connect.client.records.DistanceRecord: health.fitness
    androidx.health.connect.client.records.ExerciseSessionRecord: health.fitness
    androidx.health.connect.client.records.TotalCaloriesBurnedRecord: health.fitness
    androidx.health.connect.client.records.ActiveCaloriesBurnedRecord: health.fitness
    androidx.health.connect.client.records.FloorsClimbedRecord: health.fitness
    androidx.health.connect.client.records.SpeedRecord: health.fitness
    androidx.health.connect.client.records.BodyFatRecord: health.weight
    androidx.health.connect.client.records.OxygenSaturationRecord: health
    androidx.health.connect.client.records.BodyTemperatureRecord: health
    androidx.health.connect.client.records.Menstruation: health
    androidx.health.connect.client.records.NutritionRecord: health
    androidx.health.connect.client.records.HydrationRecord: health
- api: "android.health.connect.AggregateRecords{, GroupedByDuration, GroupedByPeriod}Response.get"
  by: 0
  constants:
    android.health.connect.datatypes.HeartRateRecord: health.heart_rate
    android.health.connect.datatypes.RestingHeartRateRecord: health.heart_rate
    android.health.connect.datatypes.BloodPressureRecord: health.blood_pressure
    android.health.connect.datatypes.WeightRecord: health.weight
    android.health.connect.datatypes.SleepSessionRecord: health.sleep
    android.health.connect.datatypes.StepsRecord: health.fitness
    android.health.connect.datatypes.DistanceRecord: health.fitness
    android.health.connect.datatypes.ExerciseSessionRecord: health.fitness
    android.health.connect.datatypes.TotalCaloriesBurnedRecord: health.fitness
    android.health.connect.datatypes.ActiveCaloriesBurnedRecord: health.fitness
- api: com.samsung.android.service.health.tracking.data.DataPoint.getValue
  by: 0
  type: health
  constants:
    com.samsung.android.service.health.tracking.data.ValueKey$HeartRateSet: health.heart_rate
    com.samsung.android.service.health.tracking.data.ValueKey$EcgSet: health.heart_rate
    com.samsung.android.service.health.tracking.data.ValueKey$AccelerometerSet: device.sensors
- api: androidx.health.services.client.data.DataPointContainer.getData
  by: 0
  type: health
  constants:
    androidx.health.services.client.data.DataType.HEART_RATE: health.heart_rate
    androidx.health.services.client.data.DataType.LOCATION: location.precise
    androidx.health.services.client.data.DataType.STEPS: health.fitness
    androidx.health.services.client.data.DataType.DISTANCE: health.fitness
    androidx.health.services.client.data.DataType.CALORIES: health.fitness
    androidx.health.services.client.data.DataType.ACTIVE_EXERCISE: health.fitness
    androidx.health.services.client.data.DataType.ELEVATION: health.fitness
    androidx.health.services.client.data.DataType.FLOORS: health.fitness
    androidx.health.services.client.data.DataType.PACE: health.fitness
    androidx.health.services.client.data.DataType.SPEED: health.fitness
    androidx.health.services.client.data.DataType.REP_COUNT: health.fitness
- api: com.google.android.gms.fitness.data.DataPoint.getValue
  by: 0
  type: health.fitness
  constants:
    com.google.android.gms.fitness.data.Field.FIELD_BPM: health.heart_rate
    com.google.android.gms.fitness.data.Field.FIELD_WEIGHT: health.weight
    com.google.android.gms.fitness.data.Field.FIELD_SLEEP: health.sleep
    com.google.android.gms.fitness.data.Field.FIELD_LATITUDE: location.precise
    com.google.android.gms.fitness.data.Field.FIELD_LONGITUDE: location.precise
    com.google.android.gms.fitness.data.Field.FIELD_HEIGHT: health
    com.google.android.gms.fitness.data.Field.FIELD_NUTRIENTS: health
    com.google.android.gms.fitness.data.HealthFields.FIELD_BLOOD_PRESSURE: health.blood_pressure
    com.google.android.gms.fitness.data.HealthFields.FIELD_BLOOD_GLUCOSE: health.glucose
    com.google.android.gms.fitness.data.HealthFields.: health
