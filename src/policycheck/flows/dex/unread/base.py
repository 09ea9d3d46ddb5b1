"""What the searches for unread code share."""

from collections.abc import Callable

from policycheck.catalog.code.unread import UnreadCode
from policycheck.flows.dex.base import AppCode
from policycheck.flows.dex.code.program import Program
from policycheck.flows.engine.context import Context


class Search(AppCode):
    def __init__(self, program: Program, cx: Context) -> None:
        super().__init__(program, cx)
        self.rules = program.catalog.view(UnreadCode)

    def may_hold(self, test: Callable[[], bool]) -> bool:
        """A test that met a limit has ruled nothing out."""
        answers: list[bool] = []
        return bool(self.cx.work.attempt(lambda: answers.append(test()))) or answers[0]
