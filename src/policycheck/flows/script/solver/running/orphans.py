"""Runs the functions of which no call was found, in case it was missed."""

from collections import defaultdict

from policycheck.flows.script.code.form import THIS
from policycheck.flows.script.solver.running.calls import holds
from policycheck.flows.script.solver.state.context import Context
from policycheck.flows.script.solver.state.values import Call, Closure, Object

_MOST_NAMESAKES = 3


class Orphans:
    def __init__(self, cx: Context) -> None:
        self._cx = cx
        self.open_calls: dict[str, list[Call]] = defaultdict(list)
        """The calls of methods on values of which nothing is known, by name."""
        self._methods: dict[str, list[Closure]] = defaultdict(list)
        """Methods that were run as orphans."""
        self._tried: set[tuple[Closure, Call]] = set()

    def run(self) -> bool:
        """False if there is nothing left to run."""
        cx = self._cx
        waiting = [c for c in cx.closures if not (c.is_called or c.is_inert)]
        cx.closures.clear()
        names = {x: name for name, cell in cx.globals.fields.items() for x in cell.order}
        # Classes come first, so that their methods have an instance.
        for closure in sorted(waiting, key=lambda each: "prototype" not in each.fields):
            if cx.frames[closure.function] or cx.parts.calls.helper(closure.function):
                continue
            self._start(closure)
            if closure in names and cx.program.is_page and cx.parts.calls.has_code(closure):
                cx.parts.outside.called_from_native(closure, names[closure])
        return self._call_by_name() or bool(waiting)

    def _start(self, closure: Closure) -> None:
        cx, heap = self._cx, self._cx.parts.heap
        frame, homes = cx.parts.calls.start(closure, None), cx.homes.get(closure, ())
        frame.is_called = any(home.instances and len(home.instances.order) > 1 for home in homes)
        # A framework makes the app's classes.
        if "prototype" in closure.fields and cx.program.language == "javascript":
            made = cx.of(Object())
            heap.extend(made, closure.fields["prototype"])
            cx.flow(made, frame.variable(THIS))
        for home in homes:
            cx.flow(heap.instances(home), frame.variable(THIS))
            for name in (name for name, cell in home.own().items() if closure in cell.values):
                self._methods[name].append(closure)

    def _call_by_name(self) -> bool:
        """A framework hands services to their users, so their methods are known by name."""
        cx, before = self._cx, len(self._tried)
        for name, methods in self._methods.items() if cx.program.language == "javascript" else ():
            calls = self.open_calls.get(name, ()) if len(methods) <= _MOST_NAMESAKES else ()
            for closure, call in ((method, call) for method in methods for call in calls):
                if (closure, call) not in self._tried and holds(list(call.args.values())):
                    self._tried.add((closure, call))
                    this = cx.union(*map(cx.parts.heap.instances, cx.homes[closure]))
                    cx.parts.calls.enter(closure, Call(call.place, this, call.args, call.result))
        return len(self._tried) > before
