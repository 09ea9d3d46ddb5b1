"""The pytest plugin. pytest loads this module in every run, so it stays idle until asked."""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from typing import TYPE_CHECKING

import pytest

from policycheck.pytest_plugin.warning import PrivacyWarning as PrivacyWarning

if TYPE_CHECKING:
    from policycheck.checks.report import ScanReport
    from policycheck.model.chain import ChainReport

_NAME = "policycheck-run"
_CHAINS = "policycheck-chains"
_OPTIONS = {
    "app": ("APP", "the app to check: an APK, AAB, APKS, XAPK, APKM or folder of splits"),
    "config": ("FILE", "the configuration file, if it is not the nearest one"),
    "baseline": ("JSON", "an earlier report; only new findings fail"),
    "mapping": ("FILE", "R8's mapping.txt, to show the original names"),
    "source": ("DIR", "a Flutter app's project, to follow data in its Dart code"),
    "data-safety": ("CSV", "Google Play's Data safety export"),
    "traffic": ("HAR|PCAP", "a recording of the app's traffic"),
}
_REPEATABLE = {
    "policy": ("POLICY", "its privacy policy, a URL or file; repeat for further documents"),
    "variant": ("NAME", "check only this configured build variant; may be repeated"),
    "chain": ("FILE", "check a chain of apps and devices; may be repeated"),
    "report": ("FILE", "also write the report, as .json, .html, .sarif or .md; may be repeated"),
}


class _PlainImports:
    """Loads our modules from their bytecode.

    pytest rewrites the assertions in every module of a plugin's package, which for ours takes
    about as long as a scan, and in CI happens on every run.
    """

    def find_spec(self, name: str, path: Sequence[str] | None, *_: object) -> ModuleSpec | None:
        return PathFinder.find_spec(name, path) if name.startswith("policycheck.") else None


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("policycheck", "checking an Android app against its privacy policy")
    group.addoption(
        "--policycheck",
        action="store_true",
        help="check the app and policy in policycheck.toml or [tool.policycheck]",
    )
    for action, options in (("store", _OPTIONS), ("append", _REPEATABLE)):
        for name, (metavar, text) in options.items():
            group.addoption(f"--policycheck-{name}", action=action, metavar=metavar, help=text)
    group.addoption(
        "--policycheck-fail-on",
        choices=("strong", "weak", "never"),
        help="the least severity that fails (default: strong)",
    )


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "policycheck: an item that the policycheck plugin adds")
    asked = any(v for name, v in vars(config.option).items() if name.startswith("policycheck"))
    if asked and not config.getoption("help"):
        finder = _PlainImports()
        sys.meta_path.insert(0, finder)
        config.add_cleanup(lambda: sys.meta_path.remove(finder))
        _register(config)


def _register(config: pytest.Config) -> None:
    from policycheck.errors import InputError
    from policycheck.pytest_plugin.run import Run
    from policycheck.pytest_plugin.settings import chains, configured, wants_scan

    try:
        settings = configured(config).override(fail_on=config.option.policycheck_fail_on)
    except InputError as error:
        raise pytest.UsageError(f"policycheck: {error}") from error
    files = chains(config, settings)
    if scanning := not files or wants_scan(config, settings):
        config.pluginmanager.register(Run(config), _NAME)
    if files:
        from policycheck.pytest_plugin.chains import ChainRun

        run = ChainRun(config, settings, files, alone=not scanning)
        config.pluginmanager.register(run, _CHAINS)


@pytest.fixture(scope="session")
def chain_report(request: pytest.FixtureRequest) -> "ChainReport":
    """The ChainReport of the chain under check. With several, a test runs once for each."""
    run = request.config.pluginmanager.get_plugin(_CHAINS)
    if run is None:
        pytest.skip("chain_report needs --policycheck-chain, or `chains` in the configuration")
    name = getattr(request, "param", next(iter(run.results)))
    result: ChainReport | str = run.results[name]
    if isinstance(result, str):
        pytest.fail(result, pytrace=False)
    return result


@pytest.fixture(scope="session")
def privacy_report(request: pytest.FixtureRequest) -> "ScanReport":
    """The ScanReport of the app under check. With build variants, a test runs once for each."""
    run = request.config.pluginmanager.get_plugin(_NAME)
    if run is None:
        pytest.skip("privacy_report needs --policycheck, or --policycheck-app and -policy")
    result: ScanReport | str = run.result(getattr(request, "param", None))
    if isinstance(result, str):
        pytest.fail(result, pytrace=False)
    return result
