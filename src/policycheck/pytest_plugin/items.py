"""The test items of one scan."""

import warnings
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import pytest

from policycheck.checks.report import ScanReport
from policycheck.model.chain import ChainReport
from policycheck.model.findings import Disclosure, FailOn, Finding
from policycheck.pytest_plugin.warning import PrivacyWarning
from policycheck.report.content import wording
from policycheck.report.text import plain

INPUTS_ITEM = "app-and-policy-were-read"
_WIDTH = 96


class Scan(pytest.Collector):
    """One item for the inputs, one for each data type and recipient, one for each other fault."""

    def __init__(self, *, result: ScanReport | str, notes: Sequence[str], **node: Any) -> None:
        super().__init__(**node)
        self.result = result
        self.notes = notes

    def collect(self) -> Iterator[pytest.Item]:
        yield InputsItem.from_parent(self, name=INPUTS_ITEM, result=self.result, notes=self.notes)
        if isinstance(self.result, str):
            return
        rows = {row.id: row for row in self.result.disclosures}
        findings = {finding.id: finding for finding in self.result.findings}
        violations = {name for name, finding in findings.items() if finding.severity != "note"}
        for name in sorted(rows.keys() | violations):
            yield FindingItem.from_parent(
                self, name=name, report=self.result, row=rows.get(name), finding=findings.get(name)
            )


class Item(pytest.Item):
    def __init__(self, **node: Any) -> None:
        super().__init__(**node)
        self.add_marker("policycheck")
        # `fail-on` alone decides what fails, even in a project that turns warnings into errors.
        category = f"{PrivacyWarning.__module__}.{PrivacyWarning.__name__}"
        self.add_marker(pytest.mark.filterwarnings(f"always::{category}"))

    def reportinfo(self) -> tuple[Path, int, str]:
        # pytest would turn the dots of a heading that ends the node id into "::".
        scan = self.nodeid.partition("::")[0]
        return self.path / scan, 0, f"{scan}: {self.name}"

    def caution(self, message: str) -> None:
        warnings.warn_explicit(PrivacyWarning(plain(message)), None, "policycheck", 0)


class InputsItem(Item):
    """Fails unless the app and the policy were read whole, or their gaps are accepted."""

    def __init__(
        self, *, result: ScanReport | ChainReport | str, notes: Sequence[str], **node: Any
    ) -> None:
        super().__init__(**node)
        self.result = result
        self.notes = notes

    def runtest(self) -> None:
        if isinstance(self.result, str):
            pytest.fail(plain(self.result), pytrace=False)
        for message in (*(stale.message for stale in self.result.stale_acceptances), *self.notes):
            self.caution(message)
        if gaps := [gap for gap in self.result.gaps if not gap.accepted]:
            from policycheck.report.terminal.parts import gap_list, to_text

            details = to_text(gap_list(gaps, self.result.labels), color=False, width=_WIDTH)
            headline = plain(f"Part of the app or policy was not read: {gaps[0].id}")
            pytest.fail(f"{headline}\n{details}", pytrace=False)


def judge(item: Item, finding: Finding, fail_on: FailOn, details: Callable[[], str]) -> None:
    """Fail the item for a violation, or expect its failure, or only warn."""
    if standing := wording.standing(finding):
        pytest.xfail(plain(standing))
    headline = f"{finding.severity} violation ({finding.verdict or finding.check})"
    if finding.fails(fail_on):
        pytest.fail(f"{headline}: {plain(finding.title)}\n\n{details()}", pytrace=False)
    item.caution(f"{headline}: {finding.title}. {finding.evidence.reason} [{finding.id}]")


class FindingItem(Item):
    """One data type and recipient, or one finding of another check."""

    def __init__(
        self, *, report: ScanReport, row: Disclosure | None, finding: Finding | None, **node: Any
    ) -> None:
        super().__init__(**node)
        self.report = report
        self.row = row
        self.finding = finding
        if finding:
            self.extra_keyword_matches.add(finding.severity)

    def runtest(self) -> None:
        finding = self.finding
        if self.row and self.row.verdict is None:
            pytest.skip(self.row.reason)
        if self.row and finding is None and wording.verdict_word(self.row) == "unverified":
            pytest.skip(plain(f"Recipient unverified. {self.row.reason}"))
        if finding is not None and finding.severity != "note":
            judge(self, finding, self.report.fail_on, lambda: self._details(finding))

    def _details(self, finding: Finding) -> str:
        from policycheck.report.terminal.parts import to_text
        from policycheck.report.terminal.scan import finding_view

        full = self.config.get_verbosity() > 0
        return to_text([finding_view(finding, self.report, full)], color=False, width=_WIDTH)
