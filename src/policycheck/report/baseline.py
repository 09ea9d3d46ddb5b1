"""A scan as a baseline to commit: one line for each finding, so that a change reads well."""

import json

from policycheck.checks.baseline import compact
from policycheck.checks.report import ScanReport


def view(report: ScanReport) -> str:
    head = compact(report).model_dump(mode="json", exclude_defaults=True)
    findings = ",".join(f"\n    {json.dumps(finding)}" for finding in head.pop("findings"))
    lines = [f"  {json.dumps(key)}: {json.dumps(value)}," for key, value in head.items()]
    return "\n".join(["{", *lines, f'  "findings": [{findings}', "  ]", "}", ""])
