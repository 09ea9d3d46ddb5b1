# Cues colour the clause that they stand in. They may overlap other phrases.

# A practice's purposes.
- {tag: cue, value: purpose.advertising, phrases: [ad, ads, advert, adverts, advertising, advertisement, advertisements, advertise, marketing, remarketing, retargeting, promotional, promotions, monetize, monetise, sponsored]}
- {tag: cue, value: purpose.analytics, phrases: [analytics, analyze, analyse, analyzing, analysing, analysis, statistics, statistical, measure, measurement, research, understand how, improve, improving, improvement, telemetry, usage (data|patterns|trends)]}
- {tag: cue, value: purpose.crash_reporting, phrases: [crash, crashes, diagnose, diagnostics, debug, debugging, troubleshoot, stability, fix (bugs|faults|errors|problems), (error|bug) (report|reports|reporting|tracking|monitoring|logs)]}
- {tag: cue, value: purpose.functionality, phrases: [(provide|providing|operate|operating|deliver|run|maintain) (you with|) (the|our|its|my) (service|services|app|application|product|products|features), functionality, (process|fulfil|fulfill) (your|) (order|orders|payment|payments|transactions)]}
- {tag: cue, value: purpose.communications, phrases: [(contact|notify|email|inform|reach) you, communicate with you, send you, newsletter, newsletters, notifications, respond to, customer (support|service)]}
- {tag: cue, value: purpose.security, phrases: [fraud, fraudulent, security, abuse, cheating, spam, verify your identity]}
- {tag: cue, value: purpose.personalization, phrases: [personalize, personalise, personalized, personalised, personalization, personalisation, customize, customise, tailor, tailored, recommend, recommendations]}
- {tag: cue, value: purpose.account, phrases: [(create|manage|set up|maintain|open) (your|an) account, (sign|log) you in, account management, authenticate, authentication, (sign|log|signing|logging) (in|on|up), (signing|logging) you in, login, signin, oauth]}
- {tag: cue, value: purpose.push, phrases: [push (notification|notifications|messages|messaging), (send|deliver|delivers|sends|for) notifications]}
- {tag: cue, value: purpose.payment, phrases: [payment, payments, billing, in app (purchase|purchases), subscriptions]}
- {tag: cue, value: purpose.maps, phrases: [map, maps, geocoding, map tiles]}
- {tag: cue, value: purpose.hosting, phrases: [host, hosts, hosted, hosting, database, backend, back end, cloud (storage|sync|backup), backup, backups, sync]}

# The user's choice.
- tag: cue
  value: choice.consent
  phrases:
    - (consent|consented|permission|authorization|authorisation|approval|agreement|opt in|opted in|optional|optionally)
    - (user|users) (agree|agrees|consents|have agreed|has agreed)
    - you (agree|allow|permit|enable|grant|authorize|authorise|approve|choose)
    - (if|when|once|after) you (switch|turn) (it|this|them|that|) on
    - (if|once) you (sign|log) in
    - (asking|ask) (you|) first
    - without (first|) (asking|checking|prompting)
    - your (ok|okay|say so|go ahead|blessing)
    - (asking|telling|informing|notifying) you
- {tag: cue, value: choice.opt_out, phrases: [opt out, unsubscribe, (turn|switch) (it|this|them|that|) off, disable]}

# How long data is kept.
- {tag: cue, value: period.at_least, phrases: [at least, (a|the|) minimum (of|period), no (less|fewer) than, or (more|longer)]}
- {tag: cue, value: period.indefinite, phrases: [indefinitely, indefinite, forever, for ever, (keep|kept|store|stored|retain|retained) (it|them|) permanently, permanently (kept|stored|retained|keep|store|retain), (in|into) perpetuity, (no|without|without a|without any) time limit, unlimited (time|period)]}
- {tag: cue, value: period.until, phrases: [until, unless]}

# The encoder is told of these, and weighs them with the rest of the sentence.
- tag: cue
  value: basis.legal
  phrases:
    - (by|under) (applicable|the|a|) (law|laws|court|regulation|statute)
    - (the|applicable|) law (requires|demands|compels|obliges|says|forces|makes)
    - legally (required|obliged|obligated|compelled|bound)
    - (legal|lawful|judicial|government|governmental) (obligation|obligations|process|request|requests|requirement|requirements|order|proceedings|claims|reasons|demand|duty)
    - (subpoena|subpoenas|warrant|warrants|court order|court orders|law enforcement)
    - (comply|complying|compliance) with (the|a|any|applicable|) (law|laws|legal|regulations)
    - (protect|defend|enforce) (and defend|) (our|the|its|their) (legal|) (rights|property|terms|safety)
- tag: cue
  value: basis.merger
  phrases:
    - (merger|mergers|merge|merges|merged|acquisition|acquisitions|bankruptcy|insolvency|reorganization|reorganisation|restructuring|takeover|divestiture|liquidation)
    - (business|corporate) (transfer|transfers|transaction|transactions)
    - (sale|transfer) of (all|some|our|the|company|its|) (assets|business|company)
    - all or (part|a portion|substantially all|some|a part) of
    - (we|company|business) (are|is|were|was|get|gets) (ever|) (sold|acquired|bought)
    - sell (our|the) (business|company|assets)
    - change (of|in) (control|ownership)
    - asset sale
    - (change|changes|changed) hands
- {tag: cue, value: basis.aggregate, phrases: [aggregate, aggregated, anonymized, anonymised, de identified, deidentified, depersonalized]}
- tag: cue
  value: basis.user_directed
  phrases:
    - at your (direction|request|instruction)
    - you (may|can|) (direct|instruct|ask|tell|ask or authorize) us to
    - (when|if) you (choose to|) (integrate|connect|link) (your|their|a|an|our|with|to)
    - (when|if|whenever) you (choose|decide|elect|want) to (share|post|export|send|publish)
    - (when|if|whenever) you (tap|press|click|use|hit) (the|) share
    - share (button|sheet|menu)
    - (of your choice|of your choosing)
    - (server|servers|url|urls|endpoint|endpoints|address|instance|provider|destination) (that|) you (configure|configured|specify|enter|choose|set up)
    - your own (server|instance|cloud|endpoint)
    - (people|anyone|apps|app|services|friends|person|whoever|whomever|contacts) (that|) you (choose|pick|select|designate|invite)
- {tag: cue, value: children, phrases: [child, children, minor, minors, kid, kids, teens, coppa, (under|below) (the age|age|13|14|16|18|thirteen|sixteen|eighteen), younger than]}
- tag: cue
  value: rights
  phrases:
    - (right|rights|entitled) to
    - (shine the light|california law permits|california law allows)
    - signal your privacy preference
    - right of (access|erasure|rectification)
    - (you|users|residents|consumers|californians|individuals|parents) (may|can|could) (also|) (request|ask|demand|object|opt out|withdraw)
    - (your|privacy|subject|user|consumer|legal|following|these) rights
- tag: cue
  value: elsewhere
  phrases:
    - (as|as otherwise|as expressly|as specifically|those|ways|cases|circumstances|situations|purposes) (described|stated|set out|set forth|provided|outlined|explained|specified|disclosed|noted|listed|mentioned|indicated|detailed|discussed|identified)
    - in (accordance|line) with (this|our)
    - (the|these) following
    - as follows
    - (described|listed|set out|set forth|outlined|explained|detailed) below
    - (in|under) (these|limited|certain|a few|the limited) (cases|circumstances|situations)
- tag: cue
  value: hedge
  phrases:
    - (knowingly|intentionally|deliberately|purposely|purposefully|directly|explicitly|actively|automatically|permanently|continuously|constantly|continually|necessarily|typically|usually|normally|generally|routinely|ordinarily|publicly|separately|secretly|persistently|specifically seek)
    - by default
    - in the background
    - in real time
    - (any|) more than (is|) (necessary|needed|required)

# How far a denial reaches. Before "data", any word but a verb or one of `scope.whole` narrows it.
- tag: cue
  value: scope.whole
  phrases:
    - (all|any|you|your|their|my|our|the|a|of|no|other|further|additional|and|or|that|if|because|since|as|so|but)
    - (user|users|user 's|users '|customer|app|app 's|application|own|personal|private|identifiable|identifying|whatever)
    - (collected|stored|generated|created|for|about|with|to)
- tag: cue
  value: scope.part
  phrases:
    - (this|that|these|those) (feature|features|function|request|requests|process|step|check|lookup)
    - (without|before you create|until you create) an account
    - if you (do not|do n't|never) (create an account|have an account|sign in|log in|register|sign up)
    - (signed|logged) out
    - without (logging|signing) (in|up)
    - without (registering|registration)
    - in (offline|local|incognito) mode
    - by (just|merely|simply|only) (installing|downloading|opening|browsing|visiting|using)
    - (this|that|these|those) (type|types|kind|kinds|sort) of
    - from other (apps|applications)
    - in (which|this|that) case
    - (in guest mode|as a guest)
    - (sent|uploaded|transmitted) automatically
- {tag: cue, value: scope.possible, phrases: [may, might, can be]}
- {tag: cue, value: scope.other_purpose, phrases: [for (any|) other (purpose|purposes|reason|reasons), for anything else, (purpose|purposes) (unrelated|other than), for (their|its) (own|) direct marketing, (in exchange|in return|) for (money|monetary)]}
- {tag: cue, value: scope.advertising, phrases: [for (advertising|marketing|ads|ad targeting|targeted advertising)]}
- {tag: cue, value: scope.only, phrases: [only, solely, but]}
- {tag: cue, value: scope.paid, phrases: [(premium|paid|pro) (plan|plans|version|tier|users|edition), subscribers]}
- {tag: cue, value: scope.loose, phrases: [(not|n't|never) (directly|generally|normally|usually|typically|ordinarily|routinely), (generally|normally|usually|typically|ordinarily) (do|does|will|) (not|n't), in principle, as a (general|) rule]}
- {tag: cue, value: scope.rest, phrases: [all other, (all|the) rest of]}
- {tag: cue, value: scope.topic, phrases: [(concerned|connected|to do) with, (relating|related) to]}
- {tag: cue, value: scope.form, phrases: [permission, permissions, (in|) (plain text|plaintext|clear text|cleartext), raw, itself, full, unhashed, unencrypted]}
- tag: cue
  value: scope.sole
  phrases:
    - the only (personal|user|) (data|information|thing|things|time|exception|exceptions|network|external|outside|third party)
    - (one|sole|single) exception
- tag: cue
  value: scope.offline
  phrases:
    - (not|n't|never) (even|) (request|have|use|declare|hold|ask for) (the|an|any|) (internet|network) (access|) (permission|permissions)
    - (has|have|requests|declares|with) no (internet|network) (access|permission|permissions)
    - (not|n't|never) (connect|connects|talk|talks) to (the internet|any server|any servers|any network)
    - (not|n't|never) (establish|establishes|make|makes|open|opens) (a|any|) (network|internet|) (connection|connections) to the internet
    - (not|n't|never) (make|makes|open|opens) (any|) (network|internet) (connections|requests|calls)
    - (makes|make|opens) no (network|internet) (connections|requests|calls)
    - (works|runs|operates|functions|is) (entirely|completely|100 %) offline
- {tag: cue, value: scope.as_described, phrases: [(except|other than|save) as (otherwise|expressly|) (described|stated|set out|set forth|provided|outlined|disclosed) (in this|here|herein), beyond what is (described|stated|set out)]}
- {tag: cue, value: scope.open_list, phrases: [including, such as, like, for example]}
- {tag: cue, value: scope.else, phrases: [(anyone|anybody|nobody|no one) else]}
- {tag: cue, value: scope.as_follows, phrases: [as follows, (in|under|for) (the following|these) (limited|) (cases|circumstances|situations|ways|instances), in (specific|certain|limited|a few) (cases|circumstances|situations), (listed|named|described) below]}

# What makes "third parties" service providers, and "data" a crash report.
- tag: cue
  value: recipient.works_for_us
  phrases:
    - on (our|my|its) behalf
    - (who|that|which|to) (help|helps|assist|assists|support|supports) (us|me)
    - (who|that|which) (provide|perform|supply) (us with|) (certain|specific|) services
    - (who|that|which) (work|works) for us
    - (to|who|that|which) (provide|deliver|fulfil|fulfill) the (products|services|service) (or services|and services|) (that|) you (have|) (requested|request|ordered|asked for)
    - (who|that|which) (assist|help) in (operating|running|providing)
- tag: cue
  value: occasion.crash
  phrases:
    - in (a|the|) (case|event) of (a|an|) (app|application|) (error|errors|crash|crashes)
    - (if|when|whenever|in the event|in the event that|in case) (the|our|this) (app|application|game) crashes
    - (if|when|whenever) (an error|a crash) (occurs|happens)

# Signs that data leaves the device, beside the verbs of sending.
- {tag: cue, value: moving, phrases: [(to|with|by) us, (contact|email|write to) us, (we|i) (receive|get|see), you (may|can|) (provide|give|submit|supply), (sign up|sign in|register|registration|feedback|support|account)]}
- {tag: cue, value: moving.server, phrases: [(our|my|the|a|its) (own|secure|remote|) (server|servers|backend|back end|cloud|api), (our|my) (database|databases|systems), (cloud|account) (sync|backup|storage), (create|register|creating) (an|your|for an) account, (uploaded|synced)]}

# With one of these, Wi-Fi beside location is more than a means of locating.
- {tag: cue, value: network.name, phrases: [(ssid|ssids|bssid|bssids|service set), (network|wifi|wi fi|wlan|router|hotspot|point) (name|names|id|ids|identifier|identifiers), (name|names) of, connected to, (wifi|wi fi) (connection|list|scan)]}

# Retention and deletion, for the sentences in which the encoder finds none.
- {tag: cue, value: keeping.retention, phrases: [retention]}
- {tag: cue, value: keeping.deletion, phrases: [deletion, erasure]}
- {tag: cue, value: keeping.ceiling, phrases: [(longer|more) than, beyond]}
- {tag: cue, value: keeping.no_copy, phrases: [(keep|keeps|retain|retains|store|stores|hold|holds) no (copy|copies), without (storing|keeping|retaining|saving)]}
- {tag: cue, value: keeping.everything, phrases: [your account, (deletion|erasure) (request|requests), right to erasure]}
- tag: cue
  value: keeping.request
  phrases:
    - (on|upon|at your) (request|demand)
    - (deletion|erasure) (request|requests)
    - (ask|asks|tell|tells|instruct|instructs) us
    - right to (erasure|deletion)
    - you no longer (want|wish)
    - you (close|delete|cancel) your account
