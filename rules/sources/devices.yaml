# Data that a device or another app sends in. `rules/devices.yaml` types UUIDs, topics and paths.

- override: "android.bluetooth.BluetoothGattCallback.onCharacteristicChanged"
  inlet: gatt
  gives: 1
  subscribed_by: android.bluetooth.BluetoothGatt.setCharacteristicNotification
  by: 0
- override: "android.bluetooth.BluetoothGattCallback.onCharacteristicChanged(*, *, byte[])"
  inlet: gatt
  gives: 2
  subscribed_by: android.bluetooth.BluetoothGatt.setCharacteristicNotification
  by: 0
- override: "android.bluetooth.BluetoothGattCallback.onCharacteristicRead"
  inlet: gatt
  gives: 1
  subscribed_by: android.bluetooth.BluetoothGatt.readCharacteristic
  by: 0
- override: "android.bluetooth.BluetoothGattCallback.onCharacteristicRead(*, *, byte[], int)"
  inlet: gatt
  gives: 2
  subscribed_by: android.bluetooth.BluetoothGatt.readCharacteristic
  by: 0
- override: android.bluetooth.BluetoothGattServerCallback.onCharacteristicWriteRequest
  inlet: gatt
  gives: 6
- api:
    - "com.polidea.rxandroidble{2, 3}.RxBleConnection.{setupNotification, setupIndication, readCharacteristic}"
    - "no.nordicsemi.android.ble.BleManager.{setNotificationCallback, setIndicationCallback, readCharacteristic}"
  inlet: gatt
  by: 0
- {api: android.bluetooth.BluetoothSocket.getInputStream, inlet: gatt}

- override:
    - "org.eclipse.paho.client.mqttv3.{MqttCallback, IMqttMessageListener}.messageArrived"
    - "org.eclipse.paho.mqttv5.client.{MqttCallback, IMqttMessageListener}.messageArrived"
    - com.amazonaws.mobileconnectors.iot.AWSIotMqttNewMessageCallback.onMessageArrived
    - "org.fusesource.mqtt.client.{Listener, ExtendedListener}.onPublish"
  inlet: mqtt
  gives: 1
  subscribed_by:
    - "org.eclipse.paho.{client.mqttv3, mqttv5.client}.{IMqttClient, IMqttAsyncClient, MqttClient, MqttAsyncClient}.subscribe"
    - "{org.eclipse.paho.android, info.mqtt.android}.service.MqttAndroidClient.subscribe"
    - com.amazonaws.mobileconnectors.iot.AWSIotMqttManager.subscribeToTopic
    - org.fusesource.mqtt.client.Topic.<init>
  subscribed_near: [" names:["]
  by: 0
- api:
    - "com.hivemq.client.mqtt.{mqtt3.message.publish.Mqtt3Publish, mqtt5.message.publish.Mqtt5Publish}.getPayload{, AsBytes}"
    - "org.fusesource.mqtt.client.Message.getPayload{, Buffer}"
  inlet: mqtt
  subscribed_by:
    - org.fusesource.mqtt.client.Topic.<init>
    - "com.hivemq.client.mqtt.{mqtt3.message.subscribe.Mqtt3, mqtt5.message.subscribe.Mqtt5}SubscriptionBuilderBase.topicFilter"
  by: 0

- override:
    - "com.google.android.gms.wearable.WearableListenerService.{onMessageReceived, onDataChanged}"
    - "com.google.android.gms.wearable.{MessageClient$OnMessageReceivedListener, MessageApi$MessageListener}.onMessageReceived"
    - "com.google.android.gms.wearable.{DataClient$OnDataChangedListener, DataApi$DataListener}.onDataChanged"
  inlet: wear
  gives: 0
- {override: com.google.android.gms.wearable.MessageClient$RpcService.onRequest, inlet: wear, gives: 2}
- {override: com.getpebble.android.kit.PebbleKit$PebbleDataReceiver.receiveData, inlet: wear, gives: 2}
- {override: com.google.android.gms.nearby.connection.PayloadCallback.onPayloadReceived, inlet: wear, gives: 1}
- {api: "org.eclipse.californium.core.CoapResponse.{getPayload, getResponseText}", inlet: mqtt}

# Matter clusters and Google Home traits
- api: chip.devicecontroller.ChipClusters$OccupancySensingCluster.{readOccupancyAttribute,subscribeOccupancyAttribute}
  gives: callbacks
  delivers: &values [int, long, boolean, java.lang.Integer, java.lang.Long]
  type: home.occupancy
- api:
    - "chip.devicecontroller.ChipClusters${Temperature, RelativeHumidity, Illuminance}MeasurementCluster.{read, subscribe}MeasuredValueAttribute"
    - "chip.devicecontroller.ChipClusters$ThermostatCluster.{read, subscribe}LocalTemperatureAttribute"
  gives: callbacks
  delivers: *values
  type: home.environment
- api: "chip.devicecontroller.ChipClusters$ElectricalPowerMeasurementCluster.{read, subscribe}ActivePowerAttribute"
  gives: callbacks
  delivers: *values
  type: home.energy
- api:
    - "chip.devicecontroller.ChipClusters$OnOffCluster.{read, subscribe}OnOffAttribute"
    - "chip.devicecontroller.ChipClusters$DoorLockCluster.{read, subscribe}LockStateAttribute"
    - "chip.devicecontroller.ChipClusters$BooleanStateCluster.{read, subscribe}StateValueAttribute"
  gives: callbacks
  delivers: *values
  type: home.device_state
# Kotlin adds a hash to the name of a getter whose type is unsigned: `getMeasuredValue-XRpZGF0`.
- {api: "com.google.home.matter.standard.OccupancySensing.getOccupancy{, -*}", type: home.occupancy}
- api:
    - "com.google.home.matter.standard.{Temperature, RelativeHumidity}Measurement.getMeasuredValue{, -*}"
    - com.google.home.matter.standard.Thermostat.getLocalTemperature
  type: home.environment
- {api: com.google.home.matter.standard.ElectricalPowerMeasurement.getActivePower, type: home.energy}
- {api: "com.google.home.matter.standard.{OnOff.getOnOff, DoorLock.getLockState, BooleanState.getStateValue}", type: home.device_state}

# Frames of a camera's stream
- {override: org.webrtc.VideoSink.onFrame, gives: 0, type: content.video}

# From other apps. These are sources only in a chain, which says what the other app sent.
- {override: android.content.BroadcastReceiver.onReceive, inlet: intent, gives: 1}
- {override: "android.app.{Service.onStartCommand, IntentService.onHandleIntent}", inlet: intent, gives: 0}
- {api: android.app.Activity.getIntent, inlet: intent}
- {override: "android.content.ContentProvider.{insert, bulkInsert, update}", inlet: provider, gives: 1}
- {api: android.content.ContentResolver.query, inlet: provider, by: 0}
