"""Finds the programs among an app's assets."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial

from policycheck.android.formats.values import FormatError
from policycheck.android.package import AppPackage
from policycheck.catalog import Catalog
from policycheck.flows.addresses import host_in_url
from policycheck.flows.script.bundles import metro
from policycheck.flows.script.bundles.web.pages import Site
from policycheck.flows.script.code.program import WEB, FoundScripts, Program
from policycheck.flows.script.hermes.bundle import from_bytecode
from policycheck.flows.script.hermes.format.tables import MAGIC
from policycheck.flows.script.javascript.syntax import Script
from policycheck.flows.script.source_maps import SourceMaps

_BUNDLE = re.compile(r"assets/[^/]+\.(?:js)?bundle")
_CAPACITOR = "assets/capacitor.config.json"


def programs(
    app: AppPackage,
    catalog: Catalog,
    maps: SourceMaps | None = None,
    *,
    pages: Sequence[str] = (),
    functions: frozenset[str] = frozenset(),
) -> Iterator[FoundScripts]:
    """`pages` are those that the app's own web views show, and `functions` what they may call."""
    readers: dict[str, Callable[[], Iterable[Program]]] = {
        "react-native": partial(_react_native, app, catalog, maps),
        "cordova": partial(_hybrid, app, catalog, functions),
        WEB: lambda: [Site(app.assets, "assets", catalog).program(pages, functions)],
    }
    kinds = {gap.kind for gap in app.gaps}
    kinds |= {WEB} if pages and kinds.isdisjoint(readers) else set()
    for kind, read in readers.items():
        try:
            yield from (FoundScripts(kind, each) for each in read()) if kind in kinds else ()
        except FormatError as error:
            yield FoundScripts(kind, _unread(f"The file {error}."))
        except RecursionError:
            yield FoundScripts(kind, _unread("Its code is nested too deeply to be read."))


def _unread(reason: str) -> Program:
    return Program("javascript", {}, [], unread=[reason])


def _react_native(app: AppPackage, catalog: Catalog, maps: SourceMaps | None) -> Iterator[Program]:
    paths = list(filter(_BUNDLE.fullmatch, app.assets))
    if not paths:
        yield _unread(
            "It holds no bundle: a debug build gets its code from the developer's computer."
        )
    for path in paths:
        yield bundle(path, app.assets[path], catalog, maps)


def bundle(name: str, data: bytes, catalog: Catalog, maps: SourceMaps | None = None) -> Program:
    """Read a React Native bundle, as text or as bytecode."""
    if data.startswith(MAGIC):
        return from_bytecode(name, data, catalog, maps)
    return metro.from_text(Script(name, data), catalog, maps)


def _hybrid(app: AppPackage, catalog: Catalog, functions: frozenset[str]) -> Iterator[Program]:
    assets = app.assets
    is_capacitor = _CAPACITOR in assets or "assets/public/index.html" in assets
    root = "assets/public" if is_capacitor else "assets/www"
    start = (_capacitor_start(assets) if is_capacitor else _cordova_start(app)) or "index.html"
    if host := host_in_url(start):
        yield _unread(f"Its pages come from {host}.")
        start = "index.html"
    yield Site(assets, root, catalog).program(
        [f"{root}/{re.split('[?#]', start)[0].lstrip('/')}"], functions
    )


def _capacitor_start(assets: Mapping[str, bytes]) -> str | None:
    try:
        return str(json.loads(assets[_CAPACITOR])["server"]["url"])
    except (KeyError, TypeError, ValueError):
        return None


def _cordova_start(app: AppPackage) -> str | None:
    contents = (each for root in app.resources.xml("config") for each in root.find("content"))
    return next((str(each.attributes.get("src", "")) for each in contents), None)
