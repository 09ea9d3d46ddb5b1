"""Data that a device or another app sends in. Its address tells its type."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import cast

from policycheck.catalog.code.apis import ApiTable
from policycheck.catalog.code.devices import UNTYPED, Devices, topic_matches
from policycheck.catalog.code.endpoints import Source
from policycheck.flows.addresses import authorities, is_service, is_topic, uuid_of
from policycheck.flows.dex.base import AppCode, function_of
from policycheck.flows.dex.code.functions import DexFunction
from policycheck.flows.dex.platform.cases import Cases
from policycheck.flows.dex.platform.intents import registered_receivers
from policycheck.flows.dex.sources.by_rule import RuleSources
from policycheck.flows.engine.frames import Frame, Place
from policycheck.flows.engine.operations import Op, Value, operand_value
from policycheck.flows.engine.program import Type
from policycheck.flows.engine.slices import NEAR, token
from policycheck.flows.engine.steps import closures
from policycheck.flows.readings import Reading, Unread
from policycheck.model.app import Endpoint

Received = Sequence[tuple[Endpoint | None, str]]
"""Data types that arrive at an address, or at every inlet."""

_FROM_APPS = ("intent", "provider")


class Inlets(AppCode):
    def __init__(self, sources: RuleSources, devices: Devices, received: Received) -> None:
        super().__init__(sources.program, sources.cx)
        self._sources, self._devices, self._received = sources, devices, received
        self._services: dict[str, list[str]] = {}
        self.endpoints: dict[Endpoint, None] = {}
        """The addresses found so far."""

    def readings(self, rule: Source) -> Iterator[Reading]:
        program, frames = self.program, self.cx.frames
        for override, _ in self.overrides(ApiTable([(rule.override, rule)])):
            function = override.function
            for made, address in self._addresses(rule, function):
                case = None if rule.inlet in _FROM_APPS else address
                frame = frames.callback(made, function, case)
                for parameter in override.given(frame, int(rule.gives)):
                    yield from self._typed((frame, parameter), rule, address)
        calls = program.calls_matching(ApiTable([(rule.api, rule)]))
        for site, _ in (*calls, *program.reads_matching(ApiTable([(rule.field, rule)]))):
            for address in self._asked(rule, place) if (place := frames.place(site)) else ():
                if each := frames.place(site, address if rule.subscribed_by else None):
                    yield from self._typed(each, rule, address)

    def unseen(self, rule: Source) -> Iterator[Unread]:
        """Where R8 has hidden a subscription, any topic that the app names may be heard."""
        program = self.program
        if any(map(program.holding, rule.subscribed_near)):
            heard = {inlet.address for inlet in self.endpoints}
            texts = (text for text in map(program.index.string, program.own_strings) if "/" in text)
            topics = (text for text in texts if is_topic(text) and text not in heard)
            types = filter(None, map(self._devices.classify_topic, topics))
            yield from (Unread(None, "unseen", data_type) for data_type in types)

    def _asked(self, rule: Source, place: Place) -> Sequence[str | None]:
        frame, call = place
        if rule.by is None:
            return self._declared(frame) if rule.inlet in _FROM_APPS else [None]
        if rule.inlet == "provider":
            return authorities(self.cx.slices.strings(frame, operand_value(call, rule.by)))
        places = self._subscriptions(rule) if rule.subscribed_by else [place]
        return [address for each in places for _, address in self._heard(rule, each)] or [None]

    def _declared(self, frame: Frame) -> list[str | None]:
        """The actions or authorities of the exported components that run a method."""
        program, owner = self.program, function_of(frame).owner
        names = {program.index.type_names[cls] for cls in program.hierarchy.subtypes(owner.id)}
        declared = [c for c in program.app.manifest.components if c.name in names]
        exported = [component for component in declared if component.exported]
        heard = [address for c in exported for address in (*c.actions, *c.authorities)]
        if not declared:
            heard = [
                a for kind, each in self._registered.items() if owner.may_be(kind) for a in each
            ]
        addresses = [each for each in heard if not each.startswith(program.endpoints.system_names)]
        return [*addresses] or [None for _ in exported[:1]]

    @cached_property
    def _registered(self) -> dict[Type, list[str]]:
        return registered_receivers(self)

    def _subscriptions(self, rule: Source) -> list[Place]:
        return [place for place, _ in self.calls(ApiTable([(rule.subscribed_by, rule)]))]

    def _addresses(
        self, rule: Source, function: DexFunction
    ) -> list[tuple[Place | None, str | None]]:
        """What a callback hears, each with the listener that it was subscribed with, if any."""
        frame = self.cx.frames.root(function)
        if rule.inlet in _FROM_APPS:
            return [(None, address) for address in self._declared(frame)]
        own: list[tuple[Place | None, str | None]] = []
        shared = []
        for place, address in (h for s in self._subscriptions(rule) for h in self._heard(rule, s)):
            given = closures.given(self.cx, place)
            own += ((made, address) for kind, made in given if function in kind.callbacks)
            callbacks = (cast(DexFunction, each) for kind, _ in given for each in kind.callbacks)
            if all(each.selector != function.selector for each in callbacks):
                shared.append(address)
        if own:
            return own
        compared = Cases(self.program, self.cx).compared_in(frame, uuids=rule.inlet == "gatt")
        # A subscription that a branch tests for is one case, not two.
        shared += [next((a for a in shared if text in a), text) for text in compared]
        cases: list[str | None] = [*dict.fromkeys(shared)]
        return [(None, address) for address in cases or [None]]

    def _heard(self, rule: Source, place: Place) -> list[tuple[Place, str]]:
        """The addresses that a subscribing call names, each with the call in its context."""

        def operand(call: Op) -> Value:
            return operand_value(call, rule.by)

        def find(frame: Frame, call: Op) -> list[str]:
            if rule.inlet == "gatt":
                return self._characteristics(frame, operand(call))
            if exact := self.cx.values.constants(frame, operand(call)):
                return [text for text in exact if isinstance(text, str)]
            parts = list(filter(is_topic, self.cx.slices.strings(frame, operand(call))))
            is_list = any(parameter.is_array for parameter in call.ref.parameters[:1])
            return parts if is_list else ["+".join(parts)] if parts else []

        contexts = self.cx.slices.contexts(place, find, operand)
        return [(each, address) for each, found in contexts for address in found]

    def _characteristics(self, frame: Frame, value: Value) -> list[str]:
        """The nearest UUID is the characteristic's. Those beyond it may be its service's."""
        slices = self.cx.slices
        tokens = (token(op) for _, _, op in slices.walk(frame, value, NEAR, items=True))
        uuids = list(dict.fromkeys(filter(None, map(uuid_of, tokens))))
        services = [uuid for uuid in uuids if is_service(uuid)]
        nearest = [uuid for uuid in slices.nearest(frame, value, uuid_of) if uuid not in services]
        found = nearest or [uuid for uuid in uuids if uuid not in services]
        self._services |= dict.fromkeys(found, services)
        return found

    def _typed(self, place: Place, rule: Source, address: str | None) -> Iterator[Reading]:
        inlet = Endpoint(kind=rule.inlet, address=address) if address and rule.inlet else None
        if inlet:
            self.endpoints[inlet] = None
        sent = [t for at, t in self._received if at is None or (inlet and _meets(at, inlet))]
        own = None if rule.inlet in _FROM_APPS else self._type_of(rule, address)
        for data_type in dict.fromkeys(sent if sent and own in (None, UNTYPED) else [own, *sent]):
            if data_type:
                yield replace(self._sources.reading(place, data_type, rule), inlet=inlet)

    def _type_of(self, rule: Source, address: str | None) -> str | None:
        devices = self._devices
        if address is None:
            return rule.type or UNTYPED
        if rule.inlet != "gatt":
            return devices.classify_topic(address)
        if address in devices.characteristics:
            return devices.characteristics[address]
        services = [uuid for uuid in self._services.get(address, ()) if uuid in devices.services]
        return devices.services[services[0]] if len(services) == 1 else UNTYPED


def _meets(sent: Endpoint, heard: Endpoint) -> bool:
    if sent.kind != heard.kind:
        return False
    return sent == heard or (sent.kind == "mqtt" and topic_matches(heard.address, sent.address))
