"""Tells whether a name or a host is a company's."""

from policycheck.policy.recipients import name_key

_SHORTEST_PART = 4


def company_key(company: str) -> str:
    """Equal for "Acme", "ACME" and "Acme, Inc."."""
    return name_key(company) or company


def host_names(host: str, company: str) -> bool:
    """Whether a host is recognisably the company's: `ingest.cardiocloud.example`."""
    key = company_key(company)
    first = name_key(company.partition(" ")[0])
    labels = host.lower().split(".")[:-1]
    parts = {part for label in labels for part in (label.replace("-", ""), *label.split("-"))}
    if len(first) >= _SHORTEST_PART and first in labels[-1:]:
        return True
    return key in parts or (len(key) >= _SHORTEST_PART and any(p.startswith(key) for p in parts))
