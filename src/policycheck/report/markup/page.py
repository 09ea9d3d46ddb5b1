"""Fills a template. Every value is escaped and freed of control characters."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from policycheck.model import prose
from policycheck.policy import quoting
from policycheck.report import text
from policycheck.report.content import audit, wording

_REPORT = Path(__file__).parents[1]


def page(template: str, **values: object) -> str:
    """Render a template of `templates/`, or of `NAME/templates/` in the report package."""
    return environment().get_template(template).render(values) + "\n"


@cache
def environment() -> Environment:
    """Templates get the modules `words`, `audit` and `quoting`, `count`, and the filters below."""
    env = Environment(
        loader=FileSystemLoader([_REPORT / "templates", *sorted(_REPORT.glob("*/templates"))]),
        autoescape=True,
        finalize=_finalize,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    env.globals.update(words=wording, audit=audit, quoting=quoting, count=prose.count, asset=_asset)
    env.filters.update(capital=prose.capital, data_label=wording.data_label, lines=_lines)
    env.tests["web_address"] = lambda url: url.lower().startswith(("https://", "http://"))
    return env


def _finalize(value: object) -> object:
    if isinstance(value, str) and not isinstance(value, Markup):
        return text.plain(value)
    return "" if value is None else value


def _lines(value: str) -> Markup:
    """Keep line breaks, for a `pre` element."""
    return Markup("\n").join(map(text.plain, value.splitlines()))


def _asset(name: str) -> Markup:
    """Return a style sheet or script of ours. Unlike `include`, it compiles nothing."""
    env = environment()
    assert env.loader
    return Markup(env.loader.get_source(env, name)[0])
