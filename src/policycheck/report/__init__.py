"""Renders reports. Renderers decide nothing.

A new kind of report is one row of `VIEWS`. Its functions are imported on first use:

- `terminal`: `(report, full) -> Iterable[RenderableType]`, built with `report.terminal.parts`;
- any other format: `(report) -> str`. For HTML, `report.markup.page.page(template, **values)`
  fills a template that extends `templates/base.html.j2`.

Every model has JSON. `report.text` keeps foreign text harmless.
"""

import json
from pkgutil import resolve_name

from pydantic import BaseModel

from policycheck.errors import InputError

Report = BaseModel | tuple[BaseModel, ...]

VIEWS: dict[str, dict[str, str]] = {
    "ScanReport": {
        "terminal": "terminal.scan:view",
        "html": "html.scan:view",
        "sarif": "sarif:view",
        "markdown": "markdown:view",
        "baseline": "baseline:view",
    },
    "AppReport": {"terminal": "terminal.app:view", "html": "html.app:view"},
    "PolicyReport": {"terminal": "policy.terminal:view", "html": "policy.html:view"},
    "tuple[PolicyReport]": {
        "terminal": "policy.terminal:side_by_side",
        "html": "policy.html:side_by_side",
    },
    "PolicySelection": {
        "terminal": "policy.terminal:selected",
        "html": "policy.html:selected",
        "svg": "policy.export:svg",
        "graphml": "policy.export:graphml",
        "graph-json": "policy.export:node_link",
    },
    "ChainReport": {"terminal": "terminal.chain:view", "html": "html.chain:view"},
    "BatchReport": {
        "terminal": "terminal.batch:view",
        "html": "html.batch:view",
        "csv": "content.batch:table",
    },
    "UrlsReport": {"terminal": "pages:terminal", "html": "pages:html"},
    "DiffReport": {"terminal": "terminal.diff:view", "html": "html.diff:view"},
}


def render(
    report: Report,
    format: str,
    *,
    color: bool = False,
    width: int | None = None,
    full: bool = False,
) -> str:
    """Return the report as text that ends in a newline.

    `color`, `width` and `full` (the auditor's view) apply to the terminal format.
    """
    if format == "json":
        return json.dumps(_dump(report), indent=2) + "\n"
    views = VIEWS.get(_kind(report), {})
    if format not in views:
        known = ", ".join(sorted([*views, "json"]))
        raise InputError(f"this report has no {format!r} format; choose from {known}")
    view = resolve_name(f"{__name__}.{views[format]}")
    if format == "terminal":
        from policycheck.report.terminal.parts import to_text

        return to_text(view(report, full), color=color, width=width)
    return str(view(report))


def _kind(report: Report) -> str:
    if isinstance(report, tuple):
        return f"tuple[{type(report[0]).__name__}]"
    return type(report).__name__


def _dump(report: Report) -> object:
    if isinstance(report, tuple):
        return [_dump(one) for one in report]
    return report.model_dump(mode="json")
