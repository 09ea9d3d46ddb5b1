"""Puts each conversation of a capture back in order."""

import ipaddress
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import dpkt

from policycheck.traffic.captures.frames import DAMAGE, LinkFrame
from policycheck.traffic.captures.links import (
    LINK_TYPES,
    LOCAL_LINK_TYPES,
    EncryptedFrameError,
    Fragments,
    innermost_ip,
)
from policycheck.traffic.captures.tls import is_tls
from policycheck.traffic.unread import Cause

MAX_STREAM = 32 * 2**20
"""Bytes kept of what one connection sent in the clear."""
_REPLY_BYTES = 2**20
_HELLO_BYTES = 2**15
_IP_ETHERTYPES = (dpkt.ethernet.ETH_TYPE_IP, dpkt.ethernet.ETH_TYPE_IP6)
_CONTROL_PROTOCOLS = frozenset({0, 1, 2, 58, 59, 89, 103, 112})
"""ICMP, IGMP and routing, which carry nothing of an app's."""


class End(NamedTuple):
    address: bytes
    port: int

    @property
    def ip(self) -> ipaddress.IPv4Address | ipaddress.IPv6Address:
        return ipaddress.ip_address(self.address)


class Stretch(NamedTuple):
    """Bytes that arrived without a hole, and the offset at which each packet's share starts."""

    data: bytes
    offsets: list[int]
    packets: list[int]

    def packet(self, offset: int) -> int:
        return self.packets[bisect_right(self.offsets, offset) - 1]

    def place(self, offset: int = 0) -> str:
        return f"packet {self.packet(offset)}"


@dataclass(slots=True, repr=False)
class Side:
    """What one end sent."""

    end: End
    origin: int | None = None
    segments: list[tuple[int, int, bytes]] = field(default_factory=list)
    room: int = MAX_STREAM
    overflowed: bool = False
    shortened: bool = False
    """A packet was recorded only in part."""
    acknowledged: int = 0
    """How far the other end says that it has received."""

    def add(self, sequence: int, packet: int, data: bytes) -> None:
        if self.origin is None:
            self.origin = sequence
        if not self.segments and is_tls(data):
            self.room = _HELLO_BYTES
        elif not self.segments and data.startswith(b"HTTP/1."):
            self.room = _REPLY_BYTES
        self.keep(self._position(sequence), packet, data)

    def keep(self, position: int, packet: int, data: bytes) -> None:
        if self.room > 0:
            self.segments.append((position, packet, data))
            self.room -= len(data)
        else:
            self.overflowed = True

    def acknowledge(self, sequence: int) -> None:
        if self.origin is not None:
            self.acknowledged = max(self.acknowledged, self._position(sequence))

    def lacks_its_end(self) -> bool:
        """Whether more was received than the capture holds. Closing counts as one byte."""
        ends = (start + len(data) for start, _, data in self.segments)
        return self.acknowledged > max(ends, default=2**31) + 1

    def _position(self, sequence: int) -> int:
        # Sequence numbers wrap, and an earlier segment may arrive later.
        return (sequence - (self.origin or 0) + 2**31) % 2**32

    def runs(self) -> list[Stretch]:
        found: list[tuple[bytearray, list[int], list[int]]] = []
        end = -1
        for start, packet, data in sorted(self.segments):
            if start > end:
                found.append((bytearray(), [], []))
                end = start
            if fresh := data[end - start :]:
                joined, offsets, packets = found[-1]
                offsets.append(len(joined))
                packets.append(packet)
                joined += fresh
                end += len(fresh)
        return [Stretch(bytes(data), offsets, packets) for data, offsets, packets in found]


@dataclass(slots=True, repr=False)
class Conversation:
    tcp: bool
    first: Side
    """The end that was seen first, or that opened the connection if `opened`."""
    second: Side
    packet: int
    time: float
    opened: int | None = None
    """The opening sequence number, if the capture holds it."""


def _is_shortened(ip: Any) -> bool:
    if isinstance(ip, dpkt.ip.IP):
        return bool(ip.len > len(ip))
    return bool(ip.plen > len(ip.data) + sum(header.length for header in ip.all_extension_headers))


class Packets:
    """The conversations and name look-ups of one capture."""

    def __init__(self, frames: Iterator[LinkFrame]) -> None:
        self.conversations: list[Conversation] = []
        self.lookups: set[str] = set()
        self.names: dict[bytes, list[tuple[int, str]]] = {}
        """For each address, the names that led to it, with the answer's packet number."""
        self.count = 0
        self.cut_short = False
        self.damaged: list[int] = []
        self.encrypted: list[int] = []
        """Numbers of Wi-Fi frames."""
        self.unknown_links: Counter[int] = Counter()
        """How many packets have each link type that is not read."""
        self.strays: dict[tuple[bytes, Cause], int] = {}
        """The first packet to each address that could not be put in a conversation."""
        self._open: dict[tuple[bool, End, End], Conversation] = {}
        self._fragments = Fragments()
        try:
            for frame in frames:
                self.count += 1
                self._read(frame)
        except DAMAGE:
            self.cut_short = True
        for address, packet in self._fragments.incomplete():
            self.strays.setdefault((address, Cause.CUT), packet)

    def _read(self, frame: LinkFrame) -> None:
        if frame.link_type not in LINK_TYPES:
            if frame.link_type not in LOCAL_LINK_TYPES:
                self.unknown_links[frame.link_type] += 1
            return
        try:
            layer = LINK_TYPES[frame.link_type](frame.data)
            if (ip := innermost_ip(layer)) is None:
                if getattr(layer, "type", getattr(layer, "ethtype", None)) in _IP_ETHERTYPES:
                    self.damaged.append(self.count)
                return
            shortened = _is_shortened(ip)
            ip = self._fragments.whole(ip, self.count)
        except EncryptedFrameError:
            self.encrypted.append(self.count)
            return
        except (*DAMAGE, RecursionError):
            self.damaged.append(self.count)
            return
        if ip is not None and isinstance(ip.data, dpkt.tcp.TCP | dpkt.udp.UDP):
            self._add(ip, ip.data, frame.time, shortened)
        elif ip is not None and getattr(ip, "p", None) not in _CONTROL_PROTOCOLS:
            cause = Cause.CUT if shortened else Cause.UNDECODABLE
            self.strays.setdefault((ip.dst, cause), self.count)

    def _add(self, ip: Any, segment: Any, time: float, shortened: bool) -> None:
        tcp = isinstance(segment, dpkt.tcp.TCP)
        source, target = End(ip.src, segment.sport), End(ip.dst, segment.dport)
        data = bytes(segment.data)
        is_dns = 53 in (source.port, target.port) and self._look_up(data[2:] if tcp else data)
        if is_dns or source.port == 53 or (target.port == 53 and len(data) <= 2):
            return
        key = (tcp, min(source, target), max(source, target))
        talk = self._open.get(key)
        opens = tcp and segment.flags & (dpkt.tcp.TH_SYN | dpkt.tcp.TH_ACK) == dpkt.tcp.TH_SYN
        if talk is None or (opens and talk.opened != segment.seq):
            opened = segment.seq if opens else None
            talk = Conversation(tcp, Side(source), Side(target), self.count, time, opened)
            if opens:
                talk.first.origin = segment.seq + 1
            self._open[key] = talk
            self.conversations.append(talk)
        side, other = talk.first, talk.second
        if side.end != source:
            side, other = other, side
        side.shortened |= shortened
        if tcp and segment.flags & (dpkt.tcp.TH_ACK | dpkt.tcp.TH_RST) == dpkt.tcp.TH_ACK:
            other.acknowledge(segment.ack)
        if data and tcp:
            side.add(segment.seq + bool(segment.flags & dpkt.tcp.TH_SYN), self.count, data)
        elif data:
            if not side.segments and 443 in (source.port, target.port):
                side.room = _HELLO_BYTES
            side.keep(0, self.count, data)

    def _look_up(self, data: bytes) -> bool:
        """Note a DNS message. Return whether the data is one."""
        try:
            message = dpkt.dns.DNS(data)
        except DAMAGE:
            return False
        for question in message.qd:
            name = question.name.lower()
            if "." not in name or name.endswith((".arpa", ".local")) or name[0] == "_":
                continue
            self.lookups.add(name)
            # The name asked for says who is meant; an alias names only the hosting company.
            for answer in message.an:
                if answer.type in (dpkt.dns.DNS_A, dpkt.dns.DNS_AAAA):
                    self.names.setdefault(answer.rdata, []).append((self.count, name))
        return True
