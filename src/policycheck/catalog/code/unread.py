"""How an app runs code that is not in its file: in a web view, or by loading it."""

import re

from pydantic import Field

from policycheck.catalog.code.apis import Apis, ApiTable
from policycheck.catalog.loader import Catalog, Rule
from policycheck.catalog.ontology import DataTypeId


class Grant(Rule):
    """A call or a callback that lets a page have data."""

    api: Apis = ()
    override: Apis = ()
    by: int = 0
    """The parameter that says what is allowed, or through which a callback answers."""
    types: tuple[DataTypeId, ...]
    constants: dict[str, DataTypeId | None] = Field(default_factory=dict)
    """By their beginning. Where any is found, they replace `types`."""
    needs: dict[DataTypeId, str] = Field(default_factory=dict)
    """The permission without which the app cannot grant a type."""
    first_only: bool = False


class Loader(Rule):
    """A call that loads the code which its first parameter names."""

    api: Apis
    flags: int | None = None
    """The parameter that must have the bit `flag`."""
    flag: int = 0
    if_downloaded: bool = False


class UnreadRule(Rule):
    """An entry of `rules/unread.yaml`. docs/rules.md explains the keys."""

    enables_scripts: Apis = ()
    loads: Apis = ()
    shows: Apis = ()
    bridges: Apis = ()
    callable_marks: tuple[str, ...] = ()
    dispatchers: Apis = ()
    script_addresses: tuple[str, ...] = ()
    local_addresses: tuple[str, ...] = ()
    frameworks: tuple[str, ...] = ()
    opens: Apis = ()
    fills: Apis = ()
    closes: Apis = ()
    side_pages: tuple[re.Pattern[str], ...] = ()
    home_pages: tuple[re.Pattern[str], ...] = ()
    browser_marks: tuple[str, ...] = ()
    grant: Grant | None = None
    loader: Loader | None = None
    downloads: Apis = ()
    own_code: Apis = ()
    same_code: Apis = ()
    system_code: tuple[str, ...] = ()
    installer_marks: tuple[str, ...] = ()


class UnreadCode:
    """Get one with `catalog.view(UnreadCode)`."""

    def __init__(self, catalog: Catalog) -> None:
        rules = catalog.entries("unread", UnreadRule)

        def table(key: str) -> ApiTable[str]:
            return ApiTable((getattr(rule, key), key) for rule in rules)

        def texts(key: str) -> tuple[str, ...]:
            return tuple(text for rule in rules for text in getattr(rule, key))

        self.enables_scripts, self.bridges = table("enables_scripts"), table("bridges")
        self.loads, self.shows = table("loads"), table("shows")
        self.callable_marks = frozenset(texts("callable_marks"))
        self.dispatchers = table("dispatchers")
        self.script_addresses = texts("script_addresses")
        self.local_addresses = texts("local_addresses")
        self.frameworks, self.browser_marks = texts("frameworks"), texts("browser_marks")
        self.opens, self.fills, self.closes = table("opens"), table("fills"), table("closes")
        words = "|".join(f"(?:{each.pattern})" for rule in rules for each in rule.side_pages)
        self.side_page = re.compile(rf"(?<![a-z])(?:{words})(?![a-z])", re.IGNORECASE)
        self.home_pages = [each for rule in rules for each in rule.home_pages]
        self.grants = [rule.grant for rule in rules if rule.grant]
        self.loaders = [rule.loader for rule in rules if rule.loader]
        self.downloads = table("downloads")
        self.own_code, self.same_code = table("own_code"), table("same_code")
        self.system_code, self.installer_marks = texts("system_code"), texts("installer_marks")
