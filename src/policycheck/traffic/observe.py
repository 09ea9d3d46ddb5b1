"""Turns a recording's messages into observed flows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from policycheck.catalog import Catalog
from policycheck.catalog.code.devices import UNTYPED, Devices
from policycheck.catalog.ontology import within
from policycheck.catalog.traffic import TrafficRules, plain_name
from policycheck.model.app import PLAIN_SCHEMES, Endpoint, Flow
from policycheck.model.base import Confidence
from policycheck.runtime.sites import domain
from policycheck.traffic.bodies.field import MAX_FIELDS, BodyField
from policycheck.traffic.bodies.layers import Peeler
from policycheck.traffic.cookies import sent_cookies
from policycheck.traffic.detect import Detection, Detector, Located, fields_of
from policycheck.traffic.exposures import Exposures
from policycheck.traffic.hosts import Hosts
from policycheck.traffic.known import KnownValues
from policycheck.traffic.recording import Message
from policycheck.traffic.unread import Cause, Unread

_RANK = {"low": 0, "medium": 1, "high": 2}
_TOPIC_WORD = re.compile(r"[$_]?[A-Za-z][A-Za-z_ -]{0,23}\d{0,2}(?:[._]\d)?|[+#]?")
_NAMES_AN_ID = re.compile(r"(?:user|device|client|account|thing|patient|member)s?", re.I)
_COOKIE_ID = re.compile(r"(?=\D*\d)[\w.%=+/|:-]{12,}")


@dataclass
class _Seen:
    found: Detection
    place: str
    host: str
    scheme: str | None
    count: int = 1


class Observer:
    def __init__(
        self, catalog: Catalog, hosts: Hosts, known: KnownValues, devices: Devices
    ) -> None:
        self.unread: list[Unread] = []
        self.requests = 0
        """How many were read in full."""
        self._rules = catalog.view(TrafficRules)
        self._hosts = hosts
        self._known = known
        self._devices = devices
        self._detector = Detector(self._rules, known)
        self._seen: dict[tuple[str, str, str, bool], _Seen] = {}
        self._lasting: set[tuple[str, str]] = set()
        self.exposures = Exposures(self._rules, hosts, known)

    def read(self, messages: list[Message]) -> None:
        peeler = Peeler(self._rules)
        for message in messages:
            self.exposures.note_page(message)
        for message in messages:
            peeler.start_request()
            fields = list(islice(fields_of(message, self._rules, peeler), MAX_FIELDS))
            cookies = self._tracking_cookies(message)
            found = [x for field in fields for x in self._detector.find(field, message.host)]
            self._record(message, [*found, *self._by_message(message, found, cookies)])
            self.exposures.note_request(message, fields, bool(cookies))
            if cause := self._unread(message, fields, found, peeler.faults):
                self.unread.append(Unread(message.place, message.host, cause))
            elif not message.fault:
                self.requests += bool(message.url or message.topic)

    def _unread(
        self, message: Message, fields: list[Located], found: list[Detection], faults: set[Cause]
    ) -> Cause | None:
        """Return why a message may hold more than was found in it, if it may."""
        if Cause.TOO_LARGE in faults or len(fields) == MAX_FIELDS:
            return Cause.TOO_LARGE
        if plain_name(message.header("content-type")) in self._rules.words["platform_content"]:
            return None
        body = [located.field for located in fields if located.part == message.part]
        # The rest of a file cannot change its type, and a form shows by itself where it ends.
        is_file = any(x.upload and x.layers in ((), ("multipart",)) for x in body)
        if message.fault and (faults or not is_file):
            return message.fault
        if message.topic and self._devices.classify_topic(message.topic) not in (None, UNTYPED):
            faults = faults - {Cause.UNDECODABLE}  # A reading in binary, which its topic types.
        if faults:
            return next(cause for cause in Cause if cause in faults)
        if self._is_mostly_opaque(body):
            return Cause.UNDECODABLE
        doubts = {doubt for x in fields for doubt in self._detector.doubts(x.field, message.host)}
        sure = [one.data_type for one in found if one.confidence != "low"]
        # An identifier that was found says nothing of which one another is.
        doubts -= {"location"} if any(within(one, "location") for one in sure) else set()
        return Cause.UNEXPLAINED if doubts else None

    def _is_mostly_opaque(self, body: list[BodyField]) -> bool:
        """Whether the body is only an envelope around content that the app encrypted."""
        endings = tuple(self._rules.words["credentials"])
        hidden = sum(
            field.opaque
            for field in body
            if field.opaque and not (field.keys and plain_name(field.keys[-1]).endswith(endings))
        )
        return hidden > sum(len(field.value) for field in body) / 2

    def flows(self) -> tuple[Flow, ...]:
        return tuple(self._flow(*key, seen) for key, seen in sorted(self._seen.items()))

    def shown_topic(self, message: Message) -> str:
        """Return the topic with a wildcard for each level that may name a person or a device."""
        levels = (message.topic or "").split("/")
        logins = [login.lower() for login in message.logins if login]

        def is_word(before: str, level: str) -> bool:
            private = self._known.occurs_in(level) or level.lower() in logins
            named = (
                _NAMES_AN_ID.fullmatch(before) and self._devices.classify_topic(level) == UNTYPED
            )
            return level == "#" or not (private or named or not _TOPIC_WORD.fullmatch(level))

        pairs = zip(["", *levels], levels, strict=False)
        return "/".join(level if is_word(before, level) else "+" for before, level in pairs)

    def _tracking_cookies(self, message: Message) -> set[str]:
        """Return the names of the lasting cookies that are sent or set here."""
        sent = {name for name, _ in sent_cookies(message.headers)}
        if not message.lasting_cookies and not (sent and self._lasting):
            return set()
        site = domain(message.host)
        self._lasting |= {(site, name) for name in message.lasting_cookies}
        names = {name for name in sent if (site, name) in self._lasting} | message.lasting_cookies
        return {name for name in names if not self._is_technical(name)}

    def _is_technical(self, cookie: str) -> bool:
        return plain_name(cookie) in self._rules.words["technical_cookies"]

    def _by_message(
        self, message: Message, found: list[Detection], lasting: set[str]
    ) -> Iterator[Detection]:
        """Yield what the message as a whole shows, and no single field."""
        if message.topic and message.body:
            data_type = self._devices.classify_topic(message.topic)
            if data_type and not (data_type == UNTYPED and found):
                how = "of unknown type" if data_type == UNTYPED else "recognised by its topic"
                yield Detection(data_type, "medium", f"MQTT message, {how}")
        # A site's own session cookie is how logging in works, and is no tracker.
        if self._hosts.recipient(message.host).party == "third":
            for name, value in sent_cookies(message.headers):
                if _COOKIE_ID.fullmatch(value[:500]) and not self._is_technical(name):
                    confidence: Confidence = "medium" if name in lasting else "low"
                    yield Detection("identifier.cookie", confidence, "a cookie with an identifier")

    def _record(self, message: Message, found: list[Detection]) -> None:
        best: dict[str, Detection] = {}
        for one in sorted(
            found, key=lambda x: (-_RANK[x.confidence], "test value" not in x.detail)
        ):
            best.setdefault(one.data_type, one)
        if "location.precise" in best:
            best.pop("location.approximate", None)
        topic = self.shown_topic(message) if best and message.topic else ""
        is_plain = message.scheme in PLAIN_SCHEMES
        for one in best.values():
            key = (one.data_type, self._hosts.shown(message.host), topic, is_plain)
            if (seen := self._seen.get(key)) is None:
                self._seen[key] = _Seen(one, message.place, message.host, message.scheme)
                continue
            seen.count += 1
            if _RANK[one.confidence] > _RANK[seen.found.confidence]:
                seen.found, seen.place = one, message.place

    def _flow(self, data_type: str, host: str, topic: str, is_plain: bool, seen: _Seen) -> Flow:
        recipient = self._hosts.recipient(seen.host)
        more = f" (and {seen.count - 1} more)" if seen.count > 1 else ""
        return Flow(
            data_type=data_type,
            evidence="observed",
            channel="network",
            party=recipient.party,
            recipient=recipient.name,
            recipient_kind=recipient.kind,
            host=host,
            scheme=seen.scheme,
            cleartext=is_plain,
            unverified=recipient.unverified,
            handover="own_device" if recipient.local else None,
            confidence=seen.found.confidence,
            outlet=Endpoint(kind="mqtt" if topic else "host", address=topic or host),
            detail=f"{seen.place}{more}: {seen.found.detail}",
        )
