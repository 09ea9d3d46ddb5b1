# What users create and do. personal.yaml explains the keys.

- type: content
  phrases:
    - user (generated|) content
    - (content|materials) (that|) you (create|upload|post|submit|provide|share|add)
    - (your|uploaded) content

- type: content.contacts
  phrases:
    - (address|phone|contact) book (contacts|entries|)
    - (phonebook|addressbook) (contacts|entries|)
    - (contact|contacts) list
    - list of (your|) (phone|) contacts
    - (phone|device|phone 's|device 's|saved|stored) contacts
    - people in your (address book|contacts|phone)
    - (names|numbers|phone numbers|email addresses|details|information|contact details|contact information) (of|in|from) your (contacts|address book|phone book|contact list)
    - names and (phone|) numbers (of|in|from) your (contacts|address book|phone book|contact list)
    - contacts ' (names|numbers|phone numbers|email addresses|details)
    - (people|numbers|names) (saved|stored) (in|on) your (phone|device|handset)
    - contact entries
    - (email|e mail) contacts
  ambiguous: [contacts]
  modifiers: [read_contacts]

- type: content.calendar
  phrases: [calendar (event|entry|appointment|item|content), (events|entries|appointments) (in|on|from) your calendar]
  ambiguous: [calendar, appointments, agenda, your (schedule|meetings)]
  modifiers: [read_calendar]

- type: content.sms
  phrases:
    - (sms|mms|text) (message|log|inbox|content|history)
    - sms (and|or|/) mms (message|)
  ambiguous: [sms, texts, mms]
  modifiers: [read_sms]

- type: content.call_log
  phrases:
    - (call|calling|phone call|calls) (log|history|record|list|metadata)
    - (log|history|record|list) of (your|the|) (phone|) calls
    - (who|whom|numbers) you (call|called|dial|have called)
    - (incoming|outgoing|missed|recent) calls
    - calls you (make|place|receive)
    - (dialed|dialled) numbers
  modifiers: [call, read_call_log]

- type: content.messages
  phrases:
    - (chat|direct|private|instant|in app) (message|history|log|content|transcript)
    - (message|email|chat|conversation) (content|history|text)
    - (content|contents|text) of (your|the|) (messages|emails|chats|communications|conversations)
  ambiguous: [messages, chats, conversations, your emails]

- type: content.photos
  phrases:
    - (photo|picture|image|media) (library|gallery|album|roll|file)
    - camera (roll|image|photo|picture)
    - profile (photo|picture|image|pic|photograph)
    - photograph
    - selfie
  ambiguous: [photo, picture, image, screenshot, snapshot, gallery, pics, your media]

- type: content.video
  phrases:
    - video (recording|clip|footage|stream|feed|file|content|history)
    - (camera|security|recorded|live|doorbell) (footage|recording|feed|video|stream|clip)
    - footage
    - screen recording
  ambiguous: [video, clip]

- type: content.audio
  phrases:
    - (audio|voice|sound|speech|microphone|call) (recording|clip|sample|file|input|command|message|note|memo|snippet|stream|query|request|content)
    - (recording|recordings|sound) of your (voice|speech)
    - (microphone|ambient|recorded) (audio|sound)
    - what you say
    - spoken (command|request|word|query)
  ambiguous: [audio, voice, sound, speech, microphone, mic]
  modifiers: [record_audio]

- type: content.audio
  also: [content.video]
  phrases:
    - (audio|sound|voice) (and|or|/|and/or) (video|visual) (recording|clip|footage|stream|feed|file|content|data|information)
    - video (and|or|/|and/or) (audio|sound|voice) (recording|clip|footage|stream|feed|file|content|data|information)

- type: content.files
  phrases: [file content, (files|documents) (stored|saved|) (on|in|from) (your|the) (device|phone|storage)]
  ambiguous: [files, documents, attachments]

- type: activity
  phrases:
    - (usage|app|product) analytics
    - how (you|users|people|visitors|they|customers|players) (use|are using)
    - how (the|our) (app|application|service|services|site|website|product|products) (is|are) (being|) used
    - the (way|ways) (in which|) you use
    - (usage|use) (pattern|habit|history|log|behavior|behaviour|trend)
    - (information|data|details|statistics) (about|on|regarding|concerning|relating to|related to) (your|the) (use|usage|activity|activities)
    - (app|application|user|online|service|product|website|site) (usage|activity|behavior|behaviour)
    - internet (activity|or other electronic network activity|or other similar network activity|or network activity)
    - (electronic|) network activity
    - log file
    - (server|access|activity) log
  ambiguous: [usage, activity, analytics, behavior, behaviour]
  modifiers: [usage, analytics, analytic, analytical, activity, behavioral, behavioural, log, engagement, traffic]

- type: activity.interactions
  phrases:
    - (app|in app|user|ad|product|feature) (interaction|event|action)
    - (screens|pages|features|buttons|content|ads|links|levels) (you|that you|users) (view|visit|use|tap|click|open|press|viewed|visited|used|clicked|access|play|interact with)
    - (pages|parts|features|areas) of (our|the) (service|services|application|app|site|website) (that|) you (visit|use)
    - (screens|pages|features|buttons|content|ads|links) (viewed|visited|used|tapped|clicked|opened|pressed|accessed)
    - (screen|page) (view|visit)
    - (button|link|ad) (tap|click|press)
    - (how|the way) (you|users|they|visitors|people) (interact|engage|navigate)
    - (what|where) you (tap|click|press)
    - (actions|steps) (that|) you (take|perform)
    - (events|actions) that (occur|happen|take place) (in|within|inside)
    - what you do in (the|our) (app|game|application)
    - (clickstream|click stream)
    - (which|what) (screens|pages|features|buttons)
    - feature (usage|use)
    - your (interaction|interactions) with (the|our)
    - session (length|duration|replay)
    - mouse movement
    - time spent
    - in app activity
  ambiguous: [interactions, taps, clicks, swipes]
  modifiers: [interaction, gameplay, event]

- type: activity.search
  phrases:
    - search (history|query|term|keyword|request|word|phrase|activity|string|log)
    - (what|things|terms|words|keywords|anything) (that|) you (have|) (search|searched|look up) (for|)
    - (search|query) text
    - (text|words|city|place name|address) you (type|enter) (in|into) (the|) search
    - what you type (in|into) the search (box|bar|field)
  ambiguous: [searches]
  modifiers: [search]

- type: activity.browsing
  phrases:
    - (web|internet|online|) (browsing|browser|surfing) (history|activity|behavior|behaviour|habit|record|pattern)
    - (web|internet) history
    - (websites|sites|web sites|web pages|webpages|urls|web addresses) (you|that you|you have|users) (visit|visited|browse|open)
    - visited (websites|sites|urls|web pages)
    - (websites|sites|urls) visited
  modifiers: [browsing]

- type: activity.browsing
  also: [activity.search]
  phrases: [browsing (and|or|/) search (history|activity), search (and|or|/) browsing (history|activity)]
