# What plugins read from the device.

- {package: geolocator, call: [getCurrentPosition, getLastKnownPosition, getPositionStream], source: location.precise}
- {package: geolocator, call: [distanceBetween, bearingBetween], model: "() => $any"}
- {package: location, call: getLocation, read: onLocationChanged, source: location.precise}
- {package: background_location, call: [getCurrentPosition, onLocation, onMotionChange, getLocationUpdates, getCurrentLocation, registerLocationUpdate], source: location.precise}
- package: geocoding
  call: placemarkFromCoordinates
  source: location.approximate
  quiet: true
  model: >-
    exact => {
      const rough = $if($personal(exact), $data), places = [];
      places[$any] = {name: exact, street: exact, thoroughfare: exact, subThoroughfare: exact,
                      subLocality: rough, locality: rough, postalCode: rough, subAdministrativeArea: rough, administrativeArea: rough};
      return places
    }
- {package: geocoding, call: locationFromAddress, model: "() => $answer"}

- {package: image_picker, call: [pickImage, getImage, pickMultiImage, getMultiImage, pickMedia, pickMultipleMedia, retrieveLostData], source: content.photos}
- {package: image_picker, call: [pickVideo, pickMultiVideo, getVideo], source: content.video}
- {package: camera, call: [takePicture, startImageStream], source: content.photos}
- {package: camera, call: stopVideoRecording, source: content.video}
- {package: gallery, call: [pickAssets, pickImages, getAssetPathList, getAssetListPaged, openPicker], source: content.photos}
- {package: file_picker, call: [pickFile, pickFiles, pickFileAndDirectoryPaths, getFile, openFile, openFiles], source: content.files, model: "(...args) => $call(args.type) || $unless($functions(args.type), $data)"}
- {package: file_picker, read: FileType.image, source: content.photos, model: &kind "() => () => $data"}
- {package: file_picker, read: FileType.video, source: content.video, model: *kind}
- {package: file_picker, read: FileType.audio, source: content.audio, model: *kind}
# A recording is known by its path.
- package: recorder
  call: [start, startRecorder, record]
  source: content.audio
  model: "(...args) => { $shared.files[$words(args.path || args.toFile)] = $data; args.toStream.stream = $data }"
- {package: recorder, call: [stop, stopRecorder, startStream, microphone], source: content.audio}

- {package: contacts, call: [getContacts, getAllContacts, getContact, getAll, openExternalPick, openDeviceContactPicker, selectContact, pickPhoneContact, pickFullContact], source: content.contacts}
- {package: device_calendar, call: retrieveEvents, source: content.calendar}
- {package: call_log, call: ["CallLog.{get, query}"], source: content.call_log}
- {package: sms, call: [getInboxSms, getSentSms, querySms], read: [getAllSms, onSmsReceived], source: content.sms}
- {package: sms, call: listenIncomingSms, source: content.sms, to: [onNewMessage, onBackgroundMessage]}
- {package: global, call: Clipboard.getData, source: device.clipboard}
- {package: installed_apps, call: [getInstalledApps, getInstalledApplications], source: device.installed_apps}

- {package: global, call: ["FlutterError.onError=", "PlatformDispatcher.instance.onError="], source: diagnostics.crashes, quiet: true, to: [0]}
- {package: chat_ui, call: [Chat, DashChat], source: content.messages, to: [onSendPressed, onMessageSend, onSend]}

- {package: device_info_plus, read: [model, brand, manufacturer, device, product, hardware], source: device.model, quiet: true}
- {package: device_info_plus, read: androidId, source: identifier.device.android_id}
- {package: device_info_plus, read: serialNumber, source: identifier.device.serial}
- {package: android_id, call: [getId, getDeviceId, getUniqueId], read: [udid, consistentUdid, getDeviceId, serial], source: identifier.device.android_id}
- {package: advertising_id, call: [AdvertisingId.id, getAdvertisingId], source: identifier.device.advertising_id}
- {package: device_imei, call: [getDeviceImei, getImei], read: deviceIMEINumber, source: identifier.device.imei}
- {package: mobile_number, read: [mobileNumber, getSimCards, hint], source: personal.contact.phone_number}
- {package: network_info_plus, call: [getWifiName, getWifiBSSID, getSSID, getBSSID, getScannedResults, loadWifiList], source: device.wifi_network}
- {package: network_info_plus, call: [getWifiIP, getWifiIPv6, getIP], source: identifier.ip_address}
- {package: firebase_installations, call: getId, source: identifier.device.installation_id}
- package: sensors_plus
  call: ["{accelerometer, userAccelerometer, gyroscope, magnetometer}EventStream"]
  read: ["{accelerometer, userAccelerometer, gyroscope, magnetometer}Events"]
  source: device.sensors

- {package: bluetooth, call: [scanForDevices, startDiscovery, getBondedDevices, scan], read: [scanResults, onScanResults], source: device.nearby_devices, model: "() => { const found = $result; found.name = found.advName = found.address = found.rssi = $data; found.device.name = found.device.platformName = found.device.address = $data; return found }"}
# What a device sends has the types of the UUIDs that the code names.
- package: bluetooth
  call: [read, readCharacteristic, subscribeToCharacteristic]
  read: [value, lastValue, lastValueStream, onValueReceived]
  model: "() => $reading()"

- {package: pedometer, read: [stepCountStream, pedometerStream], source: health.fitness}
- {package: activity_recognition, call: activityStream, read: activityStream, source: health.fitness}
- {package: health, call: [getTotalStepsInInterval], source: health.fitness}
- {package: health, call: ["getHealth{, Aggregate, Interval}DataFromTypes"], model: "(start, end, types, ...args) => $call($items(types || args.types))"}
- {package: health, read: ["HealthDataType.{HEART_RATE, RESTING_HEART_RATE, WALKING_HEART_RATE, HEART_RATE_VARIABILITY_SDNN, HEART_RATE_VARIABILITY_RMSSD}"], source: health.heart_rate, quiet: true, model: *kind}
- {package: health, read: ["HealthDataType.BLOOD_PRESSURE_{SYSTOLIC, DIASTOLIC}"], source: health.blood_pressure, quiet: true, model: *kind}
- {package: health, read: HealthDataType.BLOOD_GLUCOSE, source: health.glucose, quiet: true, model: *kind}
- {package: health, read: ["HealthDataType.{WEIGHT, BODY_FAT_PERCENTAGE, BODY_MASS_INDEX, LEAN_BODY_MASS}"], source: health.weight, quiet: true, model: *kind}
- {package: health, read: ["HealthDataType.SLEEP_{ASLEEP, AWAKE, DEEP, IN_BED, LIGHT, REM, SESSION}"], source: health.sleep, quiet: true, model: *kind}
- package: health
  read: ["HealthDataType.{STEPS, WORKOUT, ACTIVE_ENERGY_BURNED, BASAL_ENERGY_BURNED, TOTAL_CALORIES_BURNED, DISTANCE_DELTA, DISTANCE_WALKING_RUNNING, FLIGHTS_CLIMBED, EXERCISE_TIME, MOVE_MINUTES}"]
  source: health.fitness
  quiet: true
  model: *kind
- package: health
  read: ["HealthDataType.{BLOOD_OXYGEN, BODY_TEMPERATURE, HEIGHT, RESPIRATORY_RATE, MENSTRUATION_FLOW, NUTRITION, WATER, INSULIN_DELIVERY}"]
  source: health
  quiet: true
  model: *kind

# The account that the user signed in with.
- {package: [firebase_auth, google_sign_in], read: email, source: personal.contact.email, quiet: true}
- {package: [firebase_auth, google_sign_in], read: displayName, source: personal.name, quiet: true}
- {package: firebase_auth, read: phoneNumber, source: personal.contact.phone_number, quiet: true}
- {package: firebase_auth, read: uid, source: personal.account, quiet: true}
- {package: google_sign_in, read: id, source: personal.account, quiet: true}
