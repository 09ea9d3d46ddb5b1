# Location. The permission decides how precise it is: with the fine one, even the network provider
# places a phone by Wi-Fi, to within a house or two.

- api: android.location.LocationManager.getLastKnownLocation
  type: location.precise
  located: true
  # AppCompat reads the location to work out when night falls.
  not_near: &night_mode
    - Could not get last known location. This is probably because
    - Failed to get last known location
    - 946728000000
- api:
    - "android.location.LocationManager.{requestLocationUpdates, requestSingleUpdate, getCurrentLocation}"
    - "androidx.core.location.LocationManagerCompat.{requestLocationUpdates, getCurrentLocation}"
  type: location.precise
  gives: callbacks
  delivers: [android.location.Location, java.util.List, java.lang.Object]
  located: true
- api: "android.location.LocationManager.addNmeaListener"
  type: location.precise
  gives: callbacks
  delivers: java.lang.String
  located: true
- api:
    - "com.google.android.gms.location.FusedLocationProviderClient.{getLastLocation, getCurrentLocation}"
    - com.google.android.gms.location.FusedLocationProviderApi.getLastLocation
    - "com.google.android.gms.location.LocationResult.{getLastLocation, getLocations}"
    - com.google.android.gms.location.GeofencingEvent.getTriggeringLocation
    - com.google.android.gms.maps.GoogleMap.getMyLocation
  type: location.precise
  located: true

# However a Location came, through a renamed library or an intent, its coordinates are read so.
- api: "android.location.Location.{getLatitude, getLongitude}"
  type: location.precise
  fallback: true
  located: true
  quiet: true
  not_near: *night_mode
- override:
    - android.location.LocationListener.onLocationChanged
    - com.google.android.gms.location.LocationListener.onLocationChanged
  gives: 0
  type: location.precise
  fallback: true
  located: true

- api:
    - "android.telephony.gsm.GsmCellLocation.{getCid, getLac}"
    - "android.telephony.cdma.CdmaCellLocation.getBaseStation{Id, Latitude, Longitude}"
    - "android.telephony.CellIdentity{Gsm, Wcdma, Tdscdma}.{getCid, getLac}"
    - "android.telephony.CellIdentityLte.{getCi, getTac}"
    - "android.telephony.CellIdentityNr.{getNci, getTac}"
  type: location.approximate
  located: true

# Where a photo was taken, or a workout went
- api: "{android.media, androidx.exifinterface.media}.ExifInterface.getLatLong(float[])"
  gives: 0
  type: location.precise
- api:
    - "androidx.exifinterface.media.ExifInterface.getLatLong()"
    - "androidx.health.connect.client.records.ExerciseRoute$Location.get{Latitude, Longitude}"
  type: location.precise
# AndroidX converts the route of every session, whether or not the app asked for one.
- {api: "android.health.connect.datatypes.ExerciseRoute$Location.get{Latitude, Longitude}", type: location.precise, quiet: true}
