"""Reads a HAR file, as browsers, mitmproxy, Charles and Proxyman write it."""

import json
import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlencode, urlsplit

from policycheck.errors import InputError
from policycheck.model.prose import count
from policycheck.runtime.decoding import decode
from policycheck.traffic.bodies.field import as_bytes
from policycheck.traffic.cookies import lasting_cookies, moment, outlasts
from policycheck.traffic.har_bodies import RecordedBody, is_stand_in, recover
from policycheck.traffic.recording import Connection, Headers, Message, Page, Recording
from policycheck.traffic.unread import Cause, Unread, gap

_SCHEMES = {"http": "http", "ws": "http", "https": "https", "wss": "https"}
_SIZE = re.compile(r"([0-9]{1,15})(?:\.0+)?")
_PAGE_LENGTH = 300_000
Json = dict[str, Any]


def read_har(data: bytes) -> Recording:
    log = _object(_load(data), "log")
    if not isinstance(log.get("entries"), list):
        raise InputError("this JSON file is not a HAR file: it has no log.entries list")
    titles = {_text(page, "id"): _text(page, "title") for page in _objects(log, "pages")}
    page_urls: dict[str, str] = {}
    recording = Recording()
    damaged = []
    for number, entry in enumerate(log["entries"], 1):
        try:
            _read_entry(entry, f"entry {number}", titles, page_urls, recording)
        except ValueError:
            damaged.append(number)
    if not recording.links:
        raise InputError("the HAR file holds no request with a valid URL; record it again")
    if damaged:
        lost = f"{count(len(damaged), 'entry', 'entries')} without a valid URL"
        recording.gaps.append(gap(f"{lost}, from entry {damaged[0]} on.", "Export the file again."))
    # Some proxies list a tunnel as well as the requests that they found in it.
    opened = {link.host for link in recording.links if link.protocol == "https"}
    recording.links -= {Connection(host, "tls", True, unread=True) for host in opened}
    recording.unread = [tunnel for tunnel in recording.unread if tunnel.host not in opened]
    return recording


def _load(data: bytes) -> object:
    try:
        return json.loads(decode(data), strict=False)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        # Not chained: the cause holds the whole recording.
        raise InputError(f"the HAR file is cut short or is not valid JSON, at {place}") from None
    except (RecursionError, ValueError):
        raise InputError("the HAR file nests too deeply, or holds too long a number") from None


def _read_entry(
    entry: object, place: str, titles: dict[str, str], page_urls: dict[str, str], into: Recording
) -> None:
    request, response = _object(entry, "request"), _object(entry, "response")
    url = _text(request, "url").strip()
    tunnel = _text(request, "method").upper() == "CONNECT"
    parts = urlsplit(f"https://{url}" if tunnel and "//" not in url else url)
    if parts.scheme and parts.scheme not in _SCHEMES:
        return  # data:, blob: and extensions' own pages never reach the network.
    if not parts.hostname or not parts.scheme:
        raise ValueError
    if response.get("_error") == "net::ERR_BLOCKED_BY_CLIENT":
        return  # A blocker stopped it before it was sent.
    host, protocol = parts.hostname, _SCHEMES[parts.scheme]
    if tunnel:
        into.links.add(Connection(host, "tls", True, unread=True))
        status = response.get("status")
        if not (isinstance(status, int) and status >= 400):
            into.unread.append(Unread(place, host, Cause.ENCRYPTED))
        return
    into.links.add(Connection(host, protocol, protocol == "https"))
    if not parts.query and (query := _pairs(request, "queryString")):
        url = f"{url}?{urlencode(query, errors='replace')}"
    message = Message(place, host, url, _headers(request), scheme=parts.scheme)
    message.body, message.fault = _body(request, message)
    now = moment(_text(entry, "startedDateTime"))
    cookies = [*_objects(request, "cookies"), *_objects(response, "cookies")]
    lasting = {_text(c, "name") for c in cookies if outlasts(_text(c, "expires"), now)}
    message.lasting_cookies = frozenset(lasting | lasting_cookies(_headers(response), now))
    reference = _text(entry, "pageref")
    message.from_page = page_urls.get(reference)
    if _loads_page(entry, message):
        title = titles.get(reference, "") if reference not in page_urls else ""
        message.page = Page(None if "://" in title else title or None, _html(response))
        if reference and response.get("status") not in (301, 302, 303, 307, 308):
            page_urls.setdefault(reference, url)
    socket = "wss" if protocol == "https" else "ws"
    into.messages += [message, *_socket_messages(entry, place, host, socket)]


def _headers(owner: Json) -> Headers:
    # HTTP/2's pseudo-headers repeat the URL.
    headers = [(name.lower(), value) for name, value in _pairs(owner, "headers") if name[:1] != ":"]
    names = {name for name, _ in headers}
    if "method" in owner and "cookie" not in names and (cookies := _pairs(owner, "cookies")):
        headers.append(("cookie", "; ".join(map("=".join, cookies))))
    if "content-type" not in names and (kind := _text(_object(owner, "postData"), "mimeType")):
        headers.append(("content-type", kind))
    return headers


def _body(request: Json, message: Message) -> RecordedBody:
    posted, size = _object(request, "postData"), _size(request, message)
    if text := _text(posted, "text"):
        base64 = "base64" in (posted.get("encoding"), posted.get("_encoding"))
        return recover(text, base64, size, packed=bool(message.header("content-encoding")))
    params = _objects(posted, "params")
    if any(_text(param, "fileName") for param in params):
        return RecordedBody(b"".join(map(_form_part, params)) + b"--part--")
    if pairs := _pairs(posted, "params"):
        lost = any(is_stand_in(value) for _, value in pairs)
        return RecordedBody(
            urlencode(pairs, errors="replace").encode(), Cause.MISSING if lost else None
        )
    return RecordedBody(b"", Cause.MISSING if _had_body(request, message, size) else None)


def _size(request: Json, message: Message) -> int | None:
    """Return the length of the body as it was sent, where the file gives it."""
    for size in (message.header("content-length").strip(), _text(request, "bodySize")):
        if whole := _SIZE.fullmatch(size):
            return int(whole[1])
    return None


def _had_body(request: Json, message: Message, size: int | None) -> bool:
    if size or "chunked" in message.header("transfer-encoding").lower():
        return True
    sends = _text(request, "method").upper() in ("POST", "PUT", "PATCH")
    unknown = bool(message.header("content-type")) or "bodySize" in request
    return sends and size is None and unknown


def _form_part(param: Json) -> bytes:
    name, value = _text(param, "name"), _text(param, "value")
    head = f'--part\r\nContent-Disposition: form-data; name="{name}"'
    if _text(param, "fileName"):
        head += f'; filename="file"\r\nContent-Type: {_text(param, "contentType")}'
    return as_bytes(f"{head}\r\n\r\n") + recover(value, False).data + b"\r\n"


def _loads_page(entry: object, message: Message) -> bool:
    if kind := _text(entry, "_resourceType") or message.header("sec-fetch-dest"):
        return kind == "document"
    response = _object(entry, "response")
    served = _text(_object(response, "content"), "mimeType") or dict(_headers(response)).get(
        "content-type", ""
    )
    status = response.get("status")
    if not served and _text(_object(entry, "request"), "method") == "GET":
        served = message.header("accept") if message.headers else "html"  # No reply was recorded.
    return "html" in served and not (isinstance(status, int) and status >= 400)


def _html(response: Json) -> str | None:
    content = _object(response, "content")
    text = _text(content, "text")[:_PAGE_LENGTH]
    data = recover(text, content.get("encoding") == "base64").data
    return data.decode(errors="replace") or None


def _socket_messages(entry: object, place: str, host: str, scheme: str) -> Iterator[Message]:
    part = "WebSocket message"
    upgraded = _object(entry, "response").get("status") == 101
    if upgraded and isinstance(entry, dict) and "_webSocketMessages" not in entry:
        yield Message(place, host, part=part, fault=Cause.MISSING)
    for frame in _objects(entry, "_webSocketMessages"):
        if frame.get("type") == "send":
            body = recover(_text(frame, "data"), frame.get("opcode") == 2)
            yield Message(place, host, body=body.data, part=part, fault=body.fault, scheme=scheme)


def _object(owner: object, key: str) -> Json:
    value = owner.get(key) if isinstance(owner, dict) else None
    return value if isinstance(value, dict) else {}


def _objects(owner: object, key: str) -> list[Json]:
    value = owner.get(key) if isinstance(owner, dict) else None
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def _text(owner: object, key: str) -> str:
    value = owner.get(key) if isinstance(owner, dict) else None
    return str(value) if isinstance(value, str | int | float) else ""


def _pairs(owner: object, key: str) -> list[tuple[str, str]]:
    return [(_text(item, "name"), _text(item, "value")) for item in _objects(owner, key)]
