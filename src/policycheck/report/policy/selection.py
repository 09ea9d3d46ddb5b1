"""Which parts of a policy a reader asked to see."""

from typing import Literal, get_args

from policycheck.catalog.ontology import within
from policycheck.model.base import Frozen
from policycheck.model.policy import Practice
from policycheck.policy.explain.names import data_id
from policycheck.policy.report import PolicyReport

View = Literal[
    "label", "digest", "graph", "choices", "short", "topics", "vagueness", "completeness"
]
VIEWS: tuple[View, ...] = get_args(View)


class PolicySelection(Frozen):
    """A policy, narrowed to some views, one data type or one sentence."""

    policy: PolicyReport
    views: tuple[View, ...] = ()
    data: str | None = None
    sentence: int | None = None

    @property
    def focused(self) -> bool:
        return self.data is not None or self.sentence is not None

    def holds(self, practice: Practice) -> bool:
        about_data = self.data is None or concerns(practice, self.data)
        return about_data and self.sentence in (None, practice.sentence)

    def practices(self) -> list[Practice]:
        return [practice for practice in self.policy.practices if self.holds(practice)]


def concerns(practice: Practice, data_type: str) -> bool:
    """Whether a practice is about the type, one beneath it, or a parent short of the catch-all."""
    stated = data_id(practice)
    return within(stated, data_type) or (stated != "personal" and within(data_type, stated))
