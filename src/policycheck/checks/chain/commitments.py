"""What a policy's practices say about keeping and deleting data."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import inf
from typing import Literal

import networkx as nx

from policycheck.catalog import Catalog
from policycheck.catalog.ontology import Ontology, within
from policycheck.model.policy import Practice
from policycheck.policy.graph import CATCH_ALL
from policycheck.policy.recipients import Recipient, Recipients
from policycheck.policy.report import PolicyReport

Kind = Literal["keeps", "keeps_nothing", "deletes", "never_deletes"]
_ACCOUNT = "personal.account"


@dataclass(frozen=True)
class Commitment:
    kind: Kind
    practice: Practice
    days: float | None = None
    """Infinite for "indefinitely"."""

    @property
    def sentence(self) -> int:
        return self.practice.sentence

    @property
    def on_request(self) -> bool:
        return self.practice.on_request

    @property
    def on_device(self) -> bool:
        return self.practice.on_device

    @property
    def by_others(self) -> bool:
        """It is about a partner's copy: "Acme keeps it for a year"."""
        return self.practice.party == "third"

    @property
    def is_bounded(self) -> bool:
        return self.days is not None and self.practice.period is None


class Commitments:
    """The promises and admissions of one policy."""

    def __init__(self, policy: PolicyReport, catalog: Catalog) -> None:
        self._ontology, self._recipients = catalog.view(Ontology), catalog.view(Recipients)
        # A copy for the law, or in aggregate, is no ordinary one.
        self.all = [one for p in policy.practices if not p.basis for one in _commitments(p)]

    def about(self, data_type: str, among: Iterable[Commitment]) -> list[Commitment]:
        """Those that speak most specifically of a type: "heart rate" before "your data"."""
        ranked = [(self._distance(one, data_type), one) for one in among]
        nearest = min((distance for distance, _ in ranked), default=inf)
        return [one for distance, one in ranked if distance == nearest < inf]

    def for_partner(self, company: Recipient, among: Iterable[Commitment]) -> list[Commitment]:
        """Those about another company's copy, which they name or call a partner's."""
        return [c for c in among if c.by_others and self._recipients.fit(company, c.practice)]

    def _distance(self, commitment: Commitment, data_type: str) -> float:
        stated = commitment.practice.data_type
        if within(stated, data_type) and stated != CATCH_ALL:
            return 0
        # To delete an account is to delete what it holds.
        if stated == CATCH_ALL or (stated == _ACCOUNT and commitment.kind == "deletes"):
            return len(self._ontology.types)
        try:
            return nx.shortest_path_length(self._ontology.graph, stated, data_type)
        except nx.NetworkXNoPath:
            return inf


def _commitments(practice: Practice) -> Iterator[Commitment]:
    days = inf if practice.period == "indefinite" else practice.retention_days
    if practice.denied:
        if practice.action == "retain":
            yield Commitment("deletes" if practice.on_request else "keeps_nothing", practice)
        elif practice.action == "delete":
            yield Commitment("never_deletes", practice)
        return
    if practice.action == "retain" or days is not None:
        yield Commitment("keeps", practice, days)
    if practice.action == "delete":
        yield Commitment("deletes", practice, None if practice.on_request else days)
