"""Turns the data that arrives at sinks into flows."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from policycheck.catalog.code.devices import UNTYPED
from policycheck.catalog.recipients import Recipient, recipient_of
from policycheck.flows import reporting
from policycheck.flows.arrivals import Arrival
from policycheck.flows.dex.base import AppCode, function_of
from policycheck.flows.dex.code.functions import DexFunction
from policycheck.flows.dex.platform.sending.defaults import Defaults
from policycheck.flows.dex.platform.sending.destinations import Destinations
from policycheck.flows.dex.platform.sending.inlined_sdks import InlinedSdks
from policycheck.flows.dex.platform.sending.schemes import Schemes
from policycheck.flows.dex.sites import Sites
from policycheck.flows.engine import operations as o
from policycheck.flows.engine.frames import Place
from policycheck.flows.engine.graph import Cut, Hit
from policycheck.flows.engine.operations import Op
from policycheck.flows.readings import Reading
from policycheck.model.app import INTERNET, Flow, Site


class Traces(AppCode):
    def __init__(
        self, destinations: Destinations, defaults: Defaults, schemes: Schemes, sites: Sites
    ) -> None:
        super().__init__(destinations.program, destinations.cx)
        self._sites, self._destinations, self._schemes = sites, destinations, schemes
        self._defaults = defaults
        self._ends = self.cx.work.remembered(self._find_ends)
        self.is_online = INTERNET in self.program.app.manifest.permissions
        self._inlined = InlinedSdks(self.program, self.cx)

    def flows(self, arrivals: Iterable[Arrival]) -> tuple[list[Flow], list[Arrival]]:
        """Return the flows, and the arrivals whose destination could not be worked out in full."""
        groups: dict[Flow, dict[tuple[Site, Site], Flow]] = defaultdict(dict)
        cuts = []
        # A name is the weakest evidence, and adds nothing where a read reaches the same place.
        for arrival in sorted(arrivals, key=lambda each: each.reading.by_name):
            if not isinstance(hit := arrival.end, Hit):
                continue
            ends: list[Flow] = []
            key = _with_source(hit, arrival.reading), arrival.data_type
            if cause := self.cx.work.collect(ends, partial(self._ends, *key)):
                cuts.append(arrival._replace(end=Cut(hit.place, cause)))
            for end in ends:
                self._add(groups, self._with_sender(end, arrival), arrival)
        flows = [flow for group in groups.values() for flow in group.values()]
        return reporting.with_hosts_in_sight(flows), cuts

    def _with_sender(self, end: Flow, arrival: Arrival) -> Flow:
        """A request whose host is out of sight may be that of an SDK which R8 inlined."""
        is_open = end.channel == "network" and not end.recipient
        if not (sdk := is_open and self._inlined.sender(arrival.path())):
            return end
        sent = reporting.sent_to(end, Recipient("third", sdk.name, sdk.kind))
        return sent.model_copy(update={"confidence": "medium"} if end.confidence == "high" else {})

    def _add(
        self, groups: dict[Flow, dict[tuple[Site, Site], Flow]], end: Flow, arrival: Arrival
    ) -> None:
        reading = arrival.reading
        source, sink = self._sites.of(reading.place), self._sites.of(arrival.end.place)
        if reading.by_name:
            read = groups.get(end.model_copy(update={"confidence": "high"}), {})
            if end.channel != "network" or any(known == sink for _, known in read):
                return
        group = groups[end]
        if len(group) < reporting.MOST_PER_DESTINATION and (source, sink) not in group:
            path = self._path(source, arrival.path(), sink)
            changes = {"source": source, "sink": sink, "inlet": reading.inlet, "path": path}
            group[source, sink] = end.model_copy(update=changes | {"detail": reading.detail})

    def _find_ends(self, hit: Hit, data_type: str) -> list[Flow]:
        """Flows that say only where the data goes: one for each host."""
        program, channel = self.program, hit.rule.channel
        is_silenced = hit.sdk is not None and program.sdks.is_silenced(hit.sdk)
        if is_silenced or (channel == "network" and not self.is_online):
            return []
        outlet = self._destinations.outlet(hit)
        if outlet and outlet.kind == "provider" and self._is_another_apps(outlet.address):
            channel = "other_app"
        flow = Flow(
            data_type=data_type,
            evidence="traced",
            channel=channel,
            handover=hit.handover or hit.rule.handover,
            confidence=hit.confidence,
            outlet=outlet,
            store=hit.store,
        )
        if hit.sdk:
            return [reporting.sent_to(flow, Recipient("third", hit.sdk.name, hit.sdk.kind))]
        hosts = self._destinations.hosts(hit)
        sent = [
            reporting.sent_to(flow, recipient_of(h, program.owner, program.catalog), h)
            for h in hosts
        ]
        sent = [f.model_copy(update={"scheme": self._schemes.of(hit, f.host or "")}) for f in sent]
        is_local = sent and all(each.handover == "own_device" for each in sent)
        if is_local and not flow.handover and not self._defaults.hosts.isdisjoint(hosts):
            self.cx.work.reach("setting")
        return sent or [flow]

    def accesses(self, readings: Iterable[Reading], traced: set[str]) -> list[Flow]:
        """Data that is read, but for which no way out or into a store was found."""
        read = (x for x in readings if x.data_type not in (*traced, UNTYPED) and not x.rule.quiet)
        return reporting.accesses((x.data_type, self._sites.of(x.place)) for x in read)

    def _is_another_apps(self, authority: str) -> bool:
        """The app's own providers and Android's, such as the gallery, only store data."""
        program = self.program
        is_own = any(authority in c.authorities for c in program.app.manifest.components)
        return "." in authority and not (
            is_own or authority.startswith(program.endpoints.system_names)
        )

    def _path(self, source: Site, places: list[Place], sink: Site) -> tuple[Site, ...]:
        steps = [self._sites.of(place) for place in places if _is_telling(place)]
        return reporting.path_between(source, steps, sink)


def _is_telling(place: Place) -> bool:
    """Whether a step moves the data between the app's own functions or objects."""
    frame, op = place
    if frame.function.is_library or _is_made_up(function_of(frame), op):
        return False
    if op.kind not in o.CALLS:
        return op.kind in (o.GET, o.PUT, o.GET_STATIC, o.PUT_STATIC, o.NEW)
    return not (op.ref.is_library and op.ref.owner.name.startswith(("java.lang.", "kotlin.")))


def _is_made_up(function: DexFunction, op: Op) -> bool:
    """Whether a mapping shows a step to be the compiler's, such as filling in a lambda."""
    involved = (function, op.ref) if op.kind in o.CALLS else (function,)
    if any(each.origin and each.origin.is_synthetic for each in involved):
        return True
    owner = op.ref if op.kind == o.NEW else op.ref.owner if op.kind in (o.GET, o.PUT) else None
    # The fields of merged lambdas are shared, and named after any of them.
    return bool(function.origin and owner and (owner.is_synthetic or owner.is_coroutine))


def _with_source(hit: Hit, reading: Reading) -> Hit:
    """A flow is no surer than its source."""
    is_doubtful = reading.rule.confidence != "high" and hit.confidence != "low"
    return replace(hit, confidence=reading.rule.confidence) if is_doubtful else hit
