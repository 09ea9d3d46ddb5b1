"""What the manifests of an app's modules declare, merged."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from policycheck.android.formats.values import Element, Reference
from policycheck.android.network_security import NetworkSecurity, read_network_security
from policycheck.android.resources import Resources

MAIN_ACTION = "android.intent.action.MAIN"

_COMPONENTS = ("activity", "activity-alias", "service", "receiver", "provider")
_PERMISSIONS = ("uses-permission", "uses-permission-sdk-23", "uses-permission-sdk-m")
_PREVIEW_SDK = 10_000
_LAST_SDK_EXPORTING_PROVIDERS = 16


@dataclass(frozen=True)
class Component:
    kind: str
    """`activity`, `service`, `receiver` or `provider`. An alias counts as its target activity."""
    name: str
    enabled: bool = True
    exported: bool = False
    permission: str | None = None
    actions: tuple[str, ...] = ()
    authorities: tuple[str, ...] = ()


@dataclass(frozen=True)
class Manifest:
    package: str
    version: str | None = None
    label: str | None = None
    min_sdk: int = 1
    target_sdk: int = 1
    permissions: frozenset[str] = frozenset()
    application: str | None = None
    other_classes: tuple[str, ...] = ()
    """Further classes that Android instantiates: instrumentation, backup agent, factory."""
    metadata: Mapping[str, str] = field(default_factory=dict)
    """Of the application and its components. A file resource gives its path."""
    components: tuple[Component, ...] = ()
    network_security: NetworkSecurity = field(default_factory=NetworkSecurity)


def read_manifest(roots: Sequence[Element], resources: Resources) -> Manifest:
    """Merge the manifests of all modules. The base comes first and wins."""
    return _ManifestReader(roots, resources).manifest()


class _ManifestReader:
    def __init__(self, roots: Sequence[Element], resources: Resources) -> None:
        self._roots = roots
        self._resources = resources
        self._package = self._text(roots[0], "package") or ""
        self._applications = [app for root in roots for app in root.find("application")]
        sdk = next(iter(roots[0].find("uses-sdk")), Element(""))
        self._min_sdk = self._level(sdk, "minSdkVersion") or 1
        self._target_sdk = self._level(sdk, "targetSdkVersion") or self._min_sdk

    def manifest(self) -> Manifest:
        base = self._roots[0]
        application = next(iter(base.find("application")), Element(""))
        others = [self._class(application, name) for name in ("backupAgent", "appComponentFactory")]
        others += [self._class(e, "name") for r in self._roots for e in r.find("instrumentation")]
        return Manifest(
            package=self._package,
            version=self._text(base, "versionName") or self._text(base, "versionCode"),
            label=self._text(application, "label"),
            min_sdk=self._min_sdk,
            target_sdk=self._target_sdk,
            permissions=frozenset(self._permissions()),
            application=self._class(application, "name"),
            other_classes=tuple(dict.fromkeys(filter(None, others))),
            metadata=self._metadata(),
            components=self._components(),
            network_security=read_network_security(
                application, self._resources, self._min_sdk, self._target_sdk
            ),
        )

    def _permissions(self) -> Iterator[str]:
        for element in (e for root in self._roots for e in root.find(*_PERMISSIONS)):
            # A permission that ends below the oldest supported Android is never granted.
            last = self._level(element, "maxSdkVersion") or _PREVIEW_SDK
            if (name := self._text(element, "name")) and last >= self._min_sdk:
                yield name

    def _metadata(self) -> dict[str, str]:
        components = [c for app in self._applications for c in app.find(*_COMPONENTS)]
        metadata: dict[str, str] = {}
        for entry in (e for o in self._applications + components for e in o.find("meta-data")):
            if name := self._text(entry, "name"):
                value = self._text(entry, "value") or self._text(entry, "resource")
                metadata.setdefault(name, value or "")
        return metadata

    def _components(self) -> tuple[Component, ...]:
        merged: dict[tuple[str, str], Component] = {}
        for element in (c for app in self._applications for c in app.find(*_COMPONENTS)):
            if component := self._component(element):
                key = component.kind, component.name
                merged[key] = _either(merged[key], component) if key in merged else component
        return tuple(merged.values())

    def _component(self, element: Element) -> Component | None:
        is_alias = element.tag == "activity-alias"
        if not (name := self._class(element, "targetActivity" if is_alias else "name")):
            return None
        filters = element.find("intent-filter")
        actions = (self._text(action, "name") for f in filters for action in f.find("action"))
        exported = bool(filters)
        permission = self._text(element, "permission")
        if element.tag == "provider":
            exported = self._target_sdk <= _LAST_SDK_EXPORTING_PROVIDERS
            permission = self._text(element, "readPermission") or permission
        return Component(
            kind=element.tag.removesuffix("-alias"),
            name=name,
            enabled=self._flag(element, "enabled", default=True),
            exported=self._flag(element, "exported", default=exported),
            permission=permission or self._text(self._applications[0], "permission"),
            actions=tuple(dict.fromkeys(filter(None, actions))),
            authorities=tuple(filter(None, (self._text(element, "authorities") or "").split(";"))),
        )

    def _text(self, element: Element, name: str) -> str | None:
        return self._resources.text(element.attributes.get(name))

    def _flag(self, element: Element, name: str, default: bool) -> bool:
        """A flag is on if it is on for any device: `@bool/` values differ by Android version."""
        value = element.attributes.get(name)
        values = self._resources.values(value.id) if isinstance(value, Reference) else [value]
        known = [str(v).lower() not in ("false", "0") for v in values if v is not None]
        return any(known) if known else default

    def _level(self, element: Element, name: str) -> int | None:
        """An API level. Previews give a code name."""
        if not (text := self._text(element, name)):
            return None
        return int(text) if text.isdecimal() and len(text) < 10 else _PREVIEW_SDK

    def _class(self, element: Element, attribute: str) -> str | None:
        name = self._text(element, attribute)
        if not name or ("." in name[1:] and not name.startswith(".")):
            return name or None
        return f"{self._package}.{name.removeprefix('.')}"


def _either(one: Component, other: Component) -> Component:
    """Join two ways into one class, such as an activity and its alias."""
    open_ways = [way.permission for way in (one, other) if way.exported]
    return Component(
        kind=one.kind,
        name=one.name,
        enabled=one.enabled or other.enabled,
        exported=bool(open_ways),
        permission=None if None in open_ways else next(iter(open_ways), one.permission),
        actions=tuple(dict.fromkeys(one.actions + other.actions)),
        authorities=tuple(dict.fromkeys(one.authorities + other.authorities)),
    )
