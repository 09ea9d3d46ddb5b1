"""Finds what the app lets its web pages have: the location, the camera, the user's files."""

from collections.abc import Iterator

from policycheck.catalog.code.apis import ApiTable
from policycheck.catalog.code.unread import Grant
from policycheck.flows.dex.unread.base import Search
from policycheck.flows.dex.unread.views import WebViews
from policycheck.flows.engine.frames import Place
from policycheck.flows.engine.operations import CALLS, operand_value
from policycheck.flows.engine.slices import CLOSE


class Grants(Search):
    def __init__(self, views: WebViews) -> None:
        super().__init__(views.program, views.cx)
        self._views = views

    def find(self) -> Iterator[tuple[str, Place]]:
        """Each data type with a place that grants it."""
        permissions = self.program.app.manifest.permissions
        for place, rule, strings in (*self._calls(), *self._callbacks()):
            named = [
                t for key, t in rule.constants.items() if any(s.startswith(key) for s in strings)
            ]
            types = filter(None, named or rule.types)
            held = [t for t in types if t not in rule.needs or rule.needs[t] in permissions]
            if held and self.may_hold(self._has_takers):
                yield from ((each, place) for each in (held[:1] if rule.first_only else held))

    def _has_takers(self) -> bool:
        """Pages that are part of the app can do nothing with a grant unless they run scripts."""
        views = self._views
        if views.any_scripts:
            return True
        loaded = map(views.addresses, views.loads)
        return any(not pages or not all(map(views.stays_inside, pages)) for pages in loaded)

    def _calls(self) -> Iterator[tuple[Place, Grant, list[str]]]:
        for place, rule in self.calls(ApiTable((rule.api, rule) for rule in self.rules.grants)):
            if not self._views.is_false(place, rule.by):
                with self.cx.work.optional():
                    value = operand_value(place[1], rule.by)
                    strings = self.cx.slices.strings(place[0], value, CLOSE)
                yield place, rule, strings

    def _callbacks(self) -> Iterator[tuple[Place, Grant, list[str]]]:
        """A callback refuses by leaving the answer to the method that it overrides."""
        table = ApiTable((rule.override, rule) for rule in self.rules.grants)
        for function, rule in self.program.overrides_matching(table):
            frame = self.cx.frames.root(function)
            for answer in frame.body.parameters[rule.by + 1 :][:1]:
                uses = (use for use, _ in answer.uses)
                if any(use.kind not in CALLS or use.ref.name != function.name for use in uses):
                    yield (frame, answer), rule, function.strings
