# The risk label: eleven aspects, each with three criteria. `find` picks an aspect's sentences, and
# the first entry of `rate` that one of them meets gives the risk.
# Sharing, security, deletion, breach and changes follow PrivacySpy's rubric.

- id: collection
  title: Data collection
  category: collection
  telling:
    - (we|app|device|devices|products) ... (collect|record|measure|receive|capture|store)
    - (biometric|heart|weight|sleep|your health|sexual|religious)
    - (precise|exact|latitude|gps|video|voice|your contacts|address book)
  low:
    criterion: No personal data is collected, or only diagnostics and the device's model.
    meaning: Little or nothing about you is collected.
    example: We do not collect personal information.
  medium:
    criterion: Personal data is collected, but none of the sensitive kinds is named.
    meaning: Data about you is collected, such as who you are or how you use the service.
    example: We collect your email address.
  high:
    criterion: >-
      Health, biometric or other special data, precise location, a government ID, contacts,
      messages or recordings are collected.
    meaning: Sensitive data is collected, which could harm you if it were misused.
    example: We collect your heart rate.
  silent: high
  silence: The policy does not say what is collected.
  needs_data: false
  find:
    - {actions: [collect]}
    - {actions: [use, share, retain], denied: false}
    - {words: [(collect|gather)], category: collection, unless: &minors [(child|children|minor)]}
  # The entries for high risk differ in how plainly the sentence that is quoted says it.
  rate:
    - risk: high
      actions: &handled [collect, use, share, retain]
      words: [(collect|gather|record|measure|receive|capture|obtain|process|access|store)]
      denied: false
      implied: false
      data: &sensitive
        - health
        - special
        - location.precise
        - personal.government_id
        - content.contacts
        - content.sms
        - content.call_log
        - content.audio
        - content.video
    - {risk: high, actions: *handled, denied: false, implied: false, data: *sensitive}
    - risk: high
      actions: *handled
      denied: false
      data: [content.messages]
      # Writing to the company is no private conversation.
      unless: [(send|email|contact|provide|write to) us, (submit|send|sent) ... to us, we send]
    - {risk: high, actions: *handled, denied: false, data: *sensitive}
    - risk: medium
      actions: *handled
      denied: false
      data:
        - personal
        - location
        - identifier
        - content
        - financial
        - activity
        - home
        - device.wifi_network
        - device.nearby_devices
        - device.installed_apps
        - device.clipboard
        - device.sensors
    - {risk: low, actions: [collect], denied: true, data: [personal]}
    - {risk: low, actions: *handled, denied: false, data: [diagnostics, device.model, device.carrier]}
    - {risk: medium, words: [(collect|gather)], denied: false}
    - {risk: low, actions: [collect], denied: true}
  otherwise: medium

- id: children
  title: Children
  category: audiences
  telling: [(knowingly|intended|directed), (child|children)]
  low:
    criterion: The service is not for children, or it does not knowingly collect their data.
    meaning: Children's data is not meant to be collected.
    example: We do not knowingly collect data from children under 13.
  medium:
    criterion: Children's data is collected with a parent's consent, or the policy is unclear.
    meaning: Children's data may be collected, so a parent should check the terms.
    example: Children can sign up once a parent has given consent.
  high:
    criterion: Children's data is collected or used, and no parent's consent is mentioned.
    meaning: Children's data is collected with no stated say for parents.
    example: We collect names and photos from children who use the app.
  silent: medium
  silence: The policy does not say how children's data is treated.
  find:
    - words:
        - (child|children|minors|kids|coppa|underage|teenagers|parental)
        - (under|below|younger than|at least|over) (the|) age
        - (under|below|younger than) (13|14|16|18|thirteen|sixteen|eighteen)
        - NUMBER years (old|of age|or older)
  rate:
    # A service with accounts for children holds their data, whatever it says of the rest.
    - risk: medium
      words:
        - (child|children|kids|kid|teen) (s|) (account|accounts|profile|profiles)
        - (account|accounts|profile|profiles) for (their|your|a|) (child|children|kids)
      denied: false
      unless: [(delete|remove|terminate|close|cancel|deactivate|learn|discover|aware)]
    - risk: medium
      words: [(child|children|minors) ... (outside of|except through|except in|other than through)]
    - risk: low
      words:
        - not ... knowingly
        - never knowingly
        - (not|t) ... (intended|directed|designed|aimed|meant|targeted|marketed) (for|to|at|toward)
        - (not|t) (address|target|for|allow|permit|allowed|permitted|accept)
        - must be (at least|over|NUMBER)
        - (children|minors|kids) ... (may|must|should|can) not
    - {risk: low, words: [(collect|gather|solicit|process|store)], denied: true, unless: [(without|refuse)]}
    - {risk: medium, words: [(parent|parental|guardian)]}
    - risk: high
      words:
        - (collect|gather|obtain|share|sell|track) ... (from|about|of|on) (child|children|minors|kids)
        - (collect|gather|obtain|share|sell|track|use) ... (child|children) s
        - (ads|advertising|advertisements) to (children|minors|kids)
      denied: false
      unless: [(if|delete|remove)]
  otherwise: medium

- id: sharing
  title: Third-party sharing
  category: sharing
  telling:
    - we (may|also|do|will|) (also|) (share|disclose|sell|provide)
    - (advertisers|advertising|partners|providers|affiliates|companies|third parties)
    - (share|disclose|sell|provide|transfer|pass) ... (information|data) ... (with|to)
  low:
    criterion: Data is not shared, or only with named providers that the service needs.
    meaning: Your data stays with the company, or you can tell exactly who helps to handle it.
    example: We do not share your personal information with anyone.
  medium:
    criterion: >-
      Data goes only to unnamed providers that the service needs or to named parties, or only its
      sale is ruled out.
    meaning: Other companies may get your data, within some stated limits.
    example: We share your data with service providers that host our servers.
  high:
    criterion: Data is sold, or goes to unnamed advertisers, partners or other third parties.
    meaning: Companies that you cannot identify may get your data, for more than running the service.
    example: We share your data with advertisers and business partners.
  silent: high
  silence: The policy does not say who else gets your data.
  find:
    - {category: sharing}
    - {actions: [share]}
    - {actions: *handled, names_recipient: true}
    - words: [(share|disclose|sell|rent|give|provide) ... (information|data) ... (with|to)]
      beside: [(companies|partners|affiliates|advertisers|anyone|others)]
    - words: [(share|disclose|sell|rent) ... (information|data)]
      unless: [you (share|disclose)]
    - words: [(service providers|processors|subprocessors|vendors|third party|third parties)]
      unless: [(links|responsible)]
  # Rights, and what users share themselves, say nothing of what the company shares.
  unless:
    - (right|rights) to (know|request|opt|obtain|receive|confirm)
    - (request|confirm|know|tell|ask) ... (whether|if) we
    - request ... list of
    - not sell (my|or share my)
    - (users|people|those) with whom you
    - you (may|can) (opt|choose) to share
    - have certain (privacy|) rights
    - (party|parties) (s|) legitimate interests
    - (liable|liability) for ... transfer
  rate:
    - risk: high
      words: [we ... (sell|rent) ... (information|data)]
      denied: false
      unless:
        - (merger|merge|acquisition|acquire|assets|bankruptcy|reorganization|reorganisation)
        - (right to|opt out|if we|whether)
    - risk: high
      words: &commercial
        - (advertisers|data brokers|co sponsors)
        - (advertising|ad|ads|marketing) (partners|networks|companies|providers|platforms|agencies)
        - (business|commercial|trusted|strategic|selected|promotional) partners
        - their (own|) (direct|) (marketing|advertising)
        - their own purposes
      actions: [share]
      incidental: false
      denied: false
      unless: &pooled [(aggregate|anonymous|anonymously|anonymized|anonymised|de identified)]
    - risk: high
      actions: *handled
      recipients: [advertising]
      names_recipient: false
      implied: false
      denied: false
      unless: *pooled
    - risk: high
      words: *commercial
      incidental: false
      beside: &passing
        - (share|disclose|disclosure|sell|transfer|pass|transmit|collect|receive|access|allow|permit)
        - (provide|give|send|make) ... (information|data)
        - (work|partner) with ... (advertisers|partners|networks|companies|parties|providers|platforms)
        - (we|may) (also|) (use|engage|employ|hire) ... (party|parties|providers|companies|partners)
      denied: false
      unless: *pooled
    - risk: high
      words: [(advertising|advertisements|ads|marketing|affiliates|affiliated|partners)]
      beside: *passing
      incidental: false
      denied: false
      unless:
        - &giants (google|firebase|admob|facebook|amazon|aws|microsoft|azure|apple|cloudflare|unity)
        - &suppliers (stripe|paypal|braintree|adyen|zendesk|mailchimp|sendgrid|twilio|sentry|mixpanel)
        - &firms (inc|llc|gmbh|ltd)
        - (anonymous|anonymously|anonymized|anonymised|de identified)
        - our ... marketing (team|department|staff)
        - (not|never) ... (share|sell|disclose) ... (so they|so that|for their)
    # Names that are only examples leave other advertisers unnamed.
    - risk: high
      words: [(advertising|advertisements|ads|marketing)]
      beside: [(parties|partners|platforms|companies) (such as|like|including), other third party]
      denied: false
    - risk: medium
      words: [(advertising|advertisements|ads|marketing|analytics)]
      beside: &named [*giants, *suppliers, *firms]
      denied: false
    - risk: medium
      words: [(service providers|processors|subprocessors|vendors|contractors|suppliers)]
      names_recipient: false
      denied: false
      unless: [*giants, *suppliers, *firms, (following|these) ... (providers|processors|subprocessors|vendors)]
    - risk: medium
      words: [(except|unless|other than), (parties|companies|providers|services) such as]
      beside: [(share|disclose|rely on)]
      unless: [(law|legal|legally|court)]
    - {risk: low, words: *named, denied: false}
    - risk: medium
      words:
        - on our behalf
        - (help|assist) us
        - (hosting|host|payment processing)
        - (work with|rely on|use|engage|employ|hire) (other|) (third parties|companies)
      denied: false
    - risk: high
      words: [(share|disclose|provide|transfer|give|pass) ... (third party|third parties|companies)]
      incidental: false
      denied: false
      unless: [(law|legal|court|consent|aggregate|anonymous|merger)]
    - risk: low
      words: [(share|disclose|release|transfer|give|pass|provide)]
      denied: true
    - {risk: low, actions: [share], denied: true}
    - {risk: low, actions: *handled, denied: false, names_recipient: true}
  otherwise: medium

- id: security
  title: Data security
  category: security
  telling:
    - (encrypt|audit|tls|ssl)
    - (technical|physical|security) ... (measures|safeguards|controls)
    - (protect|secure|safeguard|security of) ... (data|information)
    - (take|use|implement|maintain|employ|follow|put in place) ... (measures|safeguards|standards|controls|precautions)
  low:
    criterion: Security is audited, tested or certified, or the company cannot read the data.
    meaning: The protection of your data is checked, or does not depend on trust.
    example: Our security is audited every year by an independent firm.
  medium:
    criterion: Safeguards are described, in general or in detail, but no audit is.
    meaning: The company says that it protects your data, and you must take its word.
    example: We use encryption and access controls to protect your data.
  high:
    criterion: No safeguard is described; the policy only warns or disclaims.
    meaning: Nothing is promised about keeping your data safe.
    example: We cannot guarantee the security of your data.
  silent: high
  silence: The policy does not say how your data is protected.
  find:
    - {category: security}
    - words: &assured
        - (iso|soc|iec) (27001|27018|27701|2|ii|type)
        - (soc2|iso27001|pentest|bug bounty)
        - (penetration|pen) (test|tests)
        - (security|independent|external|annual|regular|third party) (audit|auditors)
        - (regularly|independently|annually|externally) audited
        - (security|systems|safeguards|controls) (is|are) ... (audited|certified)
        - (regularly|continuously|routinely) (test|assess|scan|monitor) ... (systems|security|vulnerabilities)
        - (verified|certified|assessed|tested) ... (externally|independently|independent)
        - (end to end|client side) encrypted
        - zero (knowledge|access)
        - regularly test assess
    - words: [(encrypt|ssl|tls|firewall), (secure|securely) (servers|stored|store)]
    - words: [(measures|safeguards|precautions|steps) ... (protect|secure|safeguard)]
  unless: [(standard contractual|transfer mechanisms|adequacy|adequate level|third countries), (understand|read) ... how we]
  rate:
    # A supplier's certificate says nothing of the company's own systems.
    - risk: low
      words: *assured
      denied: false
      unless:
        - (amazon|aws|azure|stripe|data centers)
        - audit ... (privacy practices|third parties|providers|vendors|processors)
    - {risk: low, words: [decrypt], denied: true}
    - risk: medium
      words:
        - (measures|safeguards|precautions|procedures|controls|steps|standards|practices|efforts)
        - (encrypt|ssl|tls|https|firewall|hashed|protect|securely|password|authorized|authorised)
        - (restrict|limit) access
        - secure (servers|networks|systems|facilities|data|environment|database|your)
      denied: false
      unless: [beyond ... control]
    - {risk: high, words: [(guarantee|warrant|ensure|responsible|liable|secure|encrypt)], denied: true}
    - {risk: high, words: [(own|sole) risk]}
  otherwise: medium

- id: retention
  title: Data retention
  category: retention
  telling:
    - (retain|keep|kept|delete) ... (for|until|within|after)
    - (your|personal) (data|information|account)
    - (as long as|so long as|no longer|period)
  low:
    criterion: A period is stated, or data is deleted with the account or not stored at all.
    meaning: You can tell when your data, or some of it, will be gone.
    example: We keep your data for 30 days.
  medium:
    criterion: Data is kept for as long as the company finds necessary.
    meaning: The company decides how long it keeps your data.
    example: We retain your data for as long as necessary.
  high:
    criterion: Data may be kept indefinitely.
    meaning: Your data may never be deleted.
    example: We may keep your data indefinitely.
  silent: high
  silence: The policy does not say how long your data is kept.
  find:
    - {category: retention, words: [(retain|retention|keep|kept|delete|erase|period|long|until)]}
    - words:
        - &period (retain|retention|keep|kept|store|storage|delete|erase|hold|held|remove|purge) ... NUMBER (hours|day|days|weeks|months|years)
        - (retain|keep|kept|store|delete|erase) ... (for|after|within) a (day|week|month|year)
      unless: &not_periods [(age|old|older|respond|past|preceding)]
    - words: [(retain|keep|kept|store|hold) ... (as long as|so long as|indefinitely|forever)]
    - {actions: [retain], denied: true}
    - words: [(may|will|to) (also|) retain ... (data|information), (data|information) ... to retain]
  # What becomes of a card number or a job application says nothing of the user's other data.
  unless:
    - your (credit|debit|payment) card (data|details|information|number) (is|are|will|which)
    - (keep|store|retain|delete|hold) (your|any|) (credit|debit|payment) card
    - (job|employment) (applicant|application)
    - keep ... to a (bare|) minimum
    - (providers|vendors|processors) ... (retain|keep) ... (except|only)
    - (open|future) (role|roles|position|positions|vacancies)
  rate:
    - risk: high
      words:
        - (indefinitely|indefinite|in perpetuity|unlimited period|unlimited time)
        - (retain|keep|kept|store|hold|remain) ... (forever|permanently)
      denied: false
      unless: [(anonymous|anonymized|anonymised|aggregate|de identified), permanently (delete|erase|remove)]
    - risk: low
      words: [*period, (for|after|within) a (day|week|month|year)]
      unless: *not_periods
    - {risk: medium, words: [(necessary|needed|need|required|legitimate|reasonable)]}
    - risk: low
      words:
        - until you (delete|close|remove|uninstall|cancel)
        - (delete|erase|remove) ... (when|once|after) you (delete|close|uninstall|cancel)
        - (long as|while) ... account
    - {risk: low, actions: [retain], denied: true}
  otherwise: medium

- id: aggregation
  title: Data aggregation
  category: use
  telling: [we ... (combine|aggregate)]
  low:
    criterion: Data is not combined or profiled, or is only pooled into statistics for own use.
    meaning: Your data is not built up into a picture of you.
    example: We use aggregated statistics to improve the app.
  medium:
    criterion: The company combines its own data about you, or passes pooled data to others.
    meaning: Your data is joined up, or reaches others in a form that should not identify you.
    example: We share aggregated data with our partners.
  high:
    criterion: Data is combined with data from other sources, or used to build profiles.
    meaning: The company can know more about you than you told it.
    example: We combine your data with information from third parties.
  silent: medium
  silence: The policy does not say whether your data is combined or profiled.
  find:
    - words:
        - (aggregate|anonymize|anonymise|de identified|deidentified|anonymous statistics)
        - (combine|merge|enrich|supplement|augment|append) ... (information|data)
        - (information|data) ... (combined|merged|enriched|supplemented) with
        - &profiles (build|create|compile|develop) ... profile (of|about|on) (you|your|users)
        - (inferences|profiling purposes)
        - (data|information) for profiling
      unless: [(merger|right to|this policy supplements|liability|damages|required to remove|required to delete)]
  rate:
    - risk: high
      words:
        - (combine|merge|enrich|supplement|augment|append)
      beside: [(third party|third parties|other sources|partners|brokers|publicly|public sources)]
      denied: false
      unless: [service providers ... combine]
    - {risk: high, words: [*profiles, (draw|make|derive) inferences, (data|information) for profiling], denied: false}
    - {risk: medium, words: [(combine|merge|enrich|supplement|inferences)], denied: false}
    - {risk: medium, words: [(share|disclose|sell|publish|third parties|partners)], denied: false}
  otherwise: low

- id: control
  title: Control of data
  category: control
  telling:
    - (access|review|view|copy) ... (correct|update|rectify|edit|amend)
    - (access|review|view|copy|correct|update) ... (your|personal) (data|information)
    - (can|may|right to|lets you|allow you to) (also|) (access|review|view|request|download|correct)
  low:
    criterion: You can both see or export your data, and correct it.
    meaning: You can find out what is held about you and put it right.
    example: You can access and correct your personal data at any time.
  medium:
    criterion: You can see your data or correct it, but not both.
    meaning: You have only part of the usual control over your data.
    example: You can update your profile information.
  high:
    criterion: The policy says that you cannot see or correct your data.
    meaning: You cannot check what is held about you.
    example: You cannot access or change the data that we hold.
  silent: high
  silence: The policy does not say whether you can see or correct your data.
  find:
    - words:
        - (access|review|view|see|copy of|download|export|portability|know) ... (information|data)
        - (correct|rectify|rectification|update|edit|amend|modify|change) ... (information|data|it|profile)
      beside:
        - (you|users) (can|may|cannot|are able|are entitled)
        - (right|rights) (to|of)
        - (your|following|these) rights
        - (allow|let|enable) you
      category: control
      unless:
        - (cookies|browser|ads|advertising|this policy|privacy policy|section|more information)
        - change ... settings
    - words:
        - (right|rights) (to|of) (access|rectification|correction|data portability)
        - (right|rights) to ... (copy of|correct|rectify) ... (data|information)
      unless: [(described|explained|set out) in the ... (right|rights)]
  rate:
    - risk: low
      words: &powers
        - (access|review|view|see|copy|download|export|portability|know)
        - (correct|rectify|rectification|update|edit|amend|modify|change)
      denied: false
      at_least: 2
    - {risk: medium, words: *powers, denied: false}
  otherwise: high

- id: settings
  title: Privacy settings
  category: control
  telling: [you (can|may), (opt out|off|disable), (analytics|ads|advertising|location|sale|sharing|tracking)]
  low:
    criterion: Settings in the app or account control data use, or optional uses are opt-in.
    meaning: You can limit the use of your data yourself.
    example: You can turn off analytics in the app's privacy settings.
  medium:
    criterion: You can opt out only in your device or browser, on another site, or on request.
    meaning: You can refuse some uses, but it takes some effort.
    example: You can opt out by writing to us.
  high:
    criterion: The policy says that you cannot opt out, or only by giving up the service.
    meaning: To use the service you must accept every use of your data.
    example: You cannot opt out of this collection.
  silent: high
  silence: The policy offers no settings or opt-outs.
  find:
    - words:
        - (opt out|opt in|unsubscribe|disable)
        - withdraw ... consent
      unless: [(arbitrate|arbitration), we (may|can|will) disable]
    - words:
        - (turn|switch) (off|it off|this off|them off|this feature off) ... (data|settings)
        - (turn|switch) off (the|your|this|) (collection|tracking|location|analytics|ads|sharing|cookies)
        - (data|collection|tracking|location|analytics|ads|sharing) ... (turn|switch) ... off
    - words:
        - (change|adjust|manage|control|choose|configure|set|limit|refuse|block) ... (settings|preferences)
      category: control
    - words: [privacy (settings|controls|dashboard), stop ... (collection|collecting) ... uninstall]
  rate:
    - risk: low
      words:
        - (privacy|account|app|application|game|profile|in app) (s|) (settings|dashboard|preferences)
        - settings (menu|page|screen|section|tab)
        - (go to|open|under|in) settings
        - (opt out|disable|off) (through|in|via|using|with) ... settings
        - (settings|preferences) (in|of|within) (the|our|your) (app|application|account|game|profile)
        - (in|within|from) the (app|application|game|settings)
        - (only|unless) ... (opt in|opted in)
        - (off|disabled) by default
      denied: false
      unless: [(browser|operating system|social|facebook|google|third party|contact us|ios|phone s), (device|phone) (s|) settings, settings (of|on) your (mobile|) device]
    - {risk: high, words: [only ... (uninstall|stop using)]}
    - risk: medium
      words: [(opt|unsubscribe|disable|withdraw|off|settings|preferences)]
      denied: false
      unless: [uninstall]
  otherwise: high

- id: deletion
  title: Account and data deletion
  category: control
  telling:
    - (can|may|right|request) ... (delete|erase|erasure)
    - you (can|may|have)
    - (delete|erase|erasure) (of|) (your|their|the) ... (account|data|information)
    - delete (your|) account
  low:
    criterion: You can delete your account or data yourself, or it is deleted automatically.
    meaning: You can remove your data without asking anyone.
    example: You can delete your account in the settings.
  medium:
    criterion: Your data is deleted if you ask.
    meaning: You have to contact the company to get your data removed.
    example: To have your data deleted, email us.
  high:
    criterion: Deletion is refused, or no way to get it is offered.
    meaning: You may be unable to get your data removed.
    example: You cannot delete your account.
  silent: high
  silence: The policy does not say whether you can have your data deleted.
  find:
    - words:
        - (delete|erase|erasure|forgotten)
        - (remove|removal|destroy|wipe|purge|and clear) ... (information|data|account)
        - (information|data|account) ... (removed|wiped|purged)
        - (close|cancel|terminate|deactivate) ... account
      unless: [(child|children|minor|cookies|unauthorized|unauthorised|accidental), by resetting, (open|read) ... delete (an|our|the) (email|message)]
  rate:
    - risk: low
      words:
        - (delete|erase|remove|close|clear) ... (account|data|information|profile|history|it)
      beside:
        - (settings|dashboard|button|menu|yourself|logging in|logging into|log in|log into)
        - (sign in|sign into|signing in|signing into|self service|account page|profile page)
        - (in|within|from|through|using) the (app|application|tools)
        - (through|from|accessing|access|within|editing) your (online|user|) (account|profile)
      denied: false
      unless: [(browser|backups|copies|retain|keep|permissions|may remain), (submit|send|make|submitting) a request, ask us]
    - risk: low
      words:
        - (can|may|able to|free to|option to) (also|always|permanently|easily|) (delete|erase) your ... account
        - (if|when|once|after|should) you (delete|have deleted|choose to delete) your ... account
        - (if|when|once|after|should) you (close|choose to close) ... account ... (delete|erase)
        - (upon|after|by) deleting your account
        - (when|once|after) ... account is closed ... (deleted|erased|removed)
        - (like|want|wish) to delete your account you can
        - (delete|close) ... account ... (settings|page|app|here)
        - (deleted|erased|removed|wiped) (by you|by the user)
      denied: false
      unless: &asking [(contact|email|emailing|e mail|writing|@|request|ask|logs|logging)]
    - risk: low
      words:
        - (you|users|customers) (can|may) (also|always|permanently|easily|) (delete|erase)
        - (ability|tools|allow you|enable you) to ... (delete|erase)
        - uninstalling ... (delete|erase|remove)
      denied: false
      unless: *asking
    - risk: medium
      words: [(delete|erase|erasure|forgotten|remove|removal|destroy|close|cancel|terminate)]
      beside:
        - (contact|email|emailing|e mail|write|@|request|ask|right|instruct|demand)
        - (let us know|reach out|inform us|tell us|have us|wish to|want to|like to)
      denied: false
    - risk: low
      words:
        - (you|users) (can|may) ... (delete|erase|remove|clear)
        # After the requests, as what goes by itself is seldom all of the data.
        - (automatically|immediately|permanently) (deleted|erased|removed|wiped)
        - (deleted|erased|removed|wiped) (automatically|immediately)
      denied: false
    - {risk: medium, words: [(request|ask us) ... (deleted|removed)]}
  otherwise: high

- id: breach
  title: Breach notification
  category: security
  telling: [(notify|inform) ... (you|users), breach]
  low:
    criterion: Users are told of a breach within 72 hours.
    meaning: You would hear of a leak in time to act.
    example: We will notify you of a data breach within 72 hours.
  medium:
    criterion: Users are told of a breach, with no deadline or a longer one.
    meaning: You would hear of a leak, but perhaps late.
    example: If a security breach affects your data, we will notify you.
  high:
    criterion: Breaches are mentioned, but telling users is not promised.
    meaning: Your data could leak without your being told.
    example: We are not liable for any data breach.
  silent: high
  silence: The policy does not promise to tell you if your data leaks.
  find:
    - words:
        - (data|security|privacy|system|systems|information) (s|) (breach|incident|leak|leakage)
        - breach (of|in) ... (security|data|information|confidentiality)
        - (event|case|aware|learn) of (a|any) ... (breach|compromise)
        - (data|information|security) ... (is|been|was|were|are) (compromised|breached|leaked|stolen)
        - (event|case|aware|learn) of (an|any|) (unauthorized|unauthorised)
        - breach (occurs|notification|happens|affects)
        - (notify|inform|tell|alert) ... breach
        - successful attack
      unless:
        - breach of (the|our|this|these|any|) (terms|contract|agreement|law|policy)
        - (detect|prevent|investigate|protect against|retain|keep) ... incidents
        - (prevent|avoid) ... (breach|leak|leakage)
        - (you|customer|user) (must|shall|should|agree to) (immediately|promptly|) (notify|inform|report)
        - (password|credentials) ... (avoid|compromised|stolen)
        - incidents ... (retain|keep)
    - words: [(notify|inform|tell|alert) (you|users|the users|affected)]
      beside: [(data|security) breach, (event|case) of ... (leakage|leak|breach|incident)]
      unless: [breach of (the|our|this|these|any|) (terms|contract|agreement|law|policy)]
  rate:
    - risk: low
      words: [(24|36|48|72|seventy two) hours, within (1|2|3|one|two|three) (business|) (day|days)]
    - risk: medium
      words:
        - (notify|notification|notice|inform|tell|alert|report|announce)
        - (to|will) disclose
        - make ... disclosures
        - (let you know|contact you|email you)
      denied: false
      unless: [(notify|inform|tell|alert|contact) us]
  otherwise: high

- id: changes
  title: Policy changes
  category: changes
  telling: [(notify|notice|inform|post|email), (change|update|revise) ... (policy|notice|statement), we will]
  low:
    criterion: Users are notified of meaningful changes.
    meaning: You will be told before or when the rules change.
    example: We will email you before we make material changes to this policy.
  medium:
    criterion: Changes are announced only on the policy's page, but before they take effect.
    meaning: You get time to react to a change, if you keep checking the policy.
    example: We will post changes to this policy on this page 30 days before they apply.
  high:
    criterion: The policy can change with no notice beyond a new text or date.
    meaning: The rules can change without your noticing.
    example: We may change this policy at any time by posting it on this page.
  silent: high
  silence: The policy does not say whether you will be told of changes.
  find:
    - category: changes
      words:
        - &changing (change|update|modify|modification|amend|amendment|revise|revision|new version)
        - (notify|notification|notice|inform|alert|announce|let you know|post)
      beside:
        - *changing
        - (this|our|the) (privacy|) (policy|notice|statement)
        - (additional|prominent|prior|advance) notice
      unless: [last (updated|modified|revised) ... NUMBER]
    - words:
        - (change|update|modify|amend|revise|revision) ... (this|our) (privacy|) (policy|notice|statement)
        - (material|materially|significant|substantial|substantive|major) (changes|revisions|updates)
        - (notify|notice|inform|alert) ... (such|these|any|the) (changes|revisions|amendments)
      unless: [(you|please) (can|may|should|) (update|change|modify)]
    - {words: [(provide|give) you (with|) additional notice], unless: [(collect|process|feature)]}
    - words: [(will|may) also (contact|email|notify) you]
      beside: [(changes|updates) (to|of) ... (policy|notice|statement)]
  unless: [periodic reminders]
  rate:
    - risk: low
      words:
        - (by|via|through|an|sending|send|will|may) (you|an|) (email|e mail|mail|message|pop up|popup)
        - (to|at|using|via|through) (the|your) ... (email|e mail)
        - (banner|prominent|prominently|conspicuous)
        - (in app|push|direct|additional) (notice|notification)
        - (your|obtain|seek) (prior|explicit|express|) consent
        - contacting you
      denied: false
      unless: [(contact|email) us, "@"]
    - risk: low
      words:
        - (notify|notification|alert|announce|let you know|be informed|give you a choice)
        - (inform|tell|advise) (you|users|customers|members)
        - (give|provide) ... notice
      denied: false
      unless:
        - by ... (posting|updating|revising|publishing|indicating|changing)
        - without ... (notice|notification)
        - (stay|keep|remain) ... informed
    - risk: low
      words:
        - (post|place|display|publish) a notice
        - (notice|announcement) (will be posted|) (on|in|through|within) (the|our)
        - (update you|your attention)
      denied: false
      unless: [(this|revised|updated|new|privacy) notice]
    - risk: medium
      words: [NUMBER (days|weeks|months) (before|prior|in advance|ahead)]
  otherwise: high
