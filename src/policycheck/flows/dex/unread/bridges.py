"""Tells which data is handed to a web page's scripts."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, partial

from policycheck.catalog.code.endpoints import Sink
from policycheck.flows.arrivals import Arrival
from policycheck.flows.dex.unread.base import Search
from policycheck.flows.dex.unread.views import WebViews
from policycheck.flows.engine import operations as o
from policycheck.flows.engine.frames import Place
from policycheck.flows.engine.graph import Hit
from policycheck.flows.engine.operations import CALLS

_PAGE = Sink.model_construct(channel="bridge")


class Bridges(Search):
    def __init__(self, views: WebViews) -> None:
        super().__init__(views.program, views.cx)
        self._views = views
        self._corrected = cache(self._correct)

    def corrected(self, arrivals: Iterable[Arrival]) -> Iterator[Arrival]:
        """An address inside the app goes to no host, and a page without scripts only shows."""
        for arrival in arrivals:
            end = arrival.end
            if not isinstance(end, Hit) or end.place[1].kind not in CALLS:
                yield arrival
            elif hit := self._corrected(end):
                yield arrival._replace(end=hit)

    def _correct(self, hit: Hit) -> Hit | None:
        called, place = hit.place[1].ref, hit.place
        if called.rules(self.rules.loads):
            if self.may_hold(partial(self._may_leave, place)):
                return hit
            hit = replace(hit, rule=_PAGE)
        elif not called.rules(self.rules.shows):
            return hit
        views = self._views
        return hit if self.may_hold(lambda: views.may_run_scripts(views.loaded_by(place))) else None

    def _may_leave(self, load: Place) -> bool:
        addresses = self._views.addresses(load)
        return not addresses or not all(map(self._views.stays_inside, addresses))

    def is_crossed(self, arrival: Arrival) -> bool:
        hit, rules = arrival.end, self.rules
        if not isinstance(hit, Hit) or hit.rule.channel != "bridge":
            return False
        op = hit.place[1]
        if op.kind == o.RETURN:
            return any(any(rules.bridges.find([a.cls], a.member, ())) for a in hit.rule.returns)
        tables = rules.bridges, rules.loads, rules.shows
        return op.kind in CALLS and any(map(op.ref.rules, tables))
