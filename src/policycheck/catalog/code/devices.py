"""Which data type a Bluetooth UUID, an MQTT topic or a Wear path carries."""

import re
from collections.abc import Mapping
from copy import copy

from policycheck.catalog.loader import Catalog, Rule
from policycheck.catalog.ontology import DataTypeId

UNTYPED = "device_data"
"""The data type of what a device sends, where nothing tells what it is."""

_BLUETOOTH_BASE = "-0000-1000-8000-00805f9b34fb"
_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_SHORT_UUID = re.compile(r"(?:0x|0000)?([0-9a-f]{4})")


class DeviceData(Rule):
    """An entry of `rules/devices.yaml`."""

    type: DataTypeId | None
    """Null for data that is not personal."""
    characteristics: tuple[str, ...] = ()
    services: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    """Words of a topic or path; `heart rate` also matches `heart_rate` and `heartRate`."""


def full_uuid(text: str) -> str | None:
    """Write a UUID of 16 or 128 bits in full, in lower case. None if the text is neither."""
    text = text.lower()
    if short := _SHORT_UUID.fullmatch(text):
        return f"0000{short[1]}{_BLUETOOTH_BASE}"
    return text if _UUID.fullmatch(text) else None


def topic_matches(pattern: str, topic: str) -> bool:
    """Whether an MQTT filter, with its `+` and `#` wildcards, covers a topic."""
    wild = re.escape(pattern).replace(r"\+", "[^/]*").replace(r"/\#", "(/.*)?")
    return re.fullmatch(wild.replace(r"\#", ".*"), topic) is not None


class Devices:
    """Get one with `catalog.view(Devices)`."""

    def __init__(self, catalog: Catalog) -> None:
        entries = catalog.entries("devices", DeviceData)
        self.characteristics = {full_uuid(u): e.type for e in entries for u in e.characteristics}
        self.services = {full_uuid(u): e.type for e in entries for u in e.services}
        self._words = {word.replace(" ", ""): e.type for e in entries for word in e.words}
        self._topics: dict[str, str] = {}

    def extended(self, types: Mapping[str, str]) -> "Devices":
        """Add the user's own UUIDs and topic filters."""
        result = copy(self)
        uuids = {uuid: data_type for key, data_type in types.items() if (uuid := full_uuid(key))}
        result.characteristics = self.characteristics | uuids
        result._topics = {key: data_type for key, data_type in types.items() if not full_uuid(key)}
        return result

    def classify_topic(self, topic: str) -> str | None:
        """A data type; UNTYPED if the topic does not tell; None if it is not personal."""
        for pattern, data_type in self._topics.items():
            if topic_matches(pattern, topic):
                return data_type
        words = [word.lower() for word in re.findall(r"[A-Z]?[a-z]+\d?|[A-Z]+\d?", topic)]
        # The last level of a topic is the most specific, and two words say more than one.
        for end in range(len(words), 0, -1):
            for phrase in ("".join(words[max(end - 2, 0) : end]), words[end - 1]):
                if phrase in self._words:
                    return self._words[phrase]
        return UNTYPED
