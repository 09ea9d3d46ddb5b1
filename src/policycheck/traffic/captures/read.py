"""Turns a packet capture's conversations into the hosts contacted and the messages sent."""

import mmap
import re
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from ipaddress import ip_address
from itertools import accumulate
from urllib.parse import urlsplit

from policycheck.errors import InputError
from policycheck.model.base import Gap
from policycheck.model.prose import count
from policycheck.traffic.bodies.compression import unpack, unpack_unsigned
from policycheck.traffic.captures import tls
from policycheck.traffic.captures.frames import pcap_frames, pcapng_frames
from policycheck.traffic.captures.http import (
    HTTP2_PREFACE,
    HTTP_REQUEST,
    HTTP_RESPONSE,
    Http,
    http2_requests,
    http_messages,
)
from policycheck.traffic.captures.mqtt import MQTT_CONNECT, MqttSession
from policycheck.traffic.captures.packets import Conversation, Packets, Side, Stretch
from policycheck.traffic.captures.websocket import WebSockets
from policycheck.traffic.cookies import lasting_cookies
from policycheck.traffic.recording import Connection, Message, Page, Recording
from policycheck.traffic.unread import Cause, Unread, gap

_PAGE_BYTES = 2**19
_PROXY_GREETING = 600
"""Bytes that may precede TLS on a connection through a proxy."""
_SOCKS = (b"\x04\x01", b"\x05")
_STUN_BINDING = re.compile(rb"[\x00\x01][\x01\x11]..\x21\x12\xa4\x42", re.S)
_PRIVATE_DNS_PORT = 853
_INTERFACES = "Capture on an Ethernet, Wi-Fi, loopback or 'any' interface."
_AGAIN = "Record it again."
_MQTT_PORT = 1883
_TLS_PORTS = frozenset({443, 853, 5228, 8443, 8883})
_SCHEMES = {"MQTT login": "mqtt", "WebSocket message": "ws", "TCP data": "tcp"}
_HOUSEKEEPING_PORTS = frozenset({67, 68, 123, 137, 138, 546, 547, 1900, 5351, 5353, 5355})
"""DHCP, time, and finding neighbours on the local network."""


def read_capture(data: mmap.mmap, pcapng: bool) -> Recording:
    packets = Packets(pcapng_frames(data) if pcapng else pcap_frames(data))
    if not packets.count:
        raise InputError("the capture holds no whole packet; record it again")
    if packets.unknown_links.total() == packets.count:
        raise InputError(f"link type {min(packets.unknown_links)} cannot be read; {_INTERFACES}")
    reader = _CaptureReader(packets)
    for talk in packets.conversations:
        reader.read(talk)
    recording = reader.recording
    for (address, cause), packet in packets.strays.items():
        if not ip_address(address).is_multicast:
            recording.unread.append(Unread(f"packet {packet}", reader.host(address, packet), cause))
    recording.links |= {Connection(name, "dns") for name in packets.lookups}
    recording.gaps += _faults(packets)
    if not recording.links:
        recording.gaps.append(gap("the capture shows no connection to any host.", _AGAIN))
    return recording


def _faults(packets: Packets) -> Iterator[Gap]:
    """Say what was lost before its recipient was known."""
    if packets.cut_short:
        yield gap(f"the capture is cut short or damaged after packet {packets.count}.", _AGAIN)
    if damaged := packets.damaged:
        lost = f"{count(len(damaged), 'damaged packet')}, from packet {damaged[0]} on"
        yield gap(f"{lost}.", _AGAIN)
    if hidden := packets.encrypted:
        lost = f"{count(len(hidden), 'encrypted Wi-Fi frame')}, from packet {hidden[0]} on"
        yield gap(f"{lost}.", "Capture on the access point, or decrypt the file with airdecap-ng.")
    for link_type, number in sorted(packets.unknown_links.items()):
        yield gap(
            f"{count(number, 'packet')} of link type {link_type} cannot be read.", _INTERFACES
        )


def _roles(talk: Conversation) -> tuple[Side, Side]:
    """Return the near end, whose data we judge, and the far end."""
    first, second = talk.first, talk.second
    if first.end.ip.is_global != second.end.ip.is_global:
        return (second, first) if first.end.ip.is_global else (first, second)
    if talk.opened is not None or not talk.tcp:
        return first, second
    return (first, second) if first.end.port > second.end.port else (second, first)


class _CaptureReader:
    def __init__(self, packets: Packets) -> None:
        self.recording = Recording()
        self._names = packets.names
        self._sockets = WebSockets()

    def host(self, address: bytes, packet: int) -> str:
        """Return the name that had last led to an address."""
        answers = self._names.get(address, [(0, str(ip_address(address)))])
        return answers[max(bisect_right(answers, packet, key=lambda a: a[0]) - 1, 0)][1]

    def read(self, talk: Conversation) -> None:
        near, far = _roles(talk)
        ip = far.end.ip
        if ip.is_multicast or (not ip.is_global and ip.packed.endswith(b"\xff")):
            return
        host = self.host(far.end.address, talk.packet)
        if not talk.tcp:
            self._datagrams(near, far, host)
            return
        runs = near.runs()
        start = runs[0].data if runs else b""
        place = runs[0].place() if runs else f"packet {talk.packet}"
        lacking = len(runs) > 1 or near.shortened or near.lacks_its_end()
        if encrypted := _encrypted_part(start, far.end.port):
            host = tls.server_name(encrypted) or _tunnelled_host(start) or host
            sent = lacking or near.overflowed or tls.carries_data(encrypted)
            self._encrypted(place, host, "tls", sent and far.end.port != _PRIVATE_DNS_PORT)
            return
        before = len(self.recording.messages)
        host = self._clear(runs, far, host, talk.time)
        if near.overflowed:
            self._unread(runs[-1].place(len(runs[-1].data)), host, Cause.TOO_LARGE)
        elif lacking and not any(x.fault is Cause.CUT for x in self.recording.messages[before:]):
            self._unread(runs[0].place(len(start)) if runs else place, host, Cause.CUT)

    def _clear(self, runs: list[Stretch], far: Side, host: str, time: float) -> str:
        """Read a connection's content. Return its host, which the content may name better."""
        start = runs[0].data if runs else b""
        if MQTT_CONNECT.match(start) or (runs and far.end.port == _MQTT_PORT):
            self._mqtt(runs, host)
        elif start.startswith(HTTP2_PREFACE):
            host = self._http2(runs[0], 0, host)
            self._other(runs[1:], host)
        elif any(HTTP_REQUEST.search(run.data) for run in runs):
            host = self._http(runs, far, host, time)
        else:
            self._link(host, "tcp", None, unread=bool(runs))
            self._other(runs, host)
        return host

    def _link(self, host: str, protocol: str, encrypted: bool | None, unread: bool = False) -> None:
        self.recording.links.add(Connection(host, protocol, encrypted, unread))

    def _unread(self, place: str, host: str, cause: Cause) -> None:
        self.recording.unread.append(Unread(place, host, cause))

    def _encrypted(self, place: str, host: str, protocol: str, sent: bool) -> None:
        self._link(host, protocol, True, unread=True)
        if sent:
            self._unread(place, host, Cause.ENCRYPTED)

    def _add(self, place: str, host: str, data: bytes, part: str, fault: Cause | None) -> None:
        message = Message(place, host, body=data, part=part, fault=fault, scheme=_SCHEMES.get(part))
        self.recording.messages.append(message)

    def _other(self, runs: list[Stretch], host: str) -> None:
        """An unknown protocol may still carry JSON, or a test value."""
        for run in runs:
            self._add(run.place(), host, run.data, "TCP data", None)

    def _datagrams(self, near: Side, far: Side, host: str) -> None:
        sent = [(f"packet {n}", x) for _, n, x in near.segments if not _STUN_BINDING.match(x)]
        if not sent or {near.end.port, far.end.port} & _HOUSEKEEPING_PORTS:
            return
        place, first = sent[0]
        if tls.is_dtls(first) or far.end.port == 443:
            content = near.overflowed or not all(tls.is_greeting(data) for _, data in sent)
            self._encrypted(place, host, "tls" if tls.is_dtls(first) else "quic", content)
            return
        self._link(host, "udp", None, unread=True)
        for at, data in sent:
            self._add(at, host, data, "UDP data", None)
        if near.overflowed or near.shortened:
            self._unread(place, host, Cause.TOO_LARGE if near.overflowed else Cause.CUT)

    def _mqtt(self, runs: list[Stretch], host: str) -> None:
        session = MqttSession()
        for run in runs:
            for offset, topic, payload in session.read(run.data):
                message = Message(run.place(offset), host, body=payload, part="MQTT message")
                message.topic, message.logins, message.scheme = topic, session.logins, "mqtt"
                self.recording.messages.append(message)
        if login := "\n".join(session.logins).encode():
            self._add(runs[0].place(), host, login, "MQTT login", None)
        self.recording.subscriptions += [
            Message("", host, topic=topic, logins=session.logins) for topic in session.subscriptions
        ]
        self._link(host, "mqtt", False)
        if session.damaged:
            self._unread(runs[-1].place(len(runs[-1].data)), host, Cause.CUT)

    def _request(self, run: Stretch, request: Http, host: str) -> Message:
        url, named = _address(request, host)
        message = Message(run.place(request.offset), named, url, request.headers, request.body)
        message.fault, message.scheme = None if request.whole else Cause.CUT, "http"
        self.recording.messages.append(message)
        self._link(named, "http", False)
        return message

    def _http(self, runs: list[Stretch], far: Side, host: str, time: float) -> str:
        replies = (reply for run in far.runs() for reply in http_messages(run.data, HTTP_RESPONSE))
        for index, run in enumerate(runs):
            done = _PROXY_GREETING if index == 0 and run.data.startswith(_SOCKS) else 0
            for request in http_messages(run.data, HTTP_REQUEST):
                reply = next(replies, None)
                if request.verb == "CONNECT":
                    host = _address(request, host)[1]
                    self._link(host, "tcp", None)
                    self._add(run.place(request.end), host, request.body, "TCP data", None)
                    done = request.end + len(request.body)
                    continue
                message = self._request(run, request, host)
                host = message.host
                self._between(run, done, request.offset, host)
                if reply:
                    _note_reply(message, reply, time)
                elif request.verb == "GET" and "html" in message.header("accept"):
                    message.page = Page()
                if self._switched(run, request, message):
                    self._other(runs[index + 1 :], host)
                    return host
                done = request.end if request.framed else request.end + len(request.body)
            self._between(run, done, len(run.data), host)
        return host

    def _between(self, run: Stretch, start: int, end: int, host: str) -> None:
        """Bytes outside any request are the end of one whose start was not captured."""
        if len(stray := run.data[start:end].strip(b"\r\n\0 ")) > 1:
            self._add(run.place(start), host, stray, "TCP data", Cause.CUT)

    def _switched(self, run: Stretch, request: Http, message: Message) -> bool:
        """If the request changed the connection's protocol, read the rest in the new one."""
        upgrade = message.header("upgrade").lower()
        if upgrade == "websocket" and not HTTP_REQUEST.match(run.data, request.end):
            self._websocket(run, request.end, message.host)
        elif upgrade == "h2c" and run.data.startswith(HTTP2_PREFACE, request.end):
            self._http2(run, request.end, message.host)
        else:
            return False
        message.body = request.body if request.framed else b""
        return True

    def _http2(self, run: Stretch, start: int, host: str) -> str:
        requests, reached = http2_requests(run.data, start + len(HTTP2_PREFACE))
        for request in requests:
            host = self._request(run, request, host).host
        self._link(host, "http", False)
        if reached < len(run.data):
            self._add(run.place(reached), host, run.data[reached:], "TCP data", Cause.CUT)
        return host

    def _websocket(self, run: Stretch, start: int, host: str) -> None:
        sent = list(self._sockets.messages(run.data, start))
        if not (sent and MQTT_CONNECT.match(sent[0].data)):
            for one in sent:
                self._add(run.place(one.offset), host, one.data, "WebSocket message", one.fault)
            return
        offsets = list(accumulate((len(one.data) for one in sent[:-1]), initial=0))
        packets = [run.packet(one.offset) for one in sent]
        self._mqtt([Stretch(b"".join(one.data for one in sent), offsets, packets)], host)
        for one in sent:
            if one.fault:
                self._unread(run.place(one.offset), host, one.fault)


def _encrypted_part(start: bytes, port: int) -> bytes:
    """Return the TLS within a connection's first bytes, if there is any."""
    if tls.is_tls(start):
        return start
    proxied = start.startswith((b"CONNECT ", *_SOCKS))
    if proxied and (hello := tls.CLIENT_HELLO.search(start, 0, _PROXY_GREETING)):
        return start[hello.start() :]
    known = MQTT_CONNECT.match(start) or HTTP_REQUEST.search(start, 0, 2**16)
    # The capture began within a record.
    return start if port in _TLS_PORTS and not known and not start[:16].isascii() else b""


def _tunnelled_host(start: bytes) -> str:
    request = next(http_messages(start, HTTP_REQUEST), None) if start[:8] == b"CONNECT " else None
    return _address(request, "")[1] if request else ""


def _address(request: Http, fallback: str) -> tuple[str, str]:
    """Return a request's URL and host. One sent to a proxy names both in its first line."""
    url = request.target
    if request.verb == "CONNECT":
        url = f"https://{url}"
    elif not url.startswith("http://"):
        bracketed = f"[{fallback}]" if ":" in fallback else fallback
        named = dict(request.headers).get("host", "").strip() or bracketed
        url = f"http://{named}/{url.removeprefix('/')}"
    try:
        return url, urlsplit(url).hostname or fallback
    except ValueError:
        return f"http://unknown/{request.target.removeprefix('/')}", fallback


def _note_reply(message: Message, reply: Http, time: float) -> None:
    with suppress(OverflowError, ValueError, OSError):
        now = datetime.fromtimestamp(time, UTC)
        message.lasting_cookies = frozenset(lasting_cookies(reply.headers, now))
    if reply.verb == "200" and "html" in dict(reply.headers).get("content-type", ""):
        packed = unpack(reply.body, _PAGE_BYTES) or unpack_unsigned(reply.body, _PAGE_BYTES)
        html = packed.data if packed else reply.body
        message.page = Page(html=html.decode(errors="replace"))
