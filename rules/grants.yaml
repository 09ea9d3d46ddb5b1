# Permissions that an app holds only to read one data type. R8 can hide every trace of Health
# Connect's reads, so a minified app that holds one of these and is not seen to read has a gap.

- {type: health.heart_rate, permissions: "android.permission.health.READ_{HEART_RATE, RESTING_HEART_RATE, HEART_RATE_VARIABILITY}"}
- {type: health.blood_pressure, permissions: android.permission.health.READ_BLOOD_PRESSURE}
- {type: health.glucose, permissions: android.permission.health.READ_BLOOD_GLUCOSE}
- {type: health.weight, permissions: "android.permission.health.READ_{WEIGHT, BODY_FAT, LEAN_BODY_MASS, BONE_MASS}"}
- {type: health.sleep, permissions: android.permission.health.READ_SLEEP}
- type: health.fitness
  permissions:
    - "android.permission.health.READ_{STEPS, DISTANCE, EXERCISE, TOTAL_CALORIES_BURNED, ACTIVE_CALORIES_BURNED}"
    - "android.permission.health.READ_{SPEED, POWER, FLOORS_CLIMBED, ELEVATION_GAINED, WHEELCHAIR_PUSHES, VO2_MAX}"
- type: health
  permissions:
    - "android.permission.health.READ_{OXYGEN_SATURATION, BODY_TEMPERATURE, MENSTRUATION, NUTRITION, HYDRATION}"
    - "android.permission.health.READ_{RESPIRATORY_RATE, HEIGHT, OVULATION_TEST, BASAL_BODY_TEMPERATURE, SEXUAL_ACTIVITY, SKIN_TEMPERATURE}"
