"""The words in which the digest and the drawings name a practice's parts."""

import re

from policycheck.catalog.ontology import Ontology
from policycheck.model.policy import Practice

UNSPECIFIED = "information"
"""Stands where a data type's id would, for data that the policy does not specify."""
ANYONE = "third parties"
DONE = {
    "collect": "collected",
    "use": "used",
    "share": "shared",
    "retain": "kept",
    "delete": "deleted",
}
_PURPOSES = {
    "functionality": "running the service",
    "communications": "contacting you",
    "account": "managing your account",
    "crash_reporting": "crash reporting",
    "push": "push notifications",
}
"""Lay words for the purposes whose ids are not."""
_BASES = {"legal": "authorities", "merger": "a buyer of the company"}
_PROVIDERS = {
    **dict.fromkeys(("ad", "ads", "advertising", "advertisements"), "advertisers"),
    "analytics": "analytics providers",
    "providers": "service providers",
}
"""For the words by which a policy speaks of a service, and not of who runs it."""
_INESSENTIAL = re.compile(r"^third[- ]party |(?<=\w\w\w\w)(?:ies|s|y)\b")
_UNITS = (("year", 365), ("month", 30), ("day", 1))


def data_id(practice: Practice) -> str:
    return UNSPECIFIED if practice.unspecified else practice.data_type


def data_group(practice: Practice) -> str:
    return data_id(practice).partition(".")[0]


def data_name(practice: Practice, ontology: Ontology) -> str:
    if practice.unspecified:
        return "any information" if practice.denied else "unspecified information"
    known = ontology.types.get(practice.data_type)
    return known.label if known else practice.data_type


def purpose_names(practice: Practice) -> list[str]:
    return [_PURPOSES.get(purpose, purpose) for purpose in practice.purposes]


def recipient_name(practice: Practice) -> str:
    unnamed = practice.recipient_form == "anyone" or not practice.recipient
    written = ANYONE if unnamed else str(practice.recipient)
    name = _BASES.get(practice.basis or "", _PROVIDERS.get(written.lower(), written))
    return f"{name} (aggregated)" if practice.basis == "aggregate" else name


def likeness(name: str) -> str:
    """Equal for "Service Provider" and "third-party service providers"."""
    return _INESSENTIAL.sub("", name.casefold())


def period(days: int) -> str:
    """Return "2 years", "6 months" or "45 days". Up to 90, people count in days."""
    unit, length = next(u for u in _UNITS if days % u[1] == 0 and (days > 90 or u[1] == 1))
    return f"{days // length} {unit}{'' if days == length else 's'}"
