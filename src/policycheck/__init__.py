"""Check what an Android app sends, and to whom, against its privacy policy.

PYTEST_DONT_REWRITE: without this, pytest warns where it starts after this package is imported.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from policycheck.errors import InputError
from policycheck.version import __version__ as __version__

if TYPE_CHECKING:
    from policycheck.api import check_chain, classify_page, diff, inspect_app, read_policy, scan
    from policycheck.checks.report import ScanReport
    from policycheck.config import Config
    from policycheck.config.search import load_config
    from policycheck.model.app import AppReport
    from policycheck.model.chain import ChainReport
    from policycheck.policy.report import PolicyReport

__all__ = [
    "AppReport",
    "ChainReport",
    "Config",
    "InputError",
    "PolicyReport",
    "ScanReport",
    "check_chain",
    "classify_page",
    "diff",
    "inspect_app",
    "load_config",
    "read_policy",
    "scan",
]

# pytest imports this package in every run, so each name is loaded on first use.
_MODULES = {
    "AppReport": "model.app",
    "ChainReport": "model.chain",
    "Config": "config",
    "PolicyReport": "policy.report",
    "ScanReport": "checks.report",
    "check_chain": "api",
    "classify_page": "api",
    "diff": "api",
    "inspect_app": "api",
    "load_config": "config.search",
    "read_policy": "api",
    "scan": "api",
}
_PACKAGES = ("pages", "report")


def __getattr__(name: str) -> Any:
    if name in _PACKAGES:
        return import_module(f"{__name__}.{name}")
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
