# Location, identifiers and facts about the device. personal.yaml explains the keys.

- type: location
  phrases:
    - (geolocation|geo location|geoposition|geo position|whereabouts)
    - (geographic|geographical|physical|current|real time|live|background|last known) (location|position)
    - (device|device 's|phone 's|user|vehicle|vehicle 's) (location|position)
    - (trip|route|travel) history
    - location (history|tracking|service|based data|based information|related information)
    - where (you|users|they) (are|'re|go|have been) (located|)
    - where (your|the) (device|phone|car|vehicle) is (located|)
    - places you (visit|go|have been|have visited)
    - your movements
  ambiguous: [location, position]
  modifiers: [geographic, geographical, geo, positioning, locational, geolocational]

- type: location.precise
  phrases:
    - gps
    - (gps|gnss|satellite) (coordinate|position|location|track|trace|route|signal|fix|point|trail|reading|based location)
    - global positioning system
    - (geographic|geographical|geo|location|map|exact|precise) coordinates
    - latitude (and|/|,|&|) longitude
    - longitude (and|/|,|&|) latitude
    - lat (/|and|) (long|lon|lng)
    - exactly where you are
    - where exactly you are
    - geotag
    - (exact|precise) spot
    - (route|routes) you (take|travel|drive|ride|walk|run)
    - (precise|exact) (information|data) (about|on) (the|your) location
  ambiguous: [coordinates, latitude, longitude]
  qualifiers: [precise, exact, fine, fine grained, accurate, specific, pinpoint, detailed, gps, street level, high accuracy, precisely]
  modifiers: [access_fine_location]

- type: location.approximate
  phrases:
    - (general|approximate|rough|broad) (geographic|geographical|) (area|region|vicinity)
    - (geographic|geographical) (area|region)
    - (roughly|approximately) where you are
    - (city|town|country|region|area) (you are in|you 're in|you live in|of residence)
    - (zip|postal|post) code
    - postcode
    - (ip|geoip) (location|geolocation)
    - (geo coded|geocoded|resolved|mapped) to (a|your|the) (country|city|region)
    - zipcode
    - (cell|cellular) (tower|id|site) (id|location|)
  ambiguous: [city, country, town, region, neighborhood, neighbourhood]
  modifiers: [access_coarse_location]
  qualifiers:
    - (approximate|approximated|approx.|coarse|coarse grained|rough|general|generalized|generalised|imprecise|estimated|broad|inexact|regional|approximately|roughly|vague|fuzzy|blurred|low accuracy|low precision|low resolution|ballpark)
    - non (precise|specific)
    - (city|country|region|town|state|neighborhood|neighbourhood|district|postcode|zip code) level
    - (network|ip) based
    - (accurate|rounded|) to the nearest (city|town|kilometre|kilometer|mile)

- type: identifier
  phrases:
    - identifier
    - (unique|online|persistent|personal|electronic|digital|anonymous|pseudonymous|unique personal) (identifier|id)
    - unique (identification|id) number
  ambiguous: [ids]

- type: identifier.ip_address
  phrases:
    - ip
    - (ip|ipv4|ipv6|internet|internet protocol|network) address
    - internet protocol
    - ip number

- type: identifier.cookie
  phrases:
    - cookie
    - cookie (id|identifier)
    - (web|tracking) (beacon|bug|pixel)
    - pixel tag
    - (clear|transparent|single pixel) gif
    - local shared object
    - tracking (technology|tool|mechanism)
  ambiguous: [pixels, beacons, trackers]

- type: identifier.device
  phrases:
    - (device|devices|device 's|hardware|phone|handset|mobile|mobile device|equipment|terminal) (unique|specific|) (id|identifier|identification number|identification code|identification|identity)
    - unique (device|mobile device|hardware|phone) (id|identifier|number|code|token|identification number)
    - (unique|) (identifier|identifiers|id|ids) (of|for|associated with|tied to) (your|the|your mobile) (device|phone)
    - (identifier|number|numbers|code|codes|information|data) that (uniquely|) (identifies|identify) your (device|phone|mobile device)
    - device (and|or|/) (app|application|other|online|browser) (id|identifier)
    - device and (app|application) identification number
    - (udid|openudid|deviceid)
    - device fingerprint
    - (unique|) device identifying (number|code)
    - unique (hardware|handset|phone) (number|code)
    - (id|identifier|code|number) (that is|) unique to your (device|phone|handset)
    - (mobile|) (device|phone|handset) 's (unique|) (id|identifier)
    - machine id
    - unique (identification|id) (number|numbers) (of|for|associated with) (your|the|) (mobile|) device
    - (unique|) (user|) device number

- type: identifier.device
  also: [identifier.device.advertising_id]
  phrases:
    - device (and|or|/) (advertising|ad) (id|identifier)
    - (advertising|ad) (and|or|/) device (id|identifier)

- type: identifier.device.imei
  phrases: [imei, meid, imei (number|code), international mobile (station|) equipment (identity|identifier|identification|id) (number|), mobile equipment identifier]

- type: identifier.device.imsi
  phrases: [imsi, imsi (number|code), (international|) mobile subscriber (identity|identifier|identification|id) (number|), subscriber (id|identity|identifier)]

- type: identifier.device.sim_serial
  phrases:
    - iccid
    - sim card (information|data|details)
    - sim (card|) ('s|) (serial|serial number|number|id|identifier)
    - (serial number|serial|id|number) of (your|the) sim (card|)
    - (number|code) that identifies your sim (card|)
    - subscriber (identity|identification) module (card|) (number|)
    - integrated circuit card (id|identifier)

- type: identifier.device.serial
  phrases: [serial (number|no.), (device|hardware|product|phone|build) serial (number|)]

- type: identifier.device.android_id
  phrases: [android (device|) (id|identifier), androidid, android_id, ssaid, secure android id]

- type: identifier.device.mac_address
  phrases:
    - (mac|media access control|medium access control|hardware|ethernet) address
    - (wifi|wi fi|wlan|bluetooth|device) mac (address|)
    - bluetooth address
    - media access control
    - mac id
  ambiguous: [mac]

- type: identifier.device.advertising_id
  phrases:
    - (google|android|mobile|device|device 's|apple|ios|resettable|) (advertising|ad|ads|advertiser|advertisement|advertisers) (id|identifier)
    - (identifier|id|identifiers) for (advertising|advertisers|ads)
    - (id|identifier) (used|android provides|google provides|your phone provides) for (ads|advertising)
    - (marketing|ad tracking) (id|identifier)
    - (aaid|gaid|adid|idfa|oaid|gps adid)

- type: identifier.device.installation_id
  phrases:
    - (firebase|app|application|unique|) (installation|install|instance) (id|identifier|uuid|token)
    - (app set|app|application|vendor|unique application|app specific|per install) (id|identifier)
    - unique application number
    - (push|push notification|notification|fcm|registration|device|messaging) token
    - identifier for (vendor|vendors)
    - (idfv|uuid|guid)
    - (random|randomly generated|anonymous random) (install|installation|app|) (id|identifier|uuid)

- type: device
  phrases:
    - (information|data|details|facts) (about|of|concerning|regarding|relating to|related to) (your|the|your mobile|the user 's) (device|phone|smartphone|handset|computer|hardware)
    - (device|hardware|phone) (characteristics|attributes|specifications|specs|properties|configuration|metadata|parameters)
    - (mobile network|network|connection) (information|data)
    - device (specific|related|level) (information|data)
    - (device|phone) ('s|) technical (information|data|details)
  modifiers: [device, technical, hardware, phone, handset, mobile device, system, equipment, sim, sim card]

- type: device.model
  phrases:
    - (device|phone|hardware|handset|smartphone|mobile|tablet) ('s|) (model|type|make|brand|manufacturer) (name|number|)
    - (make|brand|manufacturer|type) (and|/|,|&) model
    - (model|type|kind|make|brand|manufacturer) of (your|the|) (mobile|) (device|phone|handset|smartphone|hardware)
    - (what|which) (phone|device) you (use|have|are using|own)
    - model (name|number)
    - device name
    - (what|which) (kind|sort|type) of (phone|device|handset)
  ambiguous: [model]

- type: device.carrier
  phrases:
    - (mobile|wireless|cellular|cell|network|phone|telecom|telecommunications|sim|mobile network|mobile phone|cell phone) (carrier|operator) (name|)
    - (mobile|wireless|cellular|cell phone|mobile network|mobile phone) (service|) provider
    - (carrier|operator) name
    - network provider
    - mobile network (name|code)
    - carrier (provider|code)
    - device ('s|) carrier
    - (telecom|telecommunications) provider
    - (name of your|which) mobile network
  ambiguous: [carrier, mobile network]

- type: device.wifi_network
  phrases:
    - (ssid|bssid)
    - (wifi|wi fi|wlan|wireless) (network|access point|router|hotspot) (name|id|identifier|information|details|data)
    - (wifi|wi fi|wlan) (name|ssid|access point|connection information|scan result|credentials|router)
    - (name|names) of (your|the) (home|current|connected|) (wifi|wi fi|wireless|wlan) (network|)
    - (wifi|wi fi|wireless) (network|networks) (you are connected to|you connect to|you join|you use|you are on|your phone is connected to|your device is connected to)
    - (nearby|surrounding|available|connected) (wifi|wi fi|wireless) (network|access point|hotspot)
    - service set identifier
    - wireless (connection|network) (information|data|details)
    - network name
    - (wifi|wi fi|wlan) list
    - (which|what) (wifi|wi fi|wireless) (network|)
    - router ('s|) name
  ambiguous: [(wifi|wi fi) network]
  modifiers: [wifi, wi fi, wlan]

- type: device.nearby_devices
  phrases:
    - (nearby|surrounding|paired|neighboring|neighbouring) (bluetooth|ble|smart|) (device|beacon|accessory)
    - (bluetooth|ble) (beacon|signal|scan result|scan)
    - (bluetooth|ble|other|) devices (near|around|close to) (you|your phone|your device)
    - (bluetooth|ble|) devices (nearby|in range|in the vicinity)
    - (other|) devices (on|connected to) (your|the same|the) (local|home|wifi|wi fi|) network
  ambiguous: [bluetooth devices]
  modifiers: [bluetooth]

- type: device.installed_apps
  phrases:
    - (installed|running) (app|application|package|software|program|game) (list|)
    - (apps|applications|packages|software|programs|games) (that are|you have|that you have|you 've|you|currently|) (installed|install|running)
    - (list|inventory|names) of (the|your|all|other|all the|the other|) (installed|) (apps|applications|packages)
    - (which|what) (other|) (apps|applications) (are|you have|you|you 've) (installed|use|have|run|on)
    - (other|) (apps|applications) on (your|the) (mobile|) (device|phone)
    - (app|application|package) (list|inventory)
    - (software|app|application) installation (list|information)
    - other (apps|applications) you (have|use|run)
    - (app|application) installations
    - (names|labels|package names) of (your|the|) installed (apps|applications)
    - other software on your (device|phone)
    - (apps|applications|software|programs) (present|found) on your (device|phone|handset)
    - (package name|package names|icon) installed
  modifiers: [query_all_packages]

- type: device.clipboard
  phrases: [clipboard, pasteboard, clipboard (content|text), (text|what|anything) (that|) you (have|) (copy|copied), copied text]

- type: device.sensors
  phrases:
    - (accelerometer|gyroscope|magnetometer|barometer|gyro)
    - (motion|movement|orientation|light|proximity|device) sensor (data|reading|information)
    - device (motion|orientation|movement)
  modifiers: [sensor, motion, movement, compass, acceleration]

- type: diagnostics
  phrases: [diagnostics, diagnostic (log|report), telemetry, (debug|debugging|system|technical) log]
  modifiers: [diagnostic, debug, debugging, troubleshooting]

- type: diagnostics.crashes
  phrases:
    - (crash|error|bug|exception|failure|fault) (report|log|dump|trace|message|event|analytics|diagnostics|history)
    - (where|when|why|how often) (crashes|errors) (occur|happen)
    - stack trace
    - stacktrace
    - (anr|anrs|minidump|backtrace)
    - (information|data|details|reports) (about|on|of) (app|application|any|) (crashes|errors)
  ambiguous: [crashes, (app|application|unhandled|uncaught) (errors|exceptions), (crash|error) (reporting|tracking|logging), (app|application|software|system) crashes]
  modifiers: [crash, error, malfunction, failure, fault, bug]

- type: diagnostics.performance
  phrases:
    - performance (log|report|trace|measurement|diagnostics|monitoring|issue)
    - performance related (information|data)
    - (load|loading|launch|startup|start up|response) time
    - frame rate
    - (memory|cpu|battery) (usage|use|consumption)
  ambiguous: [latency, app performance]
  modifiers: [performance]
