# Small words that the encoder is told of, and words for data at large.

- tag: negation
  phrases:
    - (not|n't|never|impossible|nor|dont|doesnt|cannot)
    - no longer
    - not (once|for a moment|under any circumstances)
    - (under|in) no (circumstance|circumstances|case|event|way|condition|situation)
    - at no (time|point|stage|moment)
    - on no (account|occasion)
    - by no means
    - (it is|it 's) not our (practice|policy|habit) to
    - (there is|there 's) no way for us to
    - (it is|it 's) (impossible|not possible) for us to
    - not in the business of
    - (have|has|) (opted|decided) against
    - (never ever|not ever)
    - (decline|declines|cease|ceased) to
    - (unable|refuse|refuses|not able|no need|no reason|no way|no means|no ability|no plans) to
    - (have|has|) no (way|means|intention) of
    - (have|has) no (need|reason|way|means|ability|plans|wish|desire) to
    - (make|makes) no (attempt|effort) to
    - (refrain|refrains|abstain|abstains) from
    - (prohibited|forbidden|barred|prevented) from
- {tag: negation, phrases: ["no", none, none of, neither, neither of, zero, not (a single|one), no (kind|type|sort|form) of]}

- {tag: exception, phrases: [unless, until, unless and until]}
- tag: exception
  phrases:
    - (except|excepting|excluding|besides|barring|beyond)
    - (except|save) for
    - save (with|where|when|as|that)
    - (other than|apart from|aside from|not including)
    - with the (sole|single|one|only|) exception of
    - with (one|two|these|the following) (exception|exceptions)

- tag: example
  phrases: [such as, like, e.g., e.g, eg, for (example|instance), examples (include|are), among them, notably, "as , for example ,"]
- tag: example
  phrases:
    - (including|incl.)
    - including (,|) (but not limited to|without limitation|but without limitation|among others|and not limited to|without being limited to)
    - (which|that) (may|can|might|could|will|) (also|) (include|includes|contain|contains)
    - containing
- {tag: example, phrases: [namely, i.e., i.e, ie, specifically, "that is ,", limited to, restricted to, no more (precise|accurate|exact|detailed) than, meaning, consisting of, in the form of, which (means|consists of)]}

- tag: local
  phrases:
    - (on|in|within|inside|to) (your|the|their|the user 's|user 's|your own|your local|the local|your mobile|your android) (device|devices|phone|smartphone|handset|tablet|computer|watch|hub|band|camera|scale|tracker|doorbell|speaker|lock|thermostat|hardware|wearable|mobile)
    - (on|in|to) (a|an|your|the) (local|on device|encrypted local) (database|file|cache)
    - (on|to) (its|a|an|your|the) (sd|microsd|micro sd|memory) card
    - (in|inside|within) the (app 's|) (sandbox|private folder)
    - (on|in|to) (your|the) (device 's|phone 's|app 's|) (local|internal|private) (storage|memory|database)
    - in (your|the) (device|phone) ('s|) (storage|memory)
- {tag: local, phrases: [locally, on device, in local storage, client side, (your|) (device|phone) only, local only]}

# Words for data at large. After a modifier they name its type: "health data".
- {tag: information, phrases: [information, data, info, details, informations, datas, infos]}
- {tag: information, value: measure, phrases: [statistics, stats, metrics, readings, reading, measurements, measurement, records, logs, reports, metadata, insights, values, recordings, results, entries, figures, indicators, totals, signals, particulars]}
- {tag: information, value: thing, phrases: [anything, everything, what, thing, things, something, items, categories, whatever]}
# These speak of data without naming it.
- {tag: information, value: implied, phrases: [erasure, deletion, data retention, retention (period|periods), delete your account]}
- {tag: information, value: none, phrases: [nothing]}

# Words that may stand for data named earlier. A determiner does so only where no noun follows.
- {tag: anaphor, phrases: [it, they, them]}
- {tag: anaphor, value: determiner, phrases: [these, both, the above, (all|none|any) of (this|that|these|those), this (is|may|can|will|stays|never|includes|happens)]}
