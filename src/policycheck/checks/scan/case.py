"""What every check is given."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from policycheck.catalog import Catalog
from policycheck.catalog.ontology import Ontology
from policycheck.model.app import AppReport, Flow
from policycheck.model.base import Party
from policycheck.model.findings import Quote
from policycheck.model.traffic import TrafficReport
from policycheck.policy.report import PolicyReport
from policycheck.policy.verdicts import Verdicts


@dataclass(frozen=True)
class Case:
    """One app and its policy."""

    app: AppReport
    policy: PolicyReport
    catalog: Catalog
    traffic: TrafficReport | None = None
    has_policy: bool = True
    """False where a form is checked alone. `policy` is then empty."""

    @property
    def flows(self) -> tuple[Flow, ...]:
        return self.app.flows + (self.traffic.flows if self.traffic else ())

    @property
    def ontology(self) -> Ontology:
        return self.catalog.view(Ontology)

    @cached_property
    def verdicts(self) -> Verdicts:
        return Verdicts(self.policy, self.catalog)

    def stating(self, fact: str) -> tuple[int, ...]:
        """The sentences that state a fact of `rules/explain/facts.yaml`, the best first."""
        return self.policy.explanation.facts.get(fact, ()) if self.policy.explanation else ()

    def lacks(self, fact: str) -> bool:
        """Whether the policy was searched for a fact, and does not state it."""
        return self.policy.explanation is not None and self.policy.explanation.facts.get(fact) == ()

    def quotes(
        self, affirming: Iterable[int] = (), denying: Iterable[int] = ()
    ) -> tuple[Quote, ...]:
        sides: dict[Literal["affirms", "denies"], Iterable[int]]
        sides = {"denies": denying, "affirms": affirming}
        return tuple(
            Quote(sentence=index, text=self.policy.sentences[index].text, role=role)
            for role, indices in sides.items()
            for index in indices
        )


def finding_id(check: str, *parts: str) -> str:
    """Join a check and what it found, in characters that shells and `pytest -k` take."""
    return ":".join([check, *(re.sub(r"[^\w.]+", "-", part.lower()).strip("-") for part in parts)])


def unless_unread(case: Case, reason: str) -> str:
    """Qualify a reason that rests on the policy's silence."""
    return f"{reason} Part of the policy was not read, and may." if case.policy.gaps else reason


def receiver(party: Party, recipient: str | None) -> str:
    """The recipient's part of an id. The developer's hosts are left out: they vary by build."""
    return recipient if party == "third" and recipient else f"{party}-party"
