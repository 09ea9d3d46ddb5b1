"""Reads and checks `policycheck.toml` or `[tool.policycheck]`."""

import re
import tomllib
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    StringConstraints,
    ValidationError,
    model_validator,
)

from policycheck.config import Accept, Config
from policycheck.config.typed_paths import typed_path
from policycheck.errors import InputError, suggestion
from policycheck.runtime.files import read_file
from policycheck.runtime.sites import is_url

_PATHS = ("app", "mapping", "source", "data_safety", "traffic", "baseline")
# pydantic's messages speak of Python's types; these speak of TOML's.
_EXPECTED = {
    "missing": "is required",
    "string_too_short": "must not be empty",
    "string_type": "must be text in quotes",
    "tuple_type": "must be a list",
    "dict_type": "must be a table",
    "model_type": "must be a table",
}
_BACKSLASHES = (
    "between double quotes a backslash starts an escape; "
    "write a path with / instead, or put it in single quotes"
)
_BAD_ESCAPE = re.compile(r"Unescaped '\\'|Invalid hex value|Escaped character")


def _listed(value: object) -> object:
    return value if isinstance(value, list) else [value]


def _host(text: str) -> str:
    """Take the host from `https://API.example.com/v1` or `*.example.com`."""
    host = (urlsplit(text if "//" in text else f"//{text}").hostname or "").strip("*.")
    if not re.fullmatch(r"[\w.:-]+", host):
        raise ValueError(f'{text!r} is not one host name; write a list, as ["a.com", "b.com"]')
    return host


def _package(text: str) -> str:
    if not re.fullmatch(r"[\w.$]+", package := text.rstrip("*.")):
        raise ValueError(f'{text!r} is not one package name, as "com.example"')
    return package


def _location(text: object) -> object:
    """TOML reads `"app\\build"` without complaint, as "app", a backspace and "uild"."""
    if isinstance(text, str) and re.search(r"[\b\t\n\f\r\x1b]", text.rstrip()):
        raise ValueError(_BACKSLASHES)
    return text


def _day(value: object) -> date:
    try:
        return date.fromisoformat(str(value).strip()[:10])
    except ValueError:
        raise ValueError(f"write the date as YYYY-MM-DD, not {value}") from None


_ANY_CASE = BeforeValidator(lambda word: word.strip().lower() if isinstance(word, str) else word)
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Day = Annotated[date, BeforeValidator(_day)]
Texts = Annotated[tuple[Text, ...], BeforeValidator(_listed)]
Location = Annotated[Text, BeforeValidator(_location)]
Locations = Annotated[tuple[Location, ...], BeforeValidator(_listed)]
Hosts = Annotated[tuple[Annotated[Text, AfterValidator(_host)], ...], BeforeValidator(_listed)]


class TomlTable(BaseModel):
    model_config = ConfigDict(alias_generator=lambda name: name.replace("_", "-"))

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, table: Any) -> Any:
        known = _keys(cls)
        for key in table if isinstance(table, dict) else ():
            if key not in known:
                misplaced = cls in (AcceptTable, _Variant) and key in _keys(_File)
                hint = "; move it above the first table" if misplaced else suggestion(key, known)
                raise ValueError(
                    f"unknown key {key!r}{hint or '; the keys are ' + ', '.join(known)}"
                )
        return table


def _keys(table: type[TomlTable]) -> list[str]:
    return [field.alias or name for name, field in table.model_fields.items()]


class AcceptTable(TomlTable):
    finding: Text | None = None
    gap: Text | None = None
    reason: Text
    expires: Day | None = None

    @model_validator(mode="after")
    def _has_one_target(self) -> Self:
        if (self.finding is None) == (self.gap is None):
            raise ValueError("give either 'finding' (an id) or 'gap' (a kind or id)")
        return self

    def entry(self) -> Accept:
        target = self.gap or self.finding or ""
        return Accept("gap" if self.gap else "finding", target, self.reason, self.expires)


class _Variant(TomlTable):
    app: Location | None = None
    policy: Locations = ()
    mapping: Location | None = None
    source: Location | None = None
    data_safety: Location | None = None
    traffic: Location | None = None
    baseline: Location | None = None
    fail_on: Annotated[Literal["strong", "weak", "never"], _ANY_CASE] = "strong"
    for_children: bool | None = None
    before_consent: bool = False
    client: Text | None = None
    auditor: Text | None = None
    scope: Text | None = None
    audit_date: Day | None = None
    own_hosts: Hosts = ()
    own_packages: Annotated[
        tuple[Annotated[Text, AfterValidator(_package)], ...], BeforeValidator(_listed)
    ] = ()
    rules: Locations = ()
    chains: Locations = ()
    device_data: dict[Text, Text] = {}
    test_values: dict[Text, Texts] = {}
    raise_notes: dict[Text, Annotated[Literal["weak", "strong"], _ANY_CASE]] = {}
    accept: Annotated[tuple[AcceptTable, ...], BeforeValidator(_listed)] = ()
    render: bool = False
    cache: bool = True


class _File(_Variant):
    variants: dict[Text, _Variant] = {}


def read_config(path: Path) -> Config:
    try:
        settings = _File.model_validate(_table(path))
    except ValidationError as error:
        raise InputError(f"{path}: {describe(error)}") from error
    base = _apply(settings, Config(file=path), path.parent)
    shared = len(settings.variants) > 1
    inherited = replace(base, accept=tuple(replace(a, shared=shared) for a in base.accept))
    variants = {name: _apply(v, inherited, path.parent) for name, v in settings.variants.items()}
    return replace(base, variants=variants)


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_file(path).decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise InputError(
            f"{path}: not UTF-8 text, which TOML requires; save it as UTF-8"
        ) from error
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        hint = f"; {_BACKSLASHES}" if _BAD_ESCAPE.match(str(error)) else ""
        raise InputError(f"{path}: not valid TOML: {error}{hint}") from error


def _table(path: Path) -> object:
    document = read_toml(path)
    tool = document.get("tool")
    if isinstance(tool, dict) and "policycheck" in tool:
        stray = [key for key in document if key in _keys(_File)]
        if stray:
            raise InputError(f"{path}: {stray[0]!r} stands outside [tool.policycheck]")
        return tool["policycheck"]
    if path.name == "pyproject.toml":
        raise InputError(f"{path}: has no [tool.policycheck] table")
    return document


def describe(error: ValidationError) -> str:
    problem = error.errors()[0]
    steps = (f" entry {s + 1}" if isinstance(s, int) else f".{s}" for s in problem["loc"])
    place = re.sub(r"(entry \d+)\.", r"\1: ", "".join(steps).lstrip("."))
    if problem["type"] in _EXPECTED:
        return f"{place} {_EXPECTED[problem['type']]}".lstrip()
    cause = problem["msg"].removeprefix("Value error, ")
    if cause.startswith("Input should"):
        return f"{place} {cause.removeprefix('Input ')}, not {problem['input']!r}"
    return f"{place}: {cause}" if place else cause


def _apply(table: _Variant, base: Config, folder: Path) -> Config:
    """Lists and tables add to those of `base`; the policy and single values replace its own."""

    def locate(text: str) -> Path:
        return folder / typed_path(text)

    given = {name: getattr(table, name) for name in table.model_fields_set - {"variants"}}
    given |= {name: locate(given[name]) for name in _PATHS if name in given}
    if table.policy:
        given["policy"] = tuple(p if is_url(p) else str(locate(p)) for p in table.policy)
    given |= {
        "own_hosts": base.own_hosts + table.own_hosts,
        "own_packages": base.own_packages + table.own_packages,
        "rules": (*base.rules, *map(locate, table.rules)),
        "chains": (*base.chains, *map(locate, table.chains)),
        "device_data": {**base.device_data, **table.device_data},
        "test_values": {**base.test_values, **table.test_values},
        "raise_notes": {**base.raise_notes, **table.raise_notes},
        "accept": (*base.accept, *(one.entry() for one in table.accept)),
    }
    return replace(base, **given)
