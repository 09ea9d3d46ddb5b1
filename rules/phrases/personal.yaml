# How policies name each data type. "(a|b|)" offers a choice, of which the last here is nothing.
# Case and hyphens do not matter, and the plural of a phrase is added for you.
#
#   phrases     name the type
#   ambiguous   have other meanings too, and yield to longer phrases: "name", "name servers"
#   modifiers   name it before a word such as "data", also in a row: "device and usage data"
#   qualifiers  narrow the type's family to it: "city-level location"

- type: personal
  phrases:
    - pii
    - (personally|individually|personal) (identifiable|identifying|identified|identification) (information|data|info|details)
    - (information|data|anything) (that|which) (can|could|would) (be used to|personally|) identify (you|you personally|users)
    - (information|data|anything) (that|which) (personally|) identifies (you|you personally|users)
    - anything personal
    - (personally identifiable|personal|) (information|data) that can be used to (contact or identify|identify or contact) you (directly|personally|)
  modifiers: [personal, private, personally identifiable, identifiable, identifying]

- type: personal.name
  phrases:
    - (first|last|full|real|legal|given|family|middle|maiden|sur) name
    - first (and|or|&|/|,) (last|family) name
    - surname
    - forename
    - what (you are|to) (called|call you)
  ambiguous: [name]

- type: personal.account
  phrases:
    - (user|account|login|screen|display|profile|nick|member|player|sign in) name
    - username
    - nickname
    - userid
    - gamertag
    - (user|account|login|member|customer|player|profile|facebook|google|apple|social media|social network|game center|open) (id|identifier)
    - (user|member|customer|membership) number
    - (social media|twitter|instagram) handle
    - (google|device) account (name|list)
    - (list of|) accounts (on|registered on|signed in on|configured on) (your|the) (device|phone)
  ambiguous: [alias, pseudonym, login, account number]
  modifiers: [account, login, log in]

- type: personal.password
  phrases: [password, passcode, passphrase, pin code, (login|log in|account|sign in|access|authentication) credentials]
  ambiguous: [credentials, pin]

- type: personal.government_id
  phrases:
    - (government|state|national) (issued|) (photo|) (id|identification|identifier|identity) (number|card|document|)
    - (social security|social insurance|national insurance|passport|tax|taxpayer|id card|identity card) (number|id|identification number)
    - (driver|drivers|driver 's|driving) (license|licence) (number|)
    - (identity|identification|id) (document|card)
    - ssn
    - passport

- type: personal.contact
  phrases: [(ways|how) to (contact|reach) you, (ways|means) of (contacting|reaching|getting in touch with) you]
  modifiers: [contact]

- type: personal.contact.email
  phrases:
    - (email|e mail|electronic mail|mail) (address|id)
    - (email|e mail) account (name|address)
    - gmail address
    - the (email|e mail) you (sign|signed|log|register|registered|use|used|give|gave|provide|enter)
  ambiguous: [email, e mail]

- type: personal.contact.phone_number
  phrases:
    - (phone|telephone|mobile|cell|cellphone|cellular|contact|landline|tel|whatsapp) (number|no.|no|#)
    - (mobile|cell|cellular|home|work) (phone|telephone) number
    - number of your (phone|mobile|mobile phone|handset)
    - msisdn
    - number (that|) we (text|call|can reach you on)
    - (phone|telephone|mobile) (and|or|/) (fax|mobile|facsimile) number

- type: personal.contact.postal_address
  phrases:
    - (postal|mailing|home|street|physical|billing|shipping|delivery|residential|work|business|installation|property|house|contact) address
    - (place|address) of residence
  ambiguous: [address]

- type: personal.contact.postal_address
  also: [personal.contact.email]
  phrases:
    - (email|e mail) (and|or|/) (postal|mailing|home|physical|street) address
    - (postal|mailing|home|physical|street) (and|or|/) (email|e mail) address

- type: personal.demographic
  phrases: [demographics, marital status, (education|income) level, household income, protected classification (characteristics|)]
  modifiers: [demographic]

- type: personal.demographic.age
  phrases:
    - (date|year|day|month) of (your|) birth
    - birth (date|year|day|month)
    - birthdate
    - birthday
    - dob
    - age (range|group|bracket)
    - how old you are
    - (when|the year) you were born
  ambiguous: [age]

- type: personal.demographic.gender
  phrases: [gender, gender identity, biological sex]
  ambiguous: [sex]

- type: special
  phrases:
    - special (category|categories) (of|) (personal|) (data|information)
    - sensitive personal (data|information)
  modifiers: [sensitive]

- type: special.biometric
  phrases:
    - biometrics
    - biometric (identifier|template|scan)
    - (face|facial|iris|retina|palm|fingerprint|hand) (scan|geometry|template|print|map|signature|embedding)
    - (face|facial) recognition (data|information|template)
    - faceprint
    - voiceprint
    - voice print
    - facial features
    - scan of your face
  ambiguous: [fingerprint]
  modifiers: [biometric, face, facial]

- type: special.ethnicity
  phrases: [ethnicity, (ethnic|racial) (origin|background|group|identity), racial (or|and) ethnic (origin|background)]
  ambiguous: [race, ancestry]

- type: special.religion
  phrases: [religion, religious (belief|view|affiliation|conviction|preference), religious (or|and) philosophical (belief|view)]
  ambiguous: [faith]

- type: special.trade_union
  phrases: [(trade|labor|labour) union (membership|affiliation), membership (of|in) a (trade|labor|labour) union]

- type: special.politics
  phrases: [political (opinion|view|belief|affiliation|leaning|preference|party), party affiliation]
  ambiguous: [politics]

- type: special.sexual_orientation
  phrases: [sexual (orientation|preference|identity), sexuality, sex life]

- type: financial
  phrases: [credit (score|history|rating), (bank|account) balance]
  ambiguous: [income, salary, finances]
  modifiers: [financial]

- type: financial.payment
  phrases:
    - (credit|debit|payment|bank) card (number|)
    - (credit|debit) (or|and|/) (debit|credit) card (number|)
    - card number
    - bank account (number|)
    - payment (method|instrument)
    - iban
    - cvv
  modifiers: [payment, billing, card, bank, banking, cardholder]

- type: financial.purchases
  phrases:
    - (purchase|order|transaction|purchasing|shopping|payment|subscription) (history|record|receipt)
    - (products|items|services|goods) (you|you have|you 've|) (purchased|bought|ordered|buy|purchase|order)
    - subscription (status|plan|tier)
    - your (purchase|order) of
    - (payment|billing|purchase) related (information|data)
    - what you (have|) (buy|bought|purchase|purchased|order)
  ambiguous: [purchases, in app purchases, transactions]
  modifiers: [purchase, transaction, transactional, order, commercial]
