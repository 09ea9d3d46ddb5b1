"""A policy as users get it: its content, and the questions that it answers."""

from typing import TYPE_CHECKING

from policycheck.model.base import Party, Verdict
from policycheck.model.policy import PolicyContent

if TYPE_CHECKING:
    import networkx as nx


class PolicyReport(PolicyContent):
    """Sentences, practices and gaps of one policy."""

    def verdict(
        self, data_type: str, party: Party = "first", recipient: str | None = None
    ) -> Verdict:
        """Say how the policy discloses one data type going to one party."""
        from policycheck.policy.verdicts import Verdicts

        return Verdicts(self).judge(data_type, party, recipient).verdict

    def graph(self) -> "nx.MultiDiGraph[str]":
        """Return the practices and the data-type ontology as one graph."""
        from policycheck.policy.graph import practice_graph

        return practice_graph(self)
