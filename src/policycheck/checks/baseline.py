"""An earlier scan, whose findings no longer fail."""

import hashlib
import re
from collections.abc import Iterable
from pathlib import Path

from policycheck.checks.report import ScanReport
from policycheck.checks.saved import read_json, validated
from policycheck.errors import InputError
from policycheck.model.base import Frozen
from policycheck.model.findings import GRADING, RANK, Finding, Severity
from policycheck.policy.report import PolicyReport

_MOST_QUOTES = 2


class _Text(Frozen):
    text: str


class _Flow(Frozen):
    host: str | None = None


class _Evidence(Frozen):
    quotes: tuple[_Text, ...] = ()
    flows: tuple[_Flow, ...] = ()


class _Known(Frozen):
    id: str
    severity: Severity
    accepted: bool = False
    evidence: _Evidence = _Evidence()


class _App(Frozen):
    package: str


class _Policy(Frozen):
    sentences: tuple[_Text, ...] = ()
    digest: str | None = None
    """Stands for the sentences in a compact baseline."""


class Baseline(Frozen):
    """The few fields of a report that matter here, so that one of any release opens."""

    schema_version: int | None = None
    grading: int = 1
    app: _App | None = None
    policy: _Policy | None = None
    findings: tuple[_Known, ...]

    def is_about(self, package: str) -> bool:
        """Build variants change the end of a package name, but not its owner's part."""
        return self.app is None or self.app.package.split(".")[:2] == package.split(".")[:2]

    def has(self, finding: Finding, policy: PolicyReport, *, lapsed: bool = False) -> bool:
        """Whether it was there, and neither the app nor the policy has made it worse.

        `lapsed` says that its acceptance has expired, which the baseline must not prolong.
        """
        return any(
            RANK[known.severity] >= RANK[finding.severity]
            or self._is_regraded(known, finding, policy)
            for known in self.findings
            if (known.id == finding.id or _has_new_owner(known, finding))
            and not (lapsed and known.accepted)
        )

    def _is_regraded(self, known: _Known, finding: Finding, policy: PolicyReport) -> bool:
        """Whether stricter rules raised it: no sentence that it rested on or rests on changed."""
        if self.grading >= GRADING or known.severity == "note":
            return False
        if self.policy is None:
            return True
        if self.policy.digest == _digest(policy):
            return True
        before = _letters(s.text for s in self.policy.sentences or known.evidence.quotes)
        now = _letters(sentence.text for sentence in policy.sentences)
        denials = (quote for quote in finding.evidence.quotes if quote.role == "denies")
        return before == now or (
            all(_letters([quote.text]) in now for quote in known.evidence.quotes)
            and all(_letters([quote.text]) in before for quote in denials)
        )


def _has_new_owner(known: _Known, finding: Finding) -> bool:
    """Whether it is the same data to the same hosts, which were then taken for the developer's."""
    if known.id != f"{finding.check}:{finding.data_type}:first-party":
        return False
    hosts = {flow.host for flow in finding.evidence.flows} - {None}
    return bool(hosts) and hosts <= {flow.host for flow in known.evidence.flows}


def _letters(texts: Iterable[str]) -> str:
    """Releases may cut a policy into sentences differently."""
    return re.sub(r"\W+", "", "".join(texts))


def _digest(policy: PolicyReport) -> str:
    letters = _letters(sentence.text for sentence in policy.sentences)
    return hashlib.sha256(letters.encode(errors="replace")).hexdigest()[:16]


def compact(report: ScanReport) -> Baseline:
    """What a later scan needs of a report, in an order that does not change between builds."""

    def known(finding: Finding) -> _Known:
        denials = [quote for quote in finding.evidence.quotes if quote.role == "denies"]
        quotes = (denials or finding.evidence.quotes)[:_MOST_QUOTES]
        hosts = {
            flow.host for flow in finding.evidence.flows if flow.party == "first" and flow.host
        }
        evidence = _Evidence(
            quotes=tuple(_Text(text=quote.text) for quote in quotes if finding.severity == "weak"),
            flows=tuple(_Flow(host=host) for host in sorted(hosts)),
        )
        return _Known(
            id=finding.id, severity=finding.severity, accepted=finding.accepted, evidence=evidence
        )

    return Baseline(
        schema_version=report.schema_version,
        grading=report.grading,
        app=_App(package=report.app.package),
        policy=_Policy(digest=_digest(report.policy)),
        findings=tuple(sorted(map(known, report.findings), key=lambda one: one.id)),
    )


def read_baseline(path: Path) -> Baseline:
    report = read_json(path)
    if not isinstance(report.get("findings"), list):
        raise InputError(
            f"{path}: not a baseline; write one with `policycheck scan --format baseline`"
        )
    return validated(Baseline, report, path)
