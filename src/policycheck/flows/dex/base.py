"""What every part of the DEX front end works with."""

from collections.abc import Iterator
from typing import TypeVar, cast

from policycheck.catalog.code.apis import ApiTable
from policycheck.flows.dex.code.functions import DexFunction
from policycheck.flows.dex.code.inlined import InlinedCall, Override
from policycheck.flows.dex.code.program import Program
from policycheck.flows.engine.context import Context
from policycheck.flows.engine.frames import Frame, Place

T = TypeVar("T")


class AppCode:
    def __init__(self, program: Program, cx: Context) -> None:
        self.program, self.cx = program, cx

    def calls(self, table: ApiTable[T]) -> Iterator[tuple[Place, T]]:
        """Each live call in the app's own code that a rule fits, in its root frame."""
        for site, rule in self.program.calls_matching(table):
            if place := self.cx.frames.place(site):
                yield place, rule

    def inlined_calls(self, table: ApiTable[T]) -> Iterator[tuple[Frame, InlinedCall, T]]:
        """The same for the calls that a mapping shows to have been inlined."""
        if inlined := self.program.inlined:
            for function, called, rule in inlined.calls_matching(table):
                frame = self.cx.frames.root(function)
                calls = inlined.calls_in(function, frame.body)
                yield from ((frame, c, rule) for c in calls if c.frames[0][:3] == called[:3])

    def overrides(self, table: ApiTable[T]) -> Iterator[tuple[Override, T]]:
        """The app's methods that override one that a rule names, also where they were inlined."""
        found = {
            Override(function): rule for function, rule in self.program.overrides_matching(table)
        }
        if inlined := self.program.inlined:
            found = dict(inlined.overrides_matching(table)) | found
        return iter(found.items())

    def resolved(self, constant: object) -> object:
        """The string that a resource's id stands for. Any other constant stands for itself."""
        resource = view_id(constant)
        return self.program.app.resources.string(resource) if resource else constant


def function_of(frame: Frame) -> DexFunction:
    return cast(DexFunction, frame.function)


def view_id(token: object) -> int | None:
    return token if isinstance(token, int) and token >> 24 in (0x7F, 0x01) else None
