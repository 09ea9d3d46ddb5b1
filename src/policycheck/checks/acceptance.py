"""Applies the findings and gaps that the configuration accepts."""

import re
from collections.abc import Iterable
from datetime import date
from typing import TypeVar

from policycheck.checks.report import ScanReport
from policycheck.config import Accept
from policycheck.model.app import AppReport
from policycheck.model.base import Gap
from policycheck.model.findings import Acceptance, Finding, StaleAcceptance
from policycheck.model.traffic import TrafficReport
from policycheck.policy.report import PolicyReport

R = TypeVar("R", AppReport, PolicyReport, TrafficReport)


class Acceptances:
    """Marks what is accepted, and remembers which entries were needed."""

    def __init__(self, entries: Iterable[Accept], today: date | None = None) -> None:
        self._entries = tuple(dict.fromkeys(entries))
        self._today = today or date.today()
        self._matched: set[Accept] = set()

    def finding(self, finding: Finding) -> Finding:
        entry = self._in_force("finding", finding.id)
        if entry is None:
            return finding
        return finding.model_copy(update={"accepted": True, "acceptance": _public(entry)})

    def gap(self, gap: Gap) -> Gap:
        entries = [self._in_force("gap", name) for name in _names(gap)]
        return gap.model_copy(update={"accepted": any(entries)})

    def has_lapsed(self, finding: Finding) -> bool:
        return any(map(self._expired, self._matching("finding", finding.id)))

    def applied(self) -> tuple[Acceptance, ...]:
        used = (entry for entry in self._entries if entry in self._matched)
        return tuple(_public(entry) for entry in used if not self._expired(entry))

    def stale(self) -> tuple[StaleAcceptance, ...]:
        stale = []
        for entry in self._entries:
            if self._expired(entry):
                message = f"{_subject(entry)} is stale: it expired on {entry.expires}."
            elif entry not in self._matched and not entry.shared:
                message = f"{_subject(entry)} is stale: it matches nothing."
            else:
                continue
            stale.append(StaleAcceptance(**dict(_public(entry)), message=message))
        return tuple(stale)

    def _in_force(self, kind: str, name: str) -> Accept | None:
        matching = self._matching(kind, name)
        self._matched.update(matching)
        return next((entry for entry in matching if not self._expired(entry)), None)

    def _matching(self, kind: str, name: str) -> list[Accept]:
        return [
            entry
            for entry in self._entries
            if entry.kind == kind
            and re.fullmatch(".*".join(map(re.escape, entry.target.split("*"))), name, re.I)
        ]

    def _expired(self, entry: Accept) -> bool:
        return entry.expires is not None and entry.expires < self._today


def with_accepted_gaps(report: R, entries: Iterable[Accept]) -> R:
    gaps = tuple(map(Acceptances(entries).gap, report.gaps))
    return report.model_copy(update={"gaps": gaps})


def unneeded(entries: Iterable[Accept], reports: Iterable[ScanReport]) -> list[str]:
    """Name the entries that several variants share and that match in none of their reports."""
    seen = {(a.kind, a.target) for r in reports for a in (*r.acceptances, *r.stale_acceptances)}
    return [
        f"{_subject(entry)} is stale: it matches nothing in any variant."
        for entry in entries
        if entry.shared and (entry.kind, entry.target) not in seen
    ]


def _names(gap: Gap) -> list[str]:
    """Its kind, its id, and what lies between: `lost:location` accepts `lost:location.precise`."""
    parts = gap.data_type.split(".") if gap.data_type else []
    typed = [f"{gap.kind}:{'.'.join(parts[:end])}" for end in range(1, len(parts) + 1)]
    # Stored configurations know the gaps that a limit of work causes as `budget`.
    return [
        gap.kind,
        *typed,
        gap.id,
        *(["budget"] if gap.cause in ("facts", "facts_per_source") else []),
    ]


def _subject(entry: Accept) -> str:
    return f"The acceptance of {entry.kind} {entry.target!r}"


def _public(entry: Accept) -> Acceptance:
    return Acceptance(
        kind=entry.kind, target=entry.target, reason=entry.reason, expires=entry.expires
    )
