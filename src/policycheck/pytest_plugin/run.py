"""The hooks of a run that asked for a check."""

from collections.abc import Generator
from functools import cached_property
from typing import TYPE_CHECKING, Any

import pytest

from policycheck import api
from policycheck.config import Config
from policycheck.errors import InputError
from policycheck.pytest_plugin.attempt import attempt
from policycheck.pytest_plugin.settings import NO_VARIANT, report_files, scans
from policycheck.runtime.files import format_of, shown, write_file

if TYPE_CHECKING:
    from policycheck.checks.report import ScanReport

_SHARED = "policycheck"


class Run:
    """Scans each variant once, and adds its results to the collected tests."""

    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._from_controller = getattr(config, "workerinput", {}).get(_SHARED)
        try:
            self._scans = {} if self._from_controller else scans(config)
        except InputError as error:
            raise pytest.UsageError(f"policycheck: {error}") from error

    @cached_property
    def results(self) -> dict[str, "ScanReport | str"]:
        """Each variant's report, or the reason why there is none."""
        if not self._from_controller:
            return {name: attempt(self._scan, name, one) for name, one in self._scans.items()}
        from policycheck.checks.report import ScanReport

        return {
            name: text if failed else ScanReport.model_validate_json(text)
            for name, failed, text in self._from_controller["results"]
        }

    @cached_property
    def unneeded(self) -> list[str]:
        """Acceptances that all variants share and that none needs, which no one scan can know."""
        if self._from_controller:
            return list(self._from_controller["unneeded"])
        reports = [report for report in self.results.values() if not isinstance(report, str)]
        if self._config.option.policycheck_variant or len(reports) < len(self.results):
            return []
        from policycheck.checks.acceptance import unneeded

        return unneeded(next(iter(self._scans.values())).accept, reports)

    def result(self, variant: str | None) -> "ScanReport | str":
        if variant is None and len(self.results) > 1:
            return "with several variants, name privacy_report among the test's arguments"
        return next(iter(self.results.values())) if variant is None else self.results[variant]

    def _scan(self, variant: str, settings: Config) -> "ScanReport":
        report = api.scan(config=settings)
        for path in report_files(self._config, variant):
            from policycheck.report import render

            write_file(path, render(report, format_of(path)))
        return report

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        """Under xdist, the controller scans and hands the results to each worker."""
        results = [
            (name, True, one) if isinstance(one, str) else (name, False, one.model_dump_json())
            for name, one in self.results.items()
        ]
        node.workerinput[_SHARED] = {"results": results, "unneeded": self.unneeded}

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        collected = yield
        if isinstance(collector, pytest.Session) and collected.passed:
            unneeded = self.unneeded  # This scans, before the slower imports below.
            from policycheck.pytest_plugin.items import Scan

            for variant, result in self.results.items():
                name = f"policycheck[{variant}]" if variant else "policycheck"
                collected.result.append(
                    Scan.from_parent(
                        collector, name=name, nodeid=name, result=result, notes=unneeded
                    )
                )
                unneeded = []
        return collected

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        if "privacy_report" in metafunc.fixturenames and NO_VARIANT not in self.results:
            metafunc.parametrize("privacy_report", list(self.results), indirect=True)

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if "results" not in vars(self):  # Nothing was collected, so nothing was scanned.
            return
        from policycheck.report.text import plain

        terminalreporter.section("policycheck")
        for variant, result in self.results.items():
            prefix = f"{variant}: " if variant else ""
            if isinstance(result, str):
                terminalreporter.line(plain(prefix + result.removeprefix("policycheck: ")))
                continue
            terminalreporter.line(plain(f"{prefix}{result.app.file}: {result.summary}"))
            for path in report_files(self._config, variant):
                terminalreporter.line(f"{prefix}report: {shown(path)}")
