"""Notes on data that the app handles without being seen to send it to a company."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from policycheck.checks.scan.case import Case
from policycheck.checks.scan.disclosures import CHECKS
from policycheck.checks.scan.remedies import policy_option
from policycheck.model.findings import Disclosure, Finding, Grounds, Remedy, Route


class _Wording(NamedTuple):
    title: str
    meaning: str
    advice: str


_WORDING: dict[Route, _Wording] = {
    "bridge": _Wording(
        "The app passes {data} to code that was not read",
        "Whether it leaves the device from there is unknown.",
        "Find out whether that code sends it. If it does, disclose it.",
    ),
    "user": _Wording(
        "The user can hand {data} to another app",
        "The user picks where it goes, so this is not collection by the developer.",
        "Nothing is required. A sentence that describes the feature helps readers.",
    ),
    "own_device": _Wording(
        "The app passes {data} to the user's own device",
        "It goes over a local link, so this is not collection by the developer.",
        "Nothing is required. A sentence that describes the feature helps readers.",
    ),
    "access": _Wording(
        "The app reads {data}; no way out was found",
        "No path was found by which it leaves the app.",
        "If it stays on the device, the policy can say so. If the app does not need it, stop "
        "reading it.",
    ),
}
_LOST = _Wording(
    "The app reads {data}; the data was not followed to its end",
    "Whether it leaves the app is unknown.",
    "Find out whether the app sends it. If it does, disclose it.",
)


def find(case: Case, rows: Iterable[Disclosure]) -> Iterator[Finding]:
    for row in rows:
        if row.route == "sent" or row.verdict in (None, "clear"):
            continue
        words = _LOST if row.route == "access" and row.flows[0].lost else _WORDING[row.route]
        # The verdict's own reason speaks of collecting, which a handover is not.
        handed = row.route in ("user", "own_device")
        said = "The policy does not clearly describe this." if handed else row.reason
        yield Finding(
            id=row.id,
            check=CHECKS[row.route],
            severity="note",
            title=words.title.format(data=row.data_label),
            verdict=row.verdict,
            data_type=row.data_type,
            party=row.party,
            recipient=row.recipient,
            confidence=row.confidence,
            evidence=Grounds(reason=f"{said} {words.meaning}", flows=row.flows, quotes=row.quotes),
            remedy=Remedy(
                summary=words.advice,
                options=(policy_option(case, row),) if row.route == "bridge" else (),
            ),
        )
