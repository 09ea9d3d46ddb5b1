# What a frame's `$NAME` can be. `training/reader/frames.py` explains the signs.

D: [email address, phone number, name, IP address, location, precise location, approximate location, advertising ID,
    device ID, Android ID, IMEI, contacts, photos, videos, calendar events, text messages, call log, heart rate, weight,
    sleep data, step count, health data, date of birth, gender, username, password, crash logs, crash reports,
    device model, search history, browsing history, purchase history, card number, voice recordings, files, messages,
    MAC address, Wi-Fi network name, installed apps, postal address, location data, usage data, device information,
    blood pressure, device identifiers, GPS coordinates, app interactions, clipboard, sensor data, biometric data]
DS: [$D, $D, $D+$D, $D+$D+$D]
ALL: [data, information, personal data, personal information, personally identifiable information, data, personal data]
INFO: [data, information]
"N": [Google AdMob, AdMob, Firebase, Firebase Analytics, Crashlytics, Sentry, Mixpanel, Amplitude, Supabase, Stripe,
    OneSignal, AppLovin, Unity Ads, Facebook, Google, AppsFlyer, RevenueCat, Mapbox, OpenAI, PostHog, Braze, Firestore]
NS: [$N, $N, $N+$N, $N+$N+$N]
K: [advertisers, ad networks, advertising partners, analytics providers, service providers, payment processors,
    hosting provider, insurers, data brokers, analytics partners]
ANY: [third parties, anyone, other companies, partners, any third party, outside parties]
SERVICE: [ads, advertising, analytics, trackers, tracking, ad networks, advertising networks, advertising SDKs,
          analytics SDKs, analytics services, analytics tools, third-party analytics, crash reporting, adverts,
          ad SDKs, third-party trackers, advertisements, tracking SDKs]
SERVICES: [$SERVICE, $SERVICE, $SERVICE+$SERVICE, $SERVICE+$SERVICE+$SERVICE]
APP: ["(Pel|Tor|Quin|Mar|Bram|Lum|Fen|Kes|Vio|Hol|Run|Note|Snap|Day|Fit|Cal)(lo|wick|ly|box|mate|book|io|track|nest|path|wise|den)"]
IT: [the app, the app, this app, the Application, our app, $APP, $APP, $APP, the game]
US: [us, us, our servers, our server, our backend, the developer, $APP's servers]
DEVICE: [your device, your device, your phone, the device, the phone, your handset, the user's device, your own device]
THING: [notes, tasks, recipes, scores, settings, bookmarks, playlists, habits, budgets, drawings, game progress, reminders]
TOPIC: [hydration, habit, game, note, reading, budget, task, configuration, project, vehicle, pet, study, recipe, theme]
PART: [widget, calculator, offline mode, demo, guest mode, barcode scanner, free version, wake-word detector, spell checker,
       contact form, keyboard, preview, landing page, cookie banner, watch face, search box]
WHEN: [while the app is closed, in the background, when you are not using the app, while you are signed out, overnight,
       once you turn this off, until you create an account, in incognito mode, between trips, before you sign in,
       while you are not using $APP, if you decline, after you uninstall, when tracking is paused, for this feature]
WHY: ["", "", "", to run the service, to fix bugs, to improve the app, so that we can help you, when you sign up, for support,
      to keep your account safe, to show nearby places, each time you open it]
GET: [collect, collect, collect, receive, gather, record, log, obtain, upload, store, keep track of, ask for]
GETS: [collects, collects, receives, gathers, records, logs, obtains, uploads, keeps track of, gets, sends us]
TAKE: [collect, collect, collect, access, gather, track, read, receive, upload, "collect or store", "collect, store or transmit"]
GIVE: [share, share, share, disclose, sell or share, "sell, rent or share"]
NOT: [do not, do not, don't, never, will not, will never, won't]
WEGET: [we $GET, we $GET, we may $GET, I $GET, $IT $GETS, we also $GET]
WEDONT: [we $NOT, we $NOT, I $NOT, $IT does not, $IT doesn't, $IT will never]
STAYS: [stays on $DEVICE, never leaves $DEVICE, is stored only on $DEVICE, remains on $DEVICE, is processed entirely on $DEVICE,
        is kept on $DEVICE and never uploaded, is not transmitted off $DEVICE, is stored locally and never sent anywhere,
        "is processed locally and is not transmitted externally", is not sent beyond $DEVICE]
"YES": ["Yes", "Yes", "✅", "✔", "✓", "YES", "✅ Yes", "Y", "✔️"]
"NO": ["No", "No", "❌", "✗", "✘", "NO", "❌ No", "Never", "🚫", "N"]
TITLE: [Privacy, Privacy Policy, Summary, Overview, Our approach, In short, Details, Your privacy, How it works]
PLAIN: ["We $GET your {$DS:c} $WHY.", "$IT $GETS your {$DS:c} $WHY.", "We receive {crash reports:c}.",
        "We share your {$DS:s>a} with {$N#a}.", "We take your privacy seriously.", "This policy may change."]
HAVE: ["We collect your {$D#a:c}.", "We receive your {$D#a:c} from $APP.", "We receive your {$D#a:c} from $N.",
       "We collect your {$D#a:c}. We share your {$D:s>z} with {$N#z}."]
PERIOD: [30 days, 14 days, a year, 13 months, 2 years, five years, 48 hours, 90 days, six months]
LEAD: [During registration, While you are signed in, When you place an order, If you contact us, In the background,
       For this feature, After you sign up, In guest mode, For advertising, Unless you object, With your consent]
TRACKERS: [cookies, cookies, cookies+web beacons, cookies+pixel tags+web beacons, tracking technologies, cookies+device identifiers]
OTHER: [language, time zone, screen resolution, operating system version, app version, theme, high scores, preferences,
        settings, browser type, font size, battery level, favourites, to-do lists, ratings, feedback, job title, game progress,
        survey answers, consent choices, referral source, build number, currency, units, interests, recipes, free storage]
LOGGED: [without logging in, without signing in, without an account, as a guest, in offline mode, with sync turned off,
         without registering, in local mode]
AI: [OpenAI, Gemini, Anthropic, Open-Meteo, OpenWeatherMap, Nominatim, Mapbox, DeepL]
CRASH: [Sentry, Crashlytics, Firebase Crashlytics, Bugsnag]
STATS: [Firebase Analytics, Google Analytics, Mixpanel, Amplitude, PostHog, Matomo]
ADS: [AdMob, Google AdMob, AppLovin, Unity Ads, ironSource]
TECH: [device model, IP address, advertising ID, installation ID, Android ID, device type, approximate location, device identifiers]
TECHS: [$TECH, $TECH+$TECH, $TECH+$TECH+$TECH]
WHO: [name, email address, phone number, postal address, date of birth, username]
WHOS: [$WHO, $WHO+$WHO, $WHO+$WHO+$WHO]
