"""Turns pytest's options and the configuration file into the scans to run."""

import os
from pathlib import Path

import pytest

from policycheck.config import Config
from policycheck.config.search import find_config, load_config
from policycheck.errors import InputError
from policycheck.runtime.files import check_output, shown

NO_VARIANT = ""


def configured(config: pytest.Config) -> Config:
    option = config.option
    # An option's value can mislead pytest about its root folder, so that comes second.
    file = option.policycheck_config or find_config(config.invocation_params.dir)
    if not file and not option.policycheck_app:
        file = find_config(config.rootpath)
    return load_config(file) if file else Config()


def chains(config: pytest.Config, settings: Config) -> dict[str, Path]:
    """Return the chain files to check, by name. Asking for one app leaves configured ones out."""
    option = config.option
    files = [config.invocation_params.dir / name for name in option.policycheck_chain or ()]
    if not (files or option.policycheck_app or option.policycheck_variant):
        files = list(settings.chains)
    stems = [file.stem for file in files]
    return {f.stem if stems.count(f.stem) == 1 else shown(f.with_suffix("")): f for f in files}


def wants_scan(config: pytest.Config, settings: Config) -> bool:
    """Whether a run that checks chains also scans an app."""
    option = config.option
    if option.policycheck_app or option.policycheck_policy or option.policycheck_variant:
        return True
    everything = option.policycheck or not option.policycheck_chain
    return everything and bool(settings.app or settings.variants)


def scans(config: pytest.Config) -> dict[str, Config]:
    """Return the settings of each scan, by the name of its variant."""
    option, settings = config.option, configured(config)
    if option.policycheck_variant:
        chosen = {name: settings.variant(name) for name in option.policycheck_variant}
    elif settings.variants and not option.policycheck_app:
        chosen = dict(settings.variants)
    else:
        chosen = {NO_VARIANT: settings}
    return {name: _with_options(one, config, name) for name, one in chosen.items()}


def _with_options(settings: Config, config: pytest.Config, variant: str) -> Config:
    names = ("app", "policy", "baseline", "mapping", "source", "data_safety", "traffic", "fail_on")
    settings = settings.override(**{n: config.getoption(f"policycheck_{n}") for n in names})
    where = f"[variants.{variant}]" if variant else "policycheck.toml or [tool.policycheck]"
    for key in ("app",) if settings.data_safety else ("app", "policy"):
        if not getattr(settings, key):
            raise InputError(
                f"no {key} to check; give --policycheck-{key}, or set {key} in {where}"
            )
    if "-" in settings.policy:
        raise InputError("pytest holds standard input; give the policy as a file or URL")
    for path in report_files(config, variant):
        check_output(path, [settings.app, settings.file, *settings.policy])
    return settings


def report_files(config: pytest.Config, variant: str) -> list[Path]:
    """Where to write a scan's reports: `report.html`, or for a variant `report-free.html`."""
    paths = [config.invocation_params.dir / name for name in config.option.policycheck_report or ()]
    tag = f"-{variant.replace(os.sep, '-')}" if variant else ""
    return [path.parent / f"{path.stem}{tag}{path.suffix}" for path in paths]
