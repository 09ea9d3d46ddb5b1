"""Peels a request down to its fields, through its encodings, and notes what it could not read."""

import binascii
import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from itertools import pairwise
from urllib.parse import parse_qsl, unquote

from policycheck.catalog.traffic import TrafficRules, plain_name
from policycheck.traffic.bodies import protobuf, uploads
from policycheck.traffic.bodies.compression import Unpacked, unpack, unpack_unsigned
from policycheck.traffic.bodies.field import BodyField, as_bytes, as_text, key_parts
from policycheck.traffic.unread import Cause

MAX_EXPANDED = 8 * 2**20
"""Bytes that the layers of one request may add up to, beyond its own size."""
MAX_EXPANDED_IN_ALL = 256 * 2**20
MAX_LAYERS = 10
_HEARTBEAT = 4
"""Binary content of up to this many bytes only keeps a connection alive."""
_LONGEST_HASH = 128
_SMALLEST_FILE = 48

_DECODER = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=str, strict=False)
_JSON_START = re.compile(r'\{\s*"|\[\s*["{\[\d-]')
_FORM = re.compile(r"[\w.$%\[\]-]{1,100}=(?!=*$)")
_URL = re.compile(r"[a-z][a-z0-9+.-]{1,20}://[^/?#\s]*+([^?#\s]*+)(?:\?([^#]*+))?#?+(\S*+)")
_BASE64 = re.compile(r"[A-Za-z0-9+/_ -]{12,}={0,2}")
_ESCAPE = re.compile(r"%[0-9a-fA-F]{2}")
_XML_FIELD = re.compile(
    r'<(?:\w{1,30}:)?([\w.-]{1,60})(?: [^<>]{0,300})?>([^<]+)|\s([\w-]{1,60})="([^"<]*)"'
)
_PART_NAME = re.compile(rb'\bname="?([^";\r\n]{0,100})')
_PART_TYPE = re.compile(rb"content-type: *([\w.+/-]+)", re.I)
_PART_FILE = re.compile(rb'filename="?[^"\r\n]')
_BOUNDARY = re.compile(rb"^(--[^\r\n]{1,200}?)[ \t]*\r?\ncontent-", re.I | re.M)
_DATA_URL = re.compile(r"data:[\w.+/;=-]{0,100};base64,")
_TEXT_FILE = re.compile(r"BEGIN:|%PDF-", re.I)
_NOISE = re.compile(r"(?=.*\d)(?=.*[a-z])(?=.*[A-Z])|[0-9a-fA-F]{129}")
_RAW_BYTES = re.compile("[\x00-\x08\udc80-\udcff]")
_PRINTABLE = re.compile(rb"[\x20-\x7e]{6,}")
_URL_SAFE = str.maketrans("-_ ", "+/+")
_WRAPPERS = frozenset({"value", "values", "stringvalue", "doublevalue", "integervalue", "fields"})
"""Keys that only wrap the value of the key above them."""


class Peeler:
    """Peels requests, within a budget for each and for all."""

    def __init__(self, rules: TrafficRules) -> None:
        self.faults: set[Cause] = set()
        """Why parts of the current request were not read."""
        self._rules = rules
        self._room = MAX_EXPANDED
        self._room_in_all = MAX_EXPANDED_IN_ALL

    def start_request(self) -> None:
        self.faults = set()
        self._room = min(MAX_EXPANDED, self._room_in_all)

    def labelled(self, data: bytes, content_type: str, at: BodyField) -> Iterator[BodyField]:
        """Peel a body or a part. Its label counts where the content does not say otherwise."""
        declared = uploads.by_label(content_type, self._rules)
        if declared and not data.startswith(b'{"'):
            yield at._replace(upload=uploads.by_content(data, self._rules, declared))
        else:
            yield from self.binary(data, at)

    def binary(self, data: bytes, at: BodyField) -> Iterator[BodyField]:
        if (fields := self._decoded(data, at)) is not None:
            yield from fields
            return
        if len(data) > _HEARTBEAT and any(data):
            self.faults.add(Cause.UNDECODABLE)
        yield from self._strings(data, at)

    def _decoded(self, data: bytes, at: BodyField) -> Iterator[BodyField] | None:
        """Return the fields of data in any known format, or else None."""
        if len(at.layers) > MAX_LAYERS:
            self.faults.add(Cause.TOO_LARGE)
            return iter(())
        if found := unpack(data, self._room + 1):
            return self._unpacked(found, at)
        if data.startswith(b"PK\x03\x04"):
            return self._archive(data, at.under("zip"))
        if upload := uploads.by_content(data, self._rules):
            return iter([at._replace(upload=upload)])
        if boundary := _BOUNDARY.search(data, 0, 600):
            return self._multipart(data, boundary[1], at.under("multipart"))
        text = as_text(data)
        if text is None and (messages := protobuf.grpc_messages(data)) is not None:
            return (x for message in messages for x in self.binary(message, at.under("gRPC")))
        if text is None and (found := unpack_unsigned(data, self._room + 1)):
            return self._unpacked(found, at)
        if (text is None or text.startswith("\n")) and (items := protobuf.parse(data)):
            return self._message(items, at.under("protobuf"))
        # Text may have a few accents in an old encoding, or end as a C string does.
        if text is None and (text := as_text(data.rstrip(b"\0"), min(len(data) // 16, 32))) is None:
            return None
        return self.text(text.strip().lstrip("\ufeff"), at)

    def _strings(self, data: bytes, at: BodyField) -> Iterator[BodyField]:
        """Most binary formats keep strings as they are."""
        inner = BodyField((), "", (*at.layers, "binary"))
        for string in _PRINTABLE.findall(data):
            yield from self.text(string.decode(), inner)

    def _unpacked(self, found: Unpacked, at: BodyField) -> Iterator[BodyField]:
        too_large = len(found.data) > self._room
        spent = min(len(found.data), self._room)
        self._room -= spent
        self._room_in_all -= spent
        if too_large:
            self.faults.add(Cause.TOO_LARGE)
        elif not found.whole:
            self.faults.add(Cause.CUT if found.data else Cause.UNDECODABLE)
        return self.binary(found.data, at.under(found.name))

    def _archive(self, data: bytes, at: BodyField) -> Iterator[BodyField]:
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                if upload := uploads.by_members(archive.namelist(), self._rules):
                    yield at._replace(layers=at.layers[:-1], upload=upload)
                    return
                for member in archive.infolist():
                    # zipfile unpacks other methods with no limit.
                    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                        raise NotImplementedError
                    with archive.open(member) as file:
                        found = Unpacked("file", file.read(self._room + 1), True)
                    yield from self._unpacked(found, at)
        except (zipfile.BadZipFile, zlib.error, RuntimeError, ValueError, EOFError, OverflowError):
            self.faults.add(Cause.UNDECODABLE)

    def _message(self, items: list[protobuf.Item], at: BodyField) -> Iterator[BodyField]:
        for field, data in protobuf.leaves(items, at):
            if data is None:
                yield field
            elif len(data) < _SMALLEST_FILE and (text := as_text(data)) is not None:
                yield from self.text(text, field)
            elif (fields := self._decoded(data, field)) is not None:
                yield from fields
            else:
                yield from self._strings(data, field)
                if len(data) > _LONGEST_HASH // 2:
                    yield field._replace(opaque=len(data))

    def _multipart(self, data: bytes, boundary: bytes, at: BodyField) -> Iterator[BodyField]:
        pieces = data.split(boundary)[1:]
        if not pieces[-1].startswith(b"--"):
            self.faults.add(Cause.CUT)
        parts = [[*re.split(rb"\r?\n\r?\n", part, maxsplit=1), b""] for part in pieces]
        names = [_PART_NAME.search(part[0]) for part in parts]
        keys = [key_parts(name[1].decode(errors="replace")) if name else () for name in names]
        neighbours = {plain_name(key[-1]) for key in keys if key}
        for key, (head, rest, *_) in zip(keys, parts, strict=True):
            content, is_file = rest.removesuffix(b"\r\n"), _PART_FILE.search(head)
            label = found[1].decode() if (found := _PART_TYPE.search(head)) else ""
            if is_file and not content and not uploads.by_label(label, self._rules):
                self.faults.add(Cause.MISSING)  # Browsers leave files out of what they export.
            elif content or is_file:
                yield from self.labelled(content, label, BodyField(key, "", at.layers, neighbours))

    def text(self, text: str, at: BodyField) -> Iterator[BodyField]:
        if len(text) < 7:
            yield at.holding(text)
        elif len(at.layers) > MAX_LAYERS:
            self.faults.add(Cause.TOO_LARGE)
        elif inline := _DATA_URL.match(text):
            yield from self.text(text[inline.end() :], at)
        elif _TEXT_FILE.match(text) and (upload := uploads.by_content(as_bytes(text), self._rules)):
            yield at._replace(upload=upload)
        elif url := _URL.fullmatch(text):
            yield at.holding(text)
            yield from self.url(url[1], url[2] or "", url[3], at.under("URL"))
        elif _FORM.match(text) and ("&" in text or not _JSON_START.search(text, 0, 12)):
            yield from self.form(text, at.under("form"))
        elif start := _JSON_START.search(text, 0, 200):
            yield from self._json(text, start.start(), at)
        elif text.startswith("<") and text.endswith(">"):
            pairs = [(a or c, b.strip() or d) for a, b, c, d in _XML_FIELD.findall(text)]
            yield from self.pairs(pairs, at.under("XML"))
        elif _ESCAPE.search(text):
            yield from self.text(unquote(text), at.under("percent-encoding"))
        else:
            yield at.holding(text)
            yield from self._base64(text, at)

    def url(self, path: str, query: str, fragment: str, at: BodyField) -> Iterator[BodyField]:
        for segment in filter(None, path.split("/")):
            yield from self.text(segment, BodyField((), "", at.layers))
        for part in filter(None, (query, fragment)):
            yield from self.form(part, BodyField((), "", at.layers))

    def form(self, text: str, at: BodyField) -> Iterator[BodyField]:
        pairs = parse_qsl(text, keep_blank_values=True, errors="surrogateescape")
        # A bare value, or base64 with its padding, looks like a name with no value.
        return self.pairs([(k, v) if v.strip("=") else ("", k) for k, v in pairs], at)

    def pairs(self, pairs: list[tuple[str, str]], at: BodyField) -> Iterator[BodyField]:
        named = [(key_parts(key), value) for key, value in pairs]
        neighbours = {plain_name(keys[-1]) for keys, _ in named if keys}
        for keys, value in named:
            inner = BodyField((*at.keys, *keys) if keys else (), "", at.layers, neighbours)
            if _RAW_BYTES.search(value) and (fields := self._decoded(as_bytes(value), inner)):
                yield from fields
            elif value:
                yield from self.text(value, inner)

    def _json(self, text: str, start: int, at: BodyField) -> Iterator[BodyField]:
        """Read one JSON value, or one on each line. Text around them is a field too."""
        done = 0
        for _ in range(100_000):
            try:
                value, end = _DECODER.raw_decode(text, start)
            except (ValueError, RecursionError):
                break
            if text[done:start].strip():
                yield BodyField((), text[done:start], at.layers)
            yield from self._tree(value, at.under("JSON"))
            done = end
            if not (following := _JSON_START.search(text, end, end + 200)):
                break
            start = following.start()
        if rest := text[done:].strip():
            yield BodyField(() if done else at.keys, rest, at.layers, at.neighbours)
            # JSON that was cut short still shows most of its fields.
            loose = re.findall(r'"([^"\\]{1,60})" ?: ?"?([^",{}\[\]]{1,500})', rest)
            yield from self.pairs(loose, at.under("JSON"))

    def _tree(self, root: object, at: BodyField) -> Iterator[BodyField]:
        stack = [(root, at.keys, at.neighbours)]
        while stack:
            node, keys, neighbours = stack.pop()
            if isinstance(node, str):
                yield from self.text(node, BodyField(keys, "", at.layers, neighbours))
            elif isinstance(node, list):
                for pair in pairwise(node) if len(node) == 2 or not keys else ():
                    if all(isinstance(x, str) and "." in x[:5] for x in pair):
                        # Maybe a position.
                        yield BodyField(keys, ",".join(pair), at.layers, neighbours)
                stack += [(item, keys, neighbours) for item in reversed(node)]
            elif isinstance(node, dict):
                label = node.get("key") or node.get("name")
                if isinstance(label, str) and "value" in node and len(node) <= 3:
                    node = {label: node["value"]}
                parts = {key: key_parts(key) for key in node}
                names = {plain_name(found[-1]) for found in parts.values() if found}
                for key, value in reversed(node.items()):
                    if "@" in key or len(key) > 15:
                        yield BodyField(
                            (), key, at.layers
                        )  # Objects are also keyed by identifiers.
                    if keys and key.lower() in _WRAPPERS:
                        stack.append((value, keys, neighbours))
                    else:
                        stack.append((value, (*keys[-3:], *parts[key]), names))

    def _base64(self, text: str, at: BodyField) -> Iterator[BodyField]:
        # A JSON web token is three pieces of base64, and "Basic" comes before one.
        pieces = text.removeprefix("Basic ").removeprefix("Bearer ").replace("\r\n", "")
        for piece in pieces.replace("\n", "").split(".") if pieces.count(".") in (0, 2) else ():
            if not _BASE64.fullmatch(piece):
                continue
            try:
                data = binascii.a2b_base64(piece.translate(_URL_SAFE) + "==")
            except binascii.Error:
                continue
            inner = at.under("base64")
            # Any identifier decodes, but to noise, and short noise can pass for some format.
            telling = len(data) >= _SMALLEST_FILE or not (at.keys or at.layers) or unpack(data, 64)
            readable = _is_readable(data)
            if (telling or readable) and (fields := self._decoded(data, inner)) is not None:
                yield from fields
            elif readable:
                yield from self._strings(data, inner)
            elif "." not in text and _is_ciphertext(piece, named=bool(at.keys)):
                yield inner._replace(opaque=len(piece))


def _is_ciphertext(text: str, named: bool) -> bool:
    """Whether base64 or hex is too long for an identifier or a hash, and is no prose."""
    long = len(text) > (_LONGEST_HASH if named else 42)
    return long and text.count(" ") < len(text) / 12 and bool(_NOISE.match(text[:200]))


def _is_readable(data: bytes) -> bool:
    """Whether decoded bytes are text or hold some."""
    start = data[:2000]
    if start.isascii() and as_text(start) is not None:
        return True
    return sum(len(run) for run in _PRINTABLE.findall(start) if len(run) > 11) > len(start) / 4
