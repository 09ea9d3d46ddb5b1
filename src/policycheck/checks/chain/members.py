"""A node with all that was read about it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Literal

from policycheck.checks.chain.companies import company_key
from policycheck.checks.chain.file import NodeEntry
from policycheck.checks.chain.statements import Undertakings
from policycheck.model.app import AppReport, Endpoint, Flow
from policycheck.model.base import Gap
from policycheck.model.chain import ChainQuote, Node, Store
from policycheck.model.traffic import TrafficReport
from policycheck.policy.quoting import quotation
from policycheck.policy.recipients import Recipient

Receipt = tuple[Endpoint | None, str]
"""An inlet, or None for every inlet, and the type of data that arrives there."""


@dataclass(eq=False)
class Member:
    entry: NodeEntry
    policy: Undertakings
    addressee: Recipient
    """How other companies' policies may refer to it."""
    is_device: bool
    """The user has it, as far as its evidence or name tells."""
    app: AppReport | None = None
    traffic: TrafficReport | None = None
    received: frozenset[Receipt] = frozenset()

    @property
    def name(self) -> str:
        return self.entry.name

    @property
    def company(self) -> str:
        return self.entry.company

    @property
    def flows(self) -> tuple[Flow, ...]:
        return tuple(flow for one in (self.app, self.traffic) if one for flow in one.flows)

    @property
    def inlets(self) -> tuple[Endpoint, ...]:
        return tuple(inlet for one in (self.app, self.traffic) if one for inlet in one.inlets)

    def is_with(self, other: "Member") -> bool:
        """Whether one company has both."""
        return company_key(self.company) == company_key(other.company)

    def can_erase(self, store: str | None) -> bool:
        """A store whose name the code does not show may be any that the code deletes."""
        erased = self.app.erased_stores if self.app else ()
        kind, _, name = (store or "").partition(":")
        if not kind or (name in ("", "*") and any(e.partition(":")[0] == kind for e in erased)):
            return bool(erased)
        return any(one == store or fnmatchcase(store or "", one) for one in erased)

    def quotes(
        self, affirming: Iterable[int] = (), denying: Iterable[int] = ()
    ) -> tuple[ChainQuote, ...]:
        sides: dict[Literal["affirms", "denies"], Iterable[int]]
        sides = {"denies": denying, "affirms": affirming}
        return tuple(self._quote(i, role) for role, side in sides.items() for i in sorted({*side}))

    def _quote(self, index: int, role: Literal["affirms", "denies"]) -> ChainQuote:
        policy = self.policy.report
        sentence = policy.sentences[index]
        text = quotation(policy, index)
        place = policy.sources[sentence.source].location
        if "://" not in place:
            place = place.replace("\\", "/").rpartition("/")[2]
        if sentence.page or sentence.line:
            place += f", page {sentence.page}" if sentence.page else f", line {sentence.line}"
        return ChainQuote(sentence=index, text=text, role=role, node=self.name, place=place)

    def unread_code(self) -> Iterator[Gap]:
        """The chain file gives no app, and so accepts that this code is not read."""
        if self.app is None:
            known = "its recorded traffic and its policy" if self.traffic else "its policy alone"
            notes = self.traffic.notes if self.traffic else ()
            message = f"The code of {self.name} ({self.company}) was not read; it is judged by"
            message = " ".join([f"{message} {known}.", *notes])
            yield Gap(kind="code-not-read", message=message, accepted=True)

    def summary(self) -> Node:
        stored = {(f.store or "", f.data_type) for f in self.flows if f.channel == "storage"}
        return Node(
            name=self.name,
            company=self.company,
            policy=self.policy.report.sources,
            app=self.app and self.app.file,
            package=self.app and self.app.package,
            app_sha256=self.app and self.app.sha256,
            traffic=self.traffic and self.traffic.file,
            traffic_sha256=self.traffic and self.traffic.sha256,
            code_read=self.app is not None,
            stores=tuple(
                Store(name=store or "storage", data_type=data_type, erasable=self.can_erase(store))
                for store, data_type in sorted(stored)
            ),
        )
