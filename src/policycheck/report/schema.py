"""The JSON Schema of a scan report. `python -m policycheck.report.schema` prints it."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from policycheck.checks.report import ScanReport
from policycheck.model.findings import SCHEMA_VERSION


class _Generator(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        """A field's title would only repeat its name."""
        return False


def schema() -> dict[str, Any]:
    """Unknown fields are allowed, so that a later release's report of this version is valid."""
    generated = ScanReport.model_json_schema(mode="serialization", schema_generator=_Generator)
    generated["properties"]["schema_version"] = {"const": SCHEMA_VERSION}
    generated["required"] = sorted({*generated["required"], "schema_version", "findings", "gaps"})
    definitions = generated.pop("$defs")
    definitions["Gap"]["required"].remove("id")  # Reports of the first release lack it.
    return {"$schema": _Generator.schema_dialect, **generated, "$defs": definitions}


if __name__ == "__main__":
    print(json.dumps(schema(), indent=2))
