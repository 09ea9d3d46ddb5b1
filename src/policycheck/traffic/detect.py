"""Finds the data types in one message: by test value, by field name and by shape."""

import ipaddress
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple
from urllib.parse import urlsplit

from policycheck.catalog.ontology import within
from policycheck.catalog.traffic import FieldRule, Shape, TrafficRules, plain_name
from policycheck.model.base import Confidence
from policycheck.traffic.bodies.field import BodyField
from policycheck.traffic.bodies.layers import Peeler
from policycheck.traffic.cookies import sent_cookies
from policycheck.traffic.known import KnownValues
from policycheck.traffic.recording import Message

_BLANK = re.compile(r"[0x*•#:._ -]*|\$?\{.*\}|\[\w+\]|%\w+%|__\w+__", re.I)
_SHOWN_NAME = re.compile(r"[$_]?[A-Za-z][A-Za-z_-]{0,23}\d?")
_EMAIL_IN_TEXT = re.compile(r"(?<![\w.+/:-])[\w.+-]{1,64}@[\w.-]{3,200}\w")
_LONGEST_VALUE = 2000


class Detection(NamedTuple):
    data_type: str
    confidence: Confidence
    detail: str


class Located(NamedTuple):
    part: str
    """Where in the message: "URL", "body", "header", "cookie"."""
    field: BodyField
    standard: bool = False
    """The platform put it there, not the app."""


def fields_of(message: Message, rules: TrafficRules, peeler: Peeler) -> Iterator[Located]:
    top = BodyField((), "")
    if message.url:
        url = urlsplit(message.url)
        yield from (Located("URL", x) for x in peeler.url(url.path, url.query, "", top))
    standard = rules.words["standard_headers"]
    names = {plain_name(name) for name, _ in message.headers}
    for name, value in message.headers:
        if plain_name(name) in standard and name != "authorization":
            yield Located("header", BodyField((name,), value), True)
        elif name != "cookie":
            fields = peeler.text(value, BodyField((name,), "", (), names))
            yield from (Located("header", x, plain_name(name) in standard) for x in fields)
    for name, value in sent_cookies(message.headers):
        yield from (
            Located("cookie", x) for x in peeler.text(value, BodyField(("cookie", name), ""))
        )
    if message.topic:
        yield from (Located("MQTT topic", BodyField((), part)) for part in message.topic.split("/"))
        top = BodyField(tuple(message.topic.split("/")[-2:]), "")
    if message.body or message.fault:
        fields = peeler.labelled(message.body, message.header("content-type"), top)
        yield from (Located(message.part, x) for x in fields)


class Detector:
    def __init__(self, rules: TrafficRules, known: KnownValues) -> None:
        self._rules = rules
        self._known = known
        self._telling = [shape for shape in rules.shapes.values() if shape.type]
        self._ambiguous = [shape for shape in rules.shapes.values() if shape.may_be]

    def find(self, located: Located, host: str) -> Iterator[Detection]:
        field = located.field
        if field.upload:
            artwork = not self._rules.words["artwork"].isdisjoint(map(plain_name, field.keys))
            confidence: Confidence = "low" if artwork else "medium"
            yield Detection(field.upload, confidence, self._detail(located, "an uploaded file"))
            return
        judged = None if located.standard else self._judge(field, host)
        explained = False
        for sighting in self._known.find(field.value):
            certain = sighting.certain or bool(judged and judged[0] == sighting.data_type)
            if certain or (self._names_type(field, sighting.data_type) and not judged):
                explained = True
                yield Detection(sighting.data_type, "high", self._detail(located, sighting.how))
        # The tester knows best what a value is, such as an advertising ID sent as "device_id".
        if judged and self._is_of_a_place(field, judged[0]):
            return
        if judged and not (explained and within(judged[0], "identifier")):
            yield Detection(judged[0], judged[1], self._detail(located, judged[2]))

    def doubts(self, field: BodyField, host: str) -> Iterator[str]:
        """Yield the types that a value may have, where only a test value could settle it."""
        if not field.keys and field.layers[-1:] in (("protobuf",), ("JSON",)):
            for shape in self._ambiguous:
                if shape.may_be and not self._known.has(shape.may_be):
                    yield from [shape.may_be] if has_shape(field.value, shape) else ()
        elif self._is_of_a_place(field, "location") and not self._known.has("location"):
            judged = self._judge(field, host)
            yield from ["location"] if judged and within(judged[0], "location") else ()

    def _is_of_a_place(self, field: BodyField, data_type: str) -> bool:
        names = map(plain_name, field.keys[-3:])
        return within(data_type, "location") and not self._rules.words["places"].isdisjoint(names)

    def _names_type(self, field: BodyField, data_type: str) -> bool:
        """Whether the field's name can mean this type, in some company."""
        rules = self._rules.by_name.get(plain_name(field.keys[-1]), ()) if field.keys else ()
        return any(rule.type == data_type for rule in rules)

    def _judge(self, field: BodyField, host: str) -> tuple[str, Confidence, str] | None:
        value = field.value.strip()
        rules = self._rules.by_name.get(plain_name(field.keys[-1]), ()) if field.keys else ()
        if not rules and (len(value) < 6 or value.isalpha()):
            return None
        outer = [plain_name(key) for key in field.keys[:-1]]
        if outer and outer[-1] in self._rules.words["not_the_user"]:
            return None
        short = value[:_LONGEST_VALUE]
        if rules and not self._is_placeholder(short):
            for rule in rules:
                if self._fits(rule, short, field, outer, host):
                    return rule.type, rule.confidence, "its name and shape"
        if field.keys and plain_name(field.keys[-1]) in self._rules.words["not_the_user"]:
            return None
        if len(value) < 100 or "@" in value:
            return self._by_shape(value, field)
        return None

    def _by_shape(self, value: str, field: BodyField) -> tuple[str, Confidence, str] | None:
        if "binary" in field.layers and not field.keys and len(value) < 12:
            return None  # Noise has short printable runs of every shape.
        for shape in self._telling:
            if shape.type and has_shape(value, shape):
                return shape.type, shape.confidence, "its shape"
        if "@" in value and " " in value and "binary" not in field.layers:
            email = self._rules.shapes["email"]
            if email.type and any(has_shape(x, email) for x in _EMAIL_IN_TEXT.findall(value)):
                return email.type, "low", "its shape, within text"
        return None

    def _is_placeholder(self, value: str) -> bool:
        words = self._rules.words["placeholders"]
        if value == "-1" or _BLANK.fullmatch(value):
            return True
        return len(value) < 20 and not value.isdecimal() and plain_name(value) in words

    def _fits(
        self, rule: FieldRule, value: str, field: BodyField, outer: list[str], host: str
    ) -> bool:
        if rule.hosts and not any(f".{host}".endswith(f".{name}") for name in rule.hosts):
            return False
        if not (rule.not_within.isdisjoint(outer) and rule.not_beside.isdisjoint(field.neighbours)):
            return False
        placed = bool(outer) and outer[-1] in rule.within
        if (rule.within or rule.beside) and not placed and rule.beside.isdisjoint(field.neighbours):
            return False
        if not any(has_shape(value, self._rules.shapes[name]) for name in rule.shapes):
            return False
        try:
            return rule.between is None or rule.between[0] <= float(value) <= rule.between[1]
        except ValueError:
            return False

    def _detail(self, located: Located, how: str) -> str:
        """Say where a field stood. Its name is shown only where it cannot itself be a value."""
        field, where = located.field, located.part
        if field.layers:
            where += f" ({' > '.join(field.layers)})"
        name = field.keys[-1] if field.keys and located.part != "cookie" else ""
        safe = plain_name(name) in self._rules.by_name or (len(field.keys) == 1 and len(name) < 4)
        safe |= located.part == "header" and not field.layers
        if safe and _SHOWN_NAME.fullmatch(name) and not self._known.occurs_in(name):
            where += f', field "{name}"'
        return f"{where}, recognised by {how}" if how.startswith("its") else f"{where}: {how}"


def has_shape(value: str, shape: Shape) -> bool:
    if not shape.pattern.fullmatch(value) or (shape.unless and shape.unless.match(value)):
        return False
    try:
        return shape.check is None or _CHECKS[shape.check](value)
    except ValueError:
        return False


def _passes_luhn(value: str) -> bool:
    digits = [int(character) for character in reversed(value) if character.isdecimal()]
    return (sum(digits[::2]) + sum(sum(divmod(2 * d, 10)) for d in digits[1::2])) % 10 == 0


def _is_position(value: str) -> bool:
    low, high = sorted(abs(float(number)) for number in re.split("[,; ]+", value))
    return low <= 90 and 0 < high <= 180


_CHECKS: dict[str, Callable[[str], bool]] = {
    "luhn": _passes_luhn,
    "coordinates": _is_position,
    "public_ip": lambda value: ipaddress.ip_address(value).is_global,
}
