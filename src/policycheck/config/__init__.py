"""The configuration that the command, the plugin and the Python calls share."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from os import PathLike
from pathlib import Path
from typing import Any, Literal, Self

from policycheck.errors import InputError

StrPath = str | PathLike[str]

FILE_NAME = "policycheck.toml"
FAIL_ON = ("strong", "weak", "never")


@dataclass(frozen=True)
class Accept:
    """Accepts the findings whose id, or the gaps whose kind or id, matches `target`."""

    kind: Literal["finding", "gap"]
    target: str
    reason: str
    expires: date | None = None
    shared: bool = False
    """Several variants inherit it, so one in which it matches nothing does not make it stale."""


@dataclass(frozen=True)
class Config:
    """Settings for a scan. docs/configuration.md describes each."""

    app: Path | None = None
    policy: tuple[str, ...] = ()
    mapping: Path | None = None
    source: Path | None = None
    data_safety: Path | None = None
    traffic: Path | None = None
    baseline: Path | None = None
    fail_on: Literal["strong", "weak", "never"] = "strong"
    for_children: bool | None = None
    before_consent: bool = False
    client: str | None = None
    auditor: str | None = None
    scope: str | None = None
    audit_date: date | None = None
    own_hosts: tuple[str, ...] = ()
    own_packages: tuple[str, ...] = ()
    rules: tuple[Path, ...] = ()
    chains: tuple[Path, ...] = ()
    device_data: Mapping[str, str] = field(default_factory=dict)
    test_values: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    raise_notes: Mapping[str, Literal["weak", "strong"]] = field(default_factory=dict)
    accept: tuple[Accept, ...] = ()
    render: bool = False
    cache: bool = True
    variants: Mapping[str, "Config"] = field(default_factory=dict)
    file: Path | None = None
    """Where the settings were read."""

    def override(self, **options: Any) -> Self:
        """Return a copy with those options that are not None."""
        given = {name: value for name, value in options.items() if value is not None}
        if "policy" in given:
            one = isinstance(given["policy"], str | PathLike)
            given["policy"] = tuple(map(str, [given["policy"]] if one else given["policy"]))
        # An unset shell variable must not come to mean the working folder.
        for name, value in given.items():
            if value == "" or (name == "policy" and "" in value):
                raise InputError(f"the {name.replace('_', '-')} argument is empty")
        for name in given.keys() & {
            "app",
            "mapping",
            "source",
            "data_safety",
            "traffic",
            "baseline",
        }:
            given[name] = Path(given[name])
        if given.get("fail_on", self.fail_on) not in FAIL_ON:
            raise InputError(f"fail-on is strong, weak or never, not {given['fail_on']!r}")
        if self.app and given.get("app", self.app).absolute() != self.app.absolute():
            given.setdefault("mapping", None)  # It would give another build the wrong names.
        return replace(self, **given)

    def variant(self, name: str) -> "Config":
        if name not in self.variants:
            known = ", ".join(self.variants) or "none"
            raise InputError(f"no variant {name!r} is configured; the variants are: {known}")
        return self.variants[name]
