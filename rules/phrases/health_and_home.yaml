# The body and the home, as connected devices measure them. personal.yaml explains the keys.

- type: health
  phrases:
    - (health|medical) (record|history|condition|status|measurement|reading)
    - (information|data|details) (about|concerning|on|regarding|relating to|related to) (your|) (physical|) health
    - health related (information|data)
    - vital signs
    - vitals
  ambiguous: [health]
  modifiers: [health, medical, wellness, physiological, healthcare, wellbeing]

- type: health.heart_rate
  phrases: [heart (rate|beat|rhythm) (variability|), heartrate, heartbeat, pulse rate, hrv, ecg, ekg, electrocardiogram, beats per minute, resting pulse, bpm, how fast your heart (beats|is beating), cardiac rhythm]
  ambiguous: [pulse]

- type: health.blood_pressure
  phrases: [blood pressure, (systolic|diastolic) (pressure|value|reading), systolic (and|/) diastolic (pressure|value|reading|), "systolic , diastolic", bp reading]

- type: health.glucose
  phrases: [(blood|) glucose (level|), blood sugar (level|), sugar level, hba1c, a1c, cgm (reading|data|value), (glycemic|glycaemic) (level|value|data)]

- type: health.weight
  phrases: [body (weight|mass|mass index|fat|composition), bodyweight, bmi, weigh ins, (how much|what) you weigh]
  ambiguous: [weight]

- type: health.sleep
  phrases:
    - (sleep|sleeping) (pattern|stage|duration|quality|cycle|habit|time|score|schedule|log|history|phase|session|activity)
    - (how long|how well|how|when|hours) you (sleep|slept)
    - hours (of sleep|slept)
    - (bedtime|time asleep|time in bed)
  ambiguous: [sleep]
  modifiers: [sleep]

- type: health.fitness
  phrases:
    - (step|steps|calorie) (count|total|taken)
    - number of steps
    - (daily|how many) steps
    - steps you (walk|walked)
    - calories (burned|burnt)
    - physical activity
    - (workout|exercise|training|fitness) (history|log|session|activity|routine|level|goal)
    - distance (walked|run|covered)
    - how far you (walk|run|cycle|ride)
    - (active minutes|floors climbed|pedometer data)
    - your (runs|rides|walks)
  ambiguous: [workouts, calories, steps]
  modifiers: [fitness, workout, exercise, step]

- type: home
  phrases: [(information|data|details) about your (home|house|household)]
  modifiers: [smart home, home, household]

- type: home.occupancy
  phrases:
    - (home|room|) occupancy (status|pattern|)
    - (whether|when) (your|the|a) (home|house|room) is (unoccupied|in use)
    - (whether|when) (you are|you 're|someone is|anyone is|somebody is|anybody is|people are) (at home|home|away|in the room|in a room|present|in the house)
    - (whether|when|if) (your|the|a) (home|house|room) is (occupied|empty)
    - (motion|presence|movement) (event|detection|alert)
    - (presence|motion|movement) in (your|the|a) (home|room|house)
    - home (and|or|/) away (status|state|pattern|)
    - comings and goings
    - (whether|when|which) rooms are (occupied|empty|in use)
    - when you (leave|come|get|arrive|return) home
    - (if|whether) (anyone|someone|anybody) is (home|at home|in)
  modifiers: [presence]

- type: home.energy
  phrases:
    - (energy|power|electricity|electrical|gas) (use|usage|consumption|draw|reading)
    - (how much|the) (energy|power|electricity) (you|it|they|your appliances|each appliance|your home|your devices|the plug) (use|uses|draw|draws|consume|consumes)
    - how much (energy|power|electricity|current|gas)
    - (energy|power|electricity) (used|consumed|drawn)
    - (current draw|voltage)
    - meter reading
    - (wattage|kwh|kilowatt hours)
  modifiers: [energy, electricity, consumption, meter, metering]

- type: home.map
  phrases:
    - floor (plan|map|layout)
    - (home|house|room|cleaning|robot) (map|layout)
    - (map|layout) ('|) of (your|the) (home|house|apartment|room|floor|robot|vacuum)

- type: home.environment
  phrases:
    - (room|indoor|ambient|home|inside|air|household) (temperature|humidity|climate)
    - (indoor|) air quality
    - humidity (level|)
    - (co2|carbon dioxide|carbon monoxide|noise|smoke|particulate) (level|concentration|reading)
    - ambient light
    - (pm2.5|voc level|thermostat reading)
    - how (warm|hot|cold|humid) (your|the|each) (home|room|house) is
  ambiguous: [temperature]
  modifiers: [environmental]

- type: home.device_state
  phrases:
    - (smart|) (device|lock|door|light|switch|plug|appliance|thermostat|alarm|bulb) ('s|) (state|status)
    - (on|lock|open) (/|and|or|) (off|unlock|closed) (state|status|event|history|time)
    - whether (your|the|each) (light is|lights are|plug is|switch is|device is|devices are|bulb is) (switched|turned|) (on|on or off)
    - (whether|when|each time|every time) (your|the) (door|lock) is (locked|unlocked|open|opened)
    - (state|status) of (your|the|each) (smart|connected|) (device|devices|lock|lights|plug|appliances)
    - (when|whether) (your|the|) (doors|windows) (are|) (open|opened|close|closed|locked|unlocked)
    - which (lights|devices|appliances) are (on|switched on|turned on)
    - (whether|when) (it is|it 's|they are) (switched|turned|) (on or off|on and off|locked|unlocked)
    - (each|every) time (it is|it 's) (opened|locked|unlocked)
    - (lock|unlock|unlocking|door|switching) (event|history|log|activity)
    - (brightness|dimmer) (level|setting)
    - who (locked|unlocked|opened) (the|your) door
    - thermostat (setting|setpoint|schedule)
    - (operating|working|online) (status|state)
