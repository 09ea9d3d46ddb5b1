"""What Android really gives an app, going by its permissions and API levels."""

from dataclasses import replace

from policycheck.android.manifest import Manifest
from policycheck.catalog import Catalog
from policycheck.catalog.code.endpoints import Grant
from policycheck.catalog.ontology import within
from policycheck.flows.readings import Reading, Unread

_APPROXIMATE = "location.approximate"
_LOCATIONS = ("location.precise", _APPROXIMATE)
_FINE, _COARSE = (f"android.permission.ACCESS_{kind}_LOCATION" for kind in ("FINE", "COARSE"))


def granted(readings: list[Reading], manifest: Manifest, catalog: Catalog) -> list[Reading]:
    asked = _asked_for(manifest, catalog)
    given = [
        reading
        for reading in readings
        if not _is_withheld(reading, manifest)
        if not (asked and reading.rule.granted) or reading.data_type in asked
    ]
    return _located(given, manifest.permissions)


def unseen(
    readings: list[Reading], traced: set[str], manifest: Manifest, catalog: Catalog
) -> list[Unread]:
    """The data that a permission was asked for, and of which no read was found.

    A library's converter reads every record, so such a read counts only if it led somewhere.
    """
    read = traced | {x.data_type for x in readings if not (x.by_name or x.rule.granted)}
    return [
        Unread(None, "unseen", asked)
        for asked in _asked_for(manifest, catalog)
        if not any(within(each, asked) for each in read)
    ]


def _asked_for(manifest: Manifest, catalog: Catalog) -> list[str]:
    grants = catalog.entries("grants", Grant)
    return [each.type for each in grants if not manifest.permissions.isdisjoint(each.permissions)]


def _is_withheld(reading: Reading, manifest: Manifest) -> bool:
    """Whether every device that the app installs on keeps the data from it."""
    rule = reading.rule.withheld
    if rule is None or rule.only not in (None, reading.data_type):
        return False
    guards = (component.permission for component in manifest.components if component.enabled)
    is_ordinary = {*manifest.permissions, *guards}.isdisjoint(rule.unless)
    is_recent = manifest.min_sdk >= rule.from_sdk and manifest.target_sdk >= rule.from_target_sdk
    return is_ordinary and is_recent


def _located(readings: list[Reading], permissions: frozenset[str]) -> list[Reading]:
    """The permission decides the precision, whichever provider is asked."""
    is_read = any(each.data_type in _LOCATIONS and not each.by_name for each in readings)
    kept = []
    for reading in readings:
        is_located = reading.data_type in _LOCATIONS and (reading.rule.located or reading.by_name)
        if not is_located:
            kept.append(reading)
        elif not is_read:
            continue  # These are a place's coordinates, not the user's.
        elif _FINE in permissions:
            kept.append(reading)
        elif _COARSE in permissions:
            kept.append(replace(reading, data_type=_APPROXIMATE))
    return kept
