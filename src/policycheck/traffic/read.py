"""Reads one recording into a report."""

import hashlib
import mmap
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType

from policycheck.catalog import Catalog
from policycheck.catalog.code.devices import Devices
from policycheck.catalog.ontology import Ontology
from policycheck.catalog.recipients import Owner
from policycheck.errors import InputError
from policycheck.model.app import Endpoint
from policycheck.model.traffic import Contact, TrafficFormat, TrafficReport
from policycheck.runtime.files import explained
from policycheck.traffic.har import read_har
from policycheck.traffic.hosts import Hosts
from policycheck.traffic.known import KnownValues
from policycheck.traffic.observe import Observer
from policycheck.traffic.recording import Connection, Recording
from policycheck.traffic.unread import gaps_for

MAX_HAR = 500 * 2**20
MAX_CAPTURE = 2 * 2**30

_PCAP = (b"\xd4\xc3\xb2\xa1", b"\xa1\xb2\xc3\xd4", b"\x4d\x3c\xb2\xa1", b"\xa1\xb2\x3c\x4d")
_PCAPNG = b"\x0a\x0d\x0d\x0a"
_JSON_OBJECT = re.compile(rb"[\xef\xbb\xbf\xff\xfe\x00\s]*\{")


def read_traffic(
    path: str | Path,
    catalog: Catalog,
    *,
    own: Owner,
    test_values: Mapping[str, Sequence[str]] = MappingProxyType({}),
    device_data: Mapping[str, str] = MappingProxyType({}),
) -> TrafficReport:
    """Read a HAR, pcap or pcapng file.

    `test_values` maps data types to the values that were entered while recording.
    `device_data` maps the user's own MQTT topic filters to data types.
    """
    path = Path(path)
    try:
        for data_type in test_values:
            catalog.view(Ontology).check(data_type)
    except ValueError:
        # Its message would repeat the key, which is the value itself if the two were swapped.
        raise InputError("test values: each key must be a data type, such as location") from None
    with explained(path, "read"):
        try:
            kind, digest, recording = _read_file(path)
        except InputError as error:
            raise InputError(f"{path}: {error}") from None
    known = KnownValues(test_values)
    hosts = Hosts(own, catalog, known)
    observer = Observer(catalog, hosts, known, catalog.view(Devices).extended(device_data))
    observer.read(recording.messages)
    unread = [*recording.unread, *observer.unread]
    contacts = tuple(_contacts(recording.links, {one.host for one in unread}, hosts))
    topics = sorted({observer.shown_topic(message) for message in recording.subscriptions})
    gaps = (*recording.gaps, *gaps_for(unread, hosts))
    return TrafficReport(
        file=path.name,
        sha256=digest,
        format=kind,
        requests=observer.requests,
        flows=observer.flows(),
        contacts=contacts,
        inlets=tuple(Endpoint(kind="mqtt", address=topic) for topic in topics),
        exposures=observer.exposures.found(),
        notes=tuple(_notes(contacts)),
        gaps=tuple(gap.of(path.name) for gap in gaps),
    )


def _read_file(path: Path) -> tuple[TrafficFormat, str, Recording]:
    with path.open("rb") as file:
        start, size = file.read(256), path.stat().st_size
        kind = _format(start)
        limit = MAX_HAR if kind == "har" else MAX_CAPTURE
        if size > limit:
            raise InputError(
                f"larger than the limit of {limit // 2**20:,} MB; record less at a time"
            )
        if kind == "har":
            data = start + file.read(limit)
            digest, recording = hashlib.sha256(data), read_har(data)
        else:
            from policycheck.traffic.captures.read import read_capture

            with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as mapped:
                digest, recording = hashlib.sha256(mapped), read_capture(mapped, kind == "pcapng")
    return kind, digest.hexdigest(), recording


def _format(start: bytes) -> TrafficFormat:
    if start.startswith(_PCAP):
        return "pcap"
    if start.startswith(_PCAPNG):
        return "pcapng"
    if _JSON_OBJECT.match(start):
        return "har"
    if not start.strip():
        raise InputError("the file is empty")
    packed = start.startswith((b"\x1f\x8b", b"PK"))
    advice = "unpack it, or export it as HAR" if packed else "export the session as HAR"
    raise InputError(f"this is not a HAR, pcap or pcapng file; {advice}")


def _contacts(links: set[Connection], unread: set[str], hosts: Hosts) -> Iterator[Contact]:
    by_host: dict[str, list[Connection]] = defaultdict(list)
    for link in sorted(links, key=lambda link: link.host):
        by_host[hosts.shown(link.host)].append(link)
    for shown, found in sorted(by_host.items()):
        recipient = hosts.recipient(found[0].host)
        states = {link.encrypted for link in found if link.encrypted is not None or link.unread}
        yield Contact(
            host=shown,
            party=recipient.party,
            recipient=recipient.name if recipient.party == "third" else None,
            recipient_kind=recipient.kind,
            unverified=recipient.unverified,
            local=recipient.local,
            protocols=tuple(sorted({link.protocol for link in found})),
            encrypted=False if False in states else True if states == {True} else None,
            unread=any(link.unread or link.host in unread for link in found),
        )


def _notes(contacts: tuple[Contact, ...]) -> Iterator[str]:
    unread = [contact for contact in contacts if contact.unread and not contact.local]
    encrypted = [contact for contact in unread if {"tls", "quic"} & set(contact.protocols)]
    if encrypted:
        yield (
            f"Traffic to {_listed(encrypted)} is encrypted, so it shows the recipients only, not "
            "what was sent. To check its content, record a HAR file through a decrypting proxy."
        )


def _listed(contacts: list[Contact]) -> str:
    names = ", ".join(contact.host for contact in contacts[:5])
    return f"{names} and {len(contacts) - 5} more" if contacts[5:] else names
