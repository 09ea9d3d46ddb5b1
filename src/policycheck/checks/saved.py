"""Opens the JSON reports that users keep."""

import json
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from policycheck.errors import InputError
from policycheck.model.base import Frozen
from policycheck.model.findings import SCHEMA_VERSION
from policycheck.runtime.files import read_file

M = TypeVar("M", bound=Frozen)


def read_json(path: Path) -> dict[str, Any]:
    try:
        report = json.loads(read_file(path))
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: not a JSON report; write one with --format json") from error
    if not isinstance(report, dict):
        raise InputError(f"{path}: not the report of one app or policy")
    version = report.get("schema_version")
    if isinstance(version, int) and version > SCHEMA_VERSION:
        raise InputError(f"{path}: written by a later policycheck (schema {version}); upgrade")
    return report


def validated(model: type[M], report: dict[str, Any], path: Path) -> M:
    try:
        return model.model_validate(report)
    except ValidationError as error:
        problem = error.errors()[0]
        place = ".".join(map(str, problem["loc"]))
        raise InputError(f"{path}: the report is damaged: {place}: {problem['msg']}") from error
