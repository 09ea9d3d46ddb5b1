"""The hooks and test items of a run that checks chains."""

from collections.abc import Generator, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from policycheck import api
from policycheck.config import Config
from policycheck.model.chain import ChainFinding, ChainReport
from policycheck.pytest_plugin.attempt import attempt
from policycheck.pytest_plugin.items import InputsItem, Item, judge
from policycheck.pytest_plugin.settings import report_files
from policycheck.report import render
from policycheck.report.text import plain
from policycheck.runtime.files import check_output, format_of, write_file

INPUTS_ITEM = "nodes-were-read"
_WIDTH = 96


class ChainRun:
    """Checks each chain once, and adds its results to the collected tests."""

    def __init__(
        self, config: pytest.Config, settings: Config, files: dict[str, Path], *, alone: bool
    ) -> None:
        """`alone` means that no scan writes reports too."""
        self._config, self._settings, self._files = config, settings, files
        self._tagged = len(files) > 1 or not alone

    @cached_property
    def results(self) -> dict[str, ChainReport | str]:
        """Each chain's report, or the reason why there is none."""
        return {name: attempt(self._check, name, file) for name, file in self._files.items()}

    def _check(self, name: str, file: Path) -> ChainReport:
        report = api.check_chain(file, config=self._settings)
        for path in report_files(self._config, name if self._tagged else ""):
            # A scan's SARIF and Markdown have no counterpart here.
            if not self._tagged or format_of(path) not in ("sarif", "markdown"):
                check_output(path, [file])
                write_file(path, render(report, format_of(path)))
        return report

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        collected = yield
        if isinstance(collector, pytest.Session) and collected.passed:
            for chain, result in self.results.items():
                name = f"policycheck-chain[{chain}]"
                collected.result.append(
                    Chain.from_parent(collector, name=name, nodeid=name, result=result)
                )
        return collected

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        if "chain_report" in metafunc.fixturenames and len(self._files) > 1:
            metafunc.parametrize("chain_report", list(self._files), indirect=True)

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if "results" in vars(self):
            terminalreporter.section("policycheck chain")
            for name, result in self.results.items():
                text = result if isinstance(result, str) else result.summary
                terminalreporter.line(plain(f"{name}: {text.removeprefix('policycheck: ')}"))


class Chain(pytest.Collector):
    """One item for the inputs, one for each violation, and one for each check that found none."""

    def __init__(self, *, result: ChainReport | str, **node: Any) -> None:
        super().__init__(**node)
        self.result = result

    def collect(self) -> Iterator[pytest.Item]:
        yield InputsItem.from_parent(self, name=INPUTS_ITEM, result=self.result, notes=())
        if isinstance(self.result, str):
            return
        violations = [finding for finding in self.result.findings if finding.severity != "note"]
        for check in self.result.checks:
            found = {finding.id: finding for finding in violations if finding.check == check.id}
            for name in sorted(found) or [check.id]:
                yield ChainItem.from_parent(
                    self, name=name, report=self.result, finding=found.get(name)
                )


class ChainItem(Item):
    def __init__(self, *, report: ChainReport, finding: ChainFinding | None, **node: Any) -> None:
        super().__init__(**node)
        self.report = report
        self.finding = finding
        if finding:
            self.extra_keyword_matches.add(finding.severity)

    def runtest(self) -> None:
        if self.finding:
            judge(self, self.finding, self.report.fail_on, self._details)

    def _details(self) -> str:
        from policycheck.report.terminal.chain import finding_view
        from policycheck.report.terminal.parts import to_text

        assert self.finding
        view = finding_view(self.finding, self.report, self.config.get_verbosity() > 0)
        return to_text([view], color=False, width=_WIDTH)
