"""Visits to sensitive pages that recorded traffic gives away."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, cast

from policycheck.checks.scan.case import Case, finding_id
from policycheck.model.base import Confidence
from policycheck.model.findings import Disclosure, Finding, Grounds, Remedy
from policycheck.model.pages import PageCategory, data_type_of
from policycheck.model.prose import listed
from policycheck.model.traffic import Exposure, ExposureKind

_LIKELY = 0.75


class _Wording(NamedTuple):
    check: str
    title: str
    advice: str


_WORDING: dict[ExposureKind, _Wording] = {
    "plain_http": _Wording(
        "sensitive-page-http",
        "Pages about {subject} on {name} are loaded without encryption",
        "Load these pages over HTTPS.",
    ),
    "third_party_leak": _Wording(
        "sensitive-page-leak",
        "{name} learns of visits to pages about {subject}",
        "Remove that company's code from these pages, or keep their address and title out of its "
        "requests. Otherwise ask for explicit consent, and say so in the policy.",
    ),
    "third_party_cookie": _Wording(
        "sensitive-page-cookie",
        "{name} has a lasting cookie on pages about {subject}",
        "Remove that company's code from these pages, or block third-party cookies in the web "
        "view. Otherwise ask for explicit consent, and say so in the policy.",
    ),
}


def find(case: Case, rows: Iterable[Disclosure]) -> Iterator[Finding]:
    groups: dict[str, list[Exposure]] = {}
    for one in case.traffic.exposures if case.traffic else ():
        key = finding_id(_WORDING[one.kind].check, _data_type(one), _name(one))
        groups.setdefault(key, []).append(one)
    for key, exposures in groups.items():
        yield _finding(case, key, sorted(exposures, key=lambda one: -one.probability))


def _finding(case: Case, key: str, exposures: list[Exposure]) -> Finding:
    """The category is a classifier's guess, so the finding is at most weak."""
    best = exposures[0]
    words, data_type = _WORDING[best.kind], _data_type(best)
    subject = best.category.replace("_", " ")
    third = best.kind != "plain_http"
    judgement = None
    if third and case.policy.sentences:
        judgement = case.verdicts.judge(data_type, "third", _name(best), best.recipient_kind)
    confidence: Confidence = "medium" if best.probability >= _LIKELY else "low"
    unanswered = not third or (judgement is not None and judgement.verdict != "clear")
    cues = f", from the words {listed(f'“{w}”' for w in best.words)}" if best.words else ""
    reason = (
        f"Pages on {listed(one.page_host for one in exposures)} seem to be about {subject} "
        f"(probability {best.probability:.2f}{cues}). See the recording, {best.detail}."
    )
    return Finding(
        id=key,
        check=words.check,
        severity="weak" if unanswered and confidence != "low" else "note",
        title=words.title.format(subject=subject, name=_name(best)),
        verdict=judgement.verdict if judgement else None,
        data_type=data_type,
        party="third" if third else "first",
        recipient=_name(best),
        confidence=confidence,
        evidence=Grounds(
            reason=f"{reason} {judgement.reason}" if judgement else reason,
            quotes=case.quotes(judgement.affirming, judgement.denying) if judgement else (),
        ),
        remedy=Remedy(summary=words.advice),
    )


def _name(exposure: Exposure) -> str:
    return exposure.recipient or exposure.host or exposure.page_host


def _data_type(exposure: Exposure) -> str:
    return data_type_of(cast(PageCategory, exposure.category))
