"""The checks, the provisions that their findings bear on, and the wording of remedies."""

from collections.abc import Iterable
from typing import Literal

from policycheck.catalog.loader import Catalog, Rule
from policycheck.catalog.ontology import DataTypeId, Ontology, within
from policycheck.errors import suggestion
from policycheck.model.app import Flow
from policycheck.model.base import Party, RecipientKind, Verdict
from policycheck.model.findings import Check, Provision


class CheckRule(Rule):
    """An entry of `rules/checks/`."""

    id: str
    title: str
    description: str
    advice: str


class Checks:
    """Get one with `catalog.view(Checks)`."""

    def __init__(self, catalog: Catalog) -> None:
        entries = catalog.entries("checks", CheckRule)
        self.by_id = {entry.id: Check(**entry.model_dump()) for entry in entries}

    def get(self, name: str) -> Check:
        """Return a check, or raise ValueError with the nearest known name."""
        if name not in self.by_id:
            hint = suggestion(name, list(self.by_id)) or "; `policycheck explain` lists them"
            raise ValueError(f"unknown check {name!r}{hint}")
        return self.by_id[name]


class LawRule(Rule):
    """An entry of `rules/law.yaml`. It bears on a finding that meets every condition given."""

    law: str
    section: str
    summary: str
    url: str
    checks: tuple[str, ...]
    """A name also covers those that begin with it and a hyphen: `chain` covers `chain-promise`."""
    verdicts: tuple[Verdict, ...] = ()
    party: Party | None = None
    data_types: tuple[DataTypeId, ...] = ()
    """Each covers the ids beneath it."""
    special: Literal[True] | None = None
    """Only for the special categories of GDPR Article 9."""
    for_children: bool = False
    """The summary by law counts it only for an app that is said to be for children."""
    unverified: bool = False
    """The summary has not been compared with the provision's text."""

    @property
    def provision(self) -> Provision:
        return Provision(**self.model_dump(include=set(Provision.model_fields)))


class Law:
    """Get one with `catalog.view(Law)`."""

    def __init__(self, catalog: Catalog) -> None:
        self._rules = catalog.entries("law", LawRule)
        self._ontology = catalog.view(Ontology)

    def in_force(self, *, for_children: bool) -> list[Provision]:
        return [rule.provision for rule in self._rules if for_children or not rule.for_children]

    def of_check(self, check: str) -> tuple[LawRule, ...]:
        """Return the provisions that can bear on a check's findings."""
        return tuple(
            rule
            for rule in self._rules
            if any(f"{check}-".startswith(f"{name}-") for name in rule.checks)
        )

    def provisions(
        self, check: str, data_type: str | None, party: Party | None, verdict: Verdict | None
    ) -> tuple[Provision, ...]:
        """Return the provisions that bear on one finding."""
        special = data_type is not None and self._ontology.is_special(data_type)
        return tuple(
            rule.provision
            for rule in self.of_check(check)
            if (not rule.verdicts or verdict in rule.verdicts)
            and rule.party in (None, party)
            and (not rule.data_types or any(within(data_type or "", t) for t in rule.data_types))
            and (special or not rule.special)
        )


class SentenceRule(Rule):
    """An entry of `rules/remedies.yaml`: a policy sentence that discloses data clearly."""

    to: Literal["first_party", "third_party", "sms", "bluetooth", "other_app"] | RecipientKind
    sentence: str
    """`{data}` and `{recipient}` are filled in."""


class Sentences:
    """Get one with `catalog.view(Sentences)`. A user's entry replaces ours."""

    def __init__(self, catalog: Catalog) -> None:
        self._by_receiver = {r.to: r.sentence for r in catalog.entries("remedies", SentenceRule)}

    def disclosing(
        self,
        data: str,
        party: Party,
        recipient: str | None,
        kind: RecipientKind | None,
        flows: Iterable[Flow] = (),
    ) -> str:
        """Data whose `flows` reach no server is not described as collected by the developer."""
        if party == "first":
            channels = {flow.channel for flow in flows}
            local = [s for to, s in self._by_receiver.items() if to in channels]
            template = " ".join(local)
            if not local or "network" in channels:
                template = f"{self._by_receiver['first_party']} {template}".rstrip()
        else:
            template = self._by_receiver.get(
                kind or "third_party", self._by_receiver["third_party"]
            )
        name = recipient or "our service providers"
        return template.replace("{data}", data).replace("{recipient}", name)
