"""Policies built from practices, so that the rules are tested apart from the reader."""

from policycheck.model.policy import Inclusion, Practice, Sentence
from policycheck.policy.report import PolicyReport

DATA = "information"
AD_ID = "identifier.device.advertising_id"
IMEI = "identifier.device.imei"
EMAIL = "personal.contact.email"
PRECISE = "location.precise"
ROUGH = "location.approximate"
CONTACTS = "content.contacts"
ADMOB = "Google AdMob"
ANALYTICS = "Firebase Analytics"
CRASHLYTICS = "Firebase Crashlytics"
FIRESTORE = "Cloud Firestore"

ANYONE = {"recipient": "third parties", "recipient_form": "anyone"}


def kind(one, words=None):
    words = words or f"{one.replace('_', ' ')} partners"
    return {"recipient": words, "recipient_form": "kind", "recipient_kinds": (one,) if one else ()}


PROVIDERS = kind("service_provider", "service providers")
ADVERTISERS = kind("advertising")


def practice(data, action, party="first", to=None, **facts):
    recipient = {"recipient": to, "recipient_form": "name"} if isinstance(to, str) else to or {}
    data = {"data_type": "personal", "unspecified": True} if data == DATA else {"data_type": data}
    return Practice(action=action, party=party, sentence=0, **data, **recipient, **facts)


def collects(data, **facts):
    return practice(data, "collect", **facts)


def never_collects(data, **facts):
    return collects(data, denied=True, **facts)


def stays(data, **facts):
    return never_collects(data, on_device=True, **facts)


def shares(data, to=ANYONE, **facts):
    return practice(data, "share", "third", to, **facts)


def never_shares(data, to=ANYONE, **facts):
    return shares(data, to, denied=True, **facts)


def takes(who, data=DATA, **facts):
    """As "AdMob may collect information"."""
    return practice(data, "collect", "third", who, **facts)


def uses(who, **facts):
    """As "We use AdMob"."""
    return takes(who, implied=True, **facts)


def policy(*sentences, examples=()):
    """Each argument is a sentence and a paragraph: one practice, or a list of them."""
    practices = [
        one.model_copy(update={"sentence": index})
        for index, said in enumerate(sentences)
        for one in (said if isinstance(said, list) else [said])
    ]
    return PolicyReport(
        sentences=tuple(Sentence(text=f"Sentence {n}.", block=n) for n in range(len(sentences))),
        practices=tuple(practices),
        inclusions=tuple(Inclusion(parent=p, data_type=t, sentence=0) for p, t in examples),
    )


def verdict(report, data_type, recipient=None):
    return report.verdict(data_type, "third" if recipient else "first", recipient)
