"""Using a health, faith, politics or dating app is itself special-category data."""

from collections.abc import Iterable, Iterator

from policycheck.catalog.ontology import within
from policycheck.checks.scan.case import Case, finding_id
from policycheck.model.app import Flow
from policycheck.model.findings import Disclosure, Finding, Grounds, Option, Remedy
from policycheck.model.pages import AppSubject, Page, data_type_of
from policycheck.model.prose import listed

CHECK = "sensitive-subject"
URL_CHECK = "sensitive-url"
_TRACKERS = ("advertising", "analytics", "attribution", "social")


def find(case: Case, rows: Iterable[Disclosure]) -> Iterator[Finding]:
    yield from _loaded_urls(case.app.sensitive_urls)
    subject = case.app.subject
    # Nothing can be held against a policy that was not read.
    if subject is None or not case.policy.sentences or _names(case, data_type_of(subject.category)):
        return
    trackers: dict[str, list[Flow]] = {}
    for flow in case.flows:
        seen = flow.leaves and not flow.handover and within(flow.data_type, "activity")
        if seen and flow.recipient and flow.party == "third" and flow.recipient_kind in _TRACKERS:
            trackers.setdefault(flow.recipient, []).append(flow)
    for name, flows in trackers.items():
        yield _tracked(case, subject, name, flows)


def _names(case: Case, data_type: str) -> bool:
    return any(
        within(practice.data_type, data_type) or within(data_type, practice.data_type)
        for practice in case.policy.practices
    )


def _tracked(case: Case, subject: AppSubject, name: str, flows: list[Flow]) -> Finding:
    """The subject is a guess, so the finding is at most weak."""
    data_type = data_type_of(subject.category)
    label = case.ontology.label(data_type)
    chance = f"probability {subject.probability:.2f}, " if subject.probability is not None else ""
    return Finding(
        id=finding_id(CHECK, data_type, name),
        check=CHECK,
        severity="note" if subject.confidence == "low" else "weak",
        title=f"{name} sees activity in an app about {subject.about}",
        verdict="omitted",
        data_type=data_type,
        party="third",
        recipient=name,
        confidence=subject.confidence,
        evidence=Grounds(
            reason=f"The app seems to be about {subject.about} ({chance}from the words "
            f"{_quoted(subject.words)}). What people do in it can reveal {label} to {name}, and "
            "the policy names no such category.",
            flows=tuple(flows),
        ),
        remedy=Remedy(
            summary=f"Keep activity from {name}, or ask for explicit consent and name the category "
            "in the policy.",
            options=(
                Option(
                    kind="add_sentence",
                    text="Ask for explicit consent, and add to the policy:",
                    snippet=f"With your consent, we share your activity in the app with {name}. "
                    f"It can reveal your {label}.",
                ),
                Option(kind="remove_sdk", text=f"Remove {name}, or turn off its usage events."),
            ),
        ),
    )


def _loaded_urls(pages: Iterable[Page]) -> Iterator[Finding]:
    groups: dict[str, list[Page]] = {}
    for page in sorted(pages, key=lambda page: -page.probability):
        groups.setdefault(data_type_of(page.category), []).append(page)
    for data_type, (best, *others) in groups.items():
        more = f" Further such addresses: {len(others)}." if others else ""
        plain = [page.url for page in (best, *others) if page.url.lower().startswith("http:")]
        unencrypted = f" Anyone on the network can see a visit to {plain[0]}." if plain else ""
        subject = best.category.replace("_", " ")
        yield Finding(
            id=finding_id(URL_CHECK, data_type),
            check=URL_CHECK,
            severity="note",
            title=f"The app loads addresses about {subject}",
            data_type=data_type,
            confidence="medium" if best.probability >= 0.75 else "low",
            evidence=Grounds(
                reason=f"{best.url} seems to be about {subject} (probability "
                f"{best.probability:.2f}, from the words {_quoted(best.words)}).{more}{unencrypted}"
            ),
            remedy=Remedy(summary="Load these over HTTPS, and keep trackers off their pages."),
        )


def _quoted(words: Iterable[str]) -> str:
    return listed(f"“{word}”" for word in words)
