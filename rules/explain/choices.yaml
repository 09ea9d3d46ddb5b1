# Sentences that offer a choice, beyond those whose practices record one.

- kind: opt_out
  example: You can unsubscribe from our newsletter at any time.
  signs:
    - (opt out|unsubscribe|disable|deactivate|withdraw|revoke|object|refuse|decline|settings)
    - (turn|switch) (it|this|them|) off
  find:
    - words:
        - (can|may|right to|option to|choose to|able to|free to) ... (opt out|unsubscribe|disable)
        - (can|may|right to|option to|choose to|able to|free to) ... (turn|switch) ... off
        - (can|may|right to|option to|choose to|able to|free to) ... (withdraw|revoke)
        - you (can|may) ... (refuse|decline|reject|block|object)
        - to (opt out|unsubscribe) ... (visit|click|go|use|follow|contact|email|open|change)
      denied: false
- kind: consent
  example: We ask for your consent before we send offers.
  signs:
    - (consent|permission|authorization|authorisation|optional|optionally|voluntary|voluntarily)
    - (opt in|opted in|your choice|your request|your direction|your discretion)
    - you (may|can|have|) (also|) (agree|allow|permit|authorize|authorise|grant|enable|activate|opt)
    - you (may|can|have|) (also|) (choose|chose|chosen|decide|elect|direct|ask|turn on|switch on)
    - (if|when) (enabled|activated|allowed|granted)
  find:
    - words:
        - (with|without|ask for|ask you for|obtain|request|seek|get) your ... (consent|permission)
        - (if|when|after|once|unless) you ... (opt in|opted in)
      unless: [(child|children|parent|guardian|minor)]
