"""Recognises the hosts that a policy shows to be its author's."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import TypeVar
from urllib.parse import urlsplit

from policycheck.catalog.hosts import HostNames
from policycheck.checks.scan.case import Case
from policycheck.model.app import Flow, Host
from policycheck.model.traffic import Contact
from policycheck.policy.report import PolicyReport

T = TypeVar("T", Flow, Contact, Host)

_HOST = r"((?:[a-z0-9-]{1,63}\.){1,8}[a-z]{2,24})\b"
_MAILBOX = re.compile(rf"\w@{_HOST}")
_OUR_SITE = re.compile(
    r"\b(?:(?:our|my)(?: own)? (?:web ?site|site|servers?|api|back ?end|domain)s?"
    r"(?:,| is| are| at| on| located| hosted|:| \()*|(?:we|i) (?:operate|own|run)(?: the)?)"
    rf" ?(?:https?://)?{_HOST}"
)
_OURS = re.compile(r"\b(?:us|our|me|my|developer|controller|questions?|enquiries|inquiries)\b")
_THEIRS = re.compile(
    r"\b(?:their|them|its|third.part\w+|partners?|providers?|authority)\b|\w['\u2019]s\b"
)
_ADDRESS_LINE = 6
"""Words in a line such as "Email: privacy@acme.com"."""


def with_own_hosts(case: Case, company: str = "") -> Case:
    """Return the case with those hosts no longer unverified, nor those named after the app."""
    contacts = case.traffic.contacts if case.traffic else ()
    doubtful: tuple[Flow | Contact | Host, ...] = (*case.flows, *contacts, *case.app.hosts)
    if not any(one.unverified for one in doubtful):
        return case
    names = case.catalog.view(HostNames)
    sites = {names.site(host) for host in _hosts(case.policy) if not names.is_shared(host)}
    titles = names.of_label(case.app.label or "") | names.of_label(company)

    def checked(one: T) -> T:
        host = (one.host or "").lower()
        is_own = one.unverified and (names.site(host) in sites or names.bears(host, titles))
        return one.model_copy(update={"unverified": False}) if is_own else one

    app = case.app.model_copy(
        update={
            "flows": tuple(checked(flow) for flow in case.app.flows),
            "hosts": tuple(checked(host) for host in case.app.hosts),
        }
    )
    traffic = case.traffic and case.traffic.model_copy(
        update={
            "flows": tuple(checked(flow) for flow in case.traffic.flows),
            "contacts": tuple(checked(contact) for contact in contacts),
        }
    )
    return replace(case, app=app, traffic=traffic)


def _hosts(policy: PolicyReport) -> Iterator[str]:
    """Where the policy is published, where its author takes mail, and what it calls its own."""
    # A further document may be an SDK vendor's.
    for source in policy.sources[:1]:
        if "://" in source.location:
            yield urlsplit(source.location).hostname or ""
    about_others = {p.sentence for p in policy.practices if p.party == "third" and not p.denied}
    for index, sentence in enumerate(policy.sentences):
        text = sentence.text.lower()
        yield from _OUR_SITE.findall(text)
        if "@" in text and index not in about_others and not _THEIRS.search(text):
            lead_in = "" if sentence.parent is None else policy.sentences[sentence.parent].text
            is_bare = len(text.split()) <= _ADDRESS_LINE and not _THEIRS.search(lead_in.lower())
            if is_bare or _OURS.search(text):
                yield from _MAILBOX.findall(text)
