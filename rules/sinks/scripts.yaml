# How native code answers the scripts of React Native, Expo, Capacitor, Cordova and Flutter.
- api:
    - com.facebook.react.bridge.Promise.resolve
    - com.facebook.react.bridge.Callback.invoke
    - com.facebook.react.modules.core.DeviceEventManagerModule$RCTDeviceEventEmitter.emit
    - "com.getcapacitor.{PluginCall.resolve, Plugin.notifyListeners}"
    - "expo.modules.kotlin.{Promise.resolve, modules.Module.sendEvent}"
    - "org.apache.cordova.CallbackContext.{success, sendPluginResult}"
    - "io.flutter.plugin.common.{MethodChannel$Result, EventChannel$EventSink}.success"
  channel: bridge
  answers_script: true
