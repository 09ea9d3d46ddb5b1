"""Reads the frames of a pcap or pcapng file, each with its interface's link type."""

import mmap
import struct
from collections.abc import Iterator
from typing import Any, NamedTuple

import dpkt
from dpkt import pcapng

from policycheck.errors import InputError

DAMAGE = (dpkt.Error, struct.error, ValueError, IndexError, KeyError, AttributeError, TypeError)
"""What dpkt raises on bytes that it cannot parse."""
_BAD_HEADER = "the capture's header is damaged or cut short"
_BYTE_ORDERS = {b"\x4d\x3c\x2b\x1a": "<", b"\x1a\x2b\x3c\x4d": ">"}
_BLOCKS = {
    (pcapng.PCAPNG_BT_IDB, ">"): pcapng.InterfaceDescriptionBlock,
    (pcapng.PCAPNG_BT_IDB, "<"): pcapng.InterfaceDescriptionBlockLE,
    (pcapng.PCAPNG_BT_EPB, ">"): pcapng.EnhancedPacketBlock,
    (pcapng.PCAPNG_BT_EPB, "<"): pcapng.EnhancedPacketBlockLE,
    (pcapng.PCAPNG_BT_PB, ">"): pcapng.PacketBlock,
    (pcapng.PCAPNG_BT_PB, "<"): pcapng.PacketBlockLE,
}


class LinkFrame(NamedTuple):
    link_type: int
    time: float
    data: bytes


class _Strict:
    """A file that notices where it ends too early, which dpkt's reader does not."""

    def __init__(self, data: mmap.mmap) -> None:
        self._data = data
        self.name = "capture"

    def read(self, size: int) -> bytes:
        chunk = self._data.read(max(size, 0))
        if size < 0 or 0 < len(chunk) < size or (not chunk and size > 16):
            raise ValueError
        return chunk


def pcap_frames(data: mmap.mmap) -> Iterator[LinkFrame]:
    """Raises one of `DAMAGE` where the file breaks off."""
    try:
        reader = dpkt.pcap.Reader(_Strict(data))
    except DAMAGE:
        raise InputError(_BAD_HEADER) from None
    link_type = reader.datalink() & 0xFFFF  # The upper bits describe checksums.
    return (LinkFrame(link_type, float(time), frame) for time, frame in reader)


def pcapng_frames(data: mmap.mmap) -> Iterator[LinkFrame]:
    """Raises one of `DAMAGE` where the file breaks off.

    dpkt's own reader knows only the first interface of the first section.
    """
    if data[8:12] not in _BYTE_ORDERS:
        raise InputError(_BAD_HEADER)
    at, order = 0, "<"
    interfaces: list[tuple[int, int]] = []
    while at < len(data):
        if data[at : at + 4] == b"\n\r\r\n":
            order, interfaces = _BYTE_ORDERS[data[at + 8 : at + 12]], []
        kind, size = struct.unpack_from(f"{order}II", data, at)
        if size < 12 or at + size > len(data):
            raise ValueError
        raw, at = data[at : at + size], at + size
        if kind == pcapng.PCAPNG_BT_SPB:
            (length,) = struct.unpack_from(f"{order}I", raw, 8)
            yield LinkFrame(interfaces[0][0], 0, raw[12:-4][:length])
        elif kind == pcapng.PCAPNG_BT_IDB:
            block = _BLOCKS[kind, order](raw)
            interfaces.append((block.linktype, _ticks_a_second(block)))
        elif (kind, order) in _BLOCKS:
            block = _BLOCKS[kind, order](raw)
            link_type, ticks = interfaces[block.iface_id]
            yield LinkFrame(link_type, (block.ts_high << 32 | block.ts_low) / ticks, block.pkt_data)


def _ticks_a_second(interface: Any) -> int:
    for option in interface.opts:
        if option.code == pcapng.PCAPNG_OPT_IF_TSRESOL:
            return int((2 if option.data[0] & 0x80 else 10) ** (option.data[0] & 0x7F))
    return 10**6
