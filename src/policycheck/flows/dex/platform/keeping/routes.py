"""Values that one screen hands to the next inside a route, as `otp/$number` for `otp/{phone}`."""

import re
from functools import cached_property

from policycheck.flows.dex.base import AppCode
from policycheck.flows.dex.platform.keeping.stores import Stores
from policycheck.flows.engine.frames import Frame, Place
from policycheck.flows.engine.graph import Step
from policycheck.flows.engine.program import Function, declared_type
from policycheck.flows.engine.slices import NEAR

_ROUTE = re.compile(r"([a-zA-Z][\w/-]+[/?][\w=]*)\{\w+\}[\w/?&={}-]*")
_PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Routes(AppCode):
    def __init__(self, stores: Stores) -> None:
        super().__init__(stores.program, stores.cx)
        self._stores = stores

    def call(self, step: Step, place: Place, position: int) -> None:
        """A text that begins like a route gives its data to whatever reads that route's values."""
        frame, call = place
        if not self._placeholders or declared_type(call, position).name != "java.lang.String":
            return
        is_command = call.ref.returns.name == "void" and not call.ref.owner.roles
        if is_command and not call.ref.draws and self._is_near_route(frame):
            with self.cx.work.optional():
                texts = self.cx.slices.strings(frame, call.args[position], NEAR // 2)
            for name in (name for text in texts for name in self._placeholders.get(text, ())):
                self._stores.publish(step, "extra", frozenset([name]), ())

    def _is_near_route(self, frame: Frame | None) -> bool:
        while frame and frame.function not in self._makers:
            frame = frame.parent
        return frame is not None

    @cached_property
    def _makers(self) -> set[Function]:
        """The functions that hold a route or its beginning, and those that call them."""
        program = self.program
        holders = {
            program.function(m) for text in self._placeholders for m in program.holding(text)
        }
        return {*holders, *(caller for each in holders for caller, _ in each.calls)}

    @cached_property
    def _placeholders(self) -> dict[str, list[str]]:
        """The names of each route's values, by the route and by its beginning."""
        texts = map(self.program.index.string, self.program.own_strings)
        routes = filter(None, (_ROUTE.fullmatch(text) for text in texts if "{" in text))
        return {
            key: _PLACEHOLDER.findall(route[0]) for route in routes for key in route.group(0, 1)
        }
