"""Finds the hops: declared ones, and those where a sink meets a source."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import get_args

from policycheck.catalog.code.devices import UNTYPED, topic_matches
from policycheck.catalog.ontology import within
from policycheck.catalog.sdks import host_suffixes
from policycheck.checks.chain.companies import company_key, host_names
from policycheck.checks.chain.file import Link
from policycheck.checks.chain.members import Member, Receipt
from policycheck.checks.scan.ways import CHANNEL_LABELS
from policycheck.model.app import Endpoint, Flow
from policycheck.model.base import Confidence, Gap
from policycheck.model.chain import Hop

CONFIDENCES: tuple[Confidence, ...] = get_args(Confidence)


def meets(outlet: Endpoint, inlet: Endpoint) -> bool:
    """Whether what is sent to the outlet arrives at the inlet."""
    if outlet.kind != inlet.kind or outlet.kind == "host":
        return False
    if outlet.kind == "mqtt":
        # A recording shows a level that names the user as `+`, which may be any level.
        wanted = dict(enumerate(inlet.address.split("/")))
        levels = enumerate(outlet.address.split("/"))
        topic = "/".join(wanted.get(i, level) if level == "+" else level for i, level in levels)
        return topic_matches(inlet.address, topic)
    if outlet.kind == "wear":
        return f"{outlet.address}/".startswith(f"{inlet.address.rstrip('/*')}/")
    # Any app may answer one of Android's own actions, so they link no two apps.
    return outlet.address == inlet.address and not outlet.address.startswith("android.")


def overlap(one: str, other: str) -> bool:
    return within(one, other) or within(other, one)


@dataclass
class _Draft:
    flows: list[Flow] = field(default_factory=list)
    addresses: list[Endpoint] = field(default_factory=list)
    declared: bool = False
    guessed: bool = False
    """No address ties the flows to this receiver."""


class Links:
    """The hops that the members' present evidence and the declared links give."""

    def __init__(self, members: Mapping[str, Member], declared: Sequence[Link]) -> None:
        self._members, self._declared = members, declared
        self._drafts: dict[tuple[str, str, str], _Draft] = defaultdict(_Draft)
        self.gaps: list[Gap] = []
        outside: list[Hop] = []
        for sender in members.values():
            links = [link for link in declared if link.sender == sender.name]
            loose = [flow for flow in _leaving(sender) if not self._place(sender, flow, links)]
            for link in links:
                loose = self._declare(link, loose)
            loose = self._fill([link for link in links if not self._carries(link)], loose)
            outside += _outside(sender, loose)
        self.hops = (*(self._hop(*key, draft) for key, draft in self._drafts.items()), *outside)

    def receipts(self, member: Member) -> frozenset[Receipt]:
        return frozenset(
            (inlet, hop.data_type)
            for hop in self.hops
            if hop.receiver == member.name and not hop.outside and hop.data_type != UNTYPED
            for inlet in hop.addresses or (None,)
        )

    def _place(self, sender: Member, flow: Flow, links: Sequence[Link]) -> bool:
        """Put a flow on the hop to each node that its address leads to."""
        others = [member for member in self._members.values() if member is not sender]
        found = {
            other.name: met
            for other in others
            if (met := [i for i in other.inlets if flow.outlet and meets(flow.outlet, i)])
        }
        for other in self._at_host(sender, flow, others, {link.receiver for link in links}):
            found.setdefault(other.name, [])
        for name, inlets in found.items():
            draft = self._drafts[sender.name, name, flow.data_type]
            draft.flows.append(flow)
            draft.addresses += inlets
        # A broker that another company runs gets the data as well as the subscriber does.
        return bool(found) and not (flow.party == "third" and all(found.values()))

    def _at_host(
        self, sender: Member, flow: Flow, others: list[Member], linked: set[str]
    ) -> list[Member]:
        suffixes = host_suffixes(flow.host) if flow.host else []
        if listed := [o for o in others if any(host in suffixes for host in o.entry.hosts)]:
            return listed
        if flow.host and host_names(flow.host, sender.company):
            return []
        named = [o for o in others if not o.is_with(sender) and _is_company(flow, o.company)]
        servers = [other for other in named if not other.is_device]
        return [o for o in named if o.name in linked] or (servers if len(servers) == 1 else [])

    def _declare(self, link: Link, loose: list[Flow]) -> list[Flow]:
        """Add the link's data. The sender's unplaced flows of that data are its evidence."""
        taken = []
        for data_type in link.data:
            seen = [
                draft
                for (sender, receiver, found), draft in self._drafts.items()
                if (sender, receiver) == (link.sender, link.receiver) and within(found, data_type)
                if draft.flows
            ]
            if not seen:
                seen = [self._drafts[link.sender, link.receiver, data_type]]
                fitting = [flow for flow in loose if overlap(flow.data_type, data_type)]
                seen[0].flows += self._likeliest(link, fitting)
                taken += seen[0].flows
            for draft in seen:
                draft.declared = True
        if link.data:
            self._drafts.pop((link.sender, link.receiver, UNTYPED), None)
        return [flow for flow in loose if flow not in taken]

    def _carries(self, link: Link) -> bool:
        pair = link.sender, link.receiver
        return any(key[:2] == pair and key[2] != UNTYPED for key in self._drafts)

    def _fill(self, empty: list[Link], loose: list[Flow]) -> list[Flow]:
        """A link with no data takes the unplaced flows, if they cannot be meant for another."""
        typed = [flow for flow in loose if flow.data_type != UNTYPED]
        claims = {link: self._likeliest(link, typed) for link in empty}
        for link, flows in claims.items():
            rivals = [f for other, theirs in claims.items() if other != link for f in theirs]
            if flows and not any(flow in rivals for flow in flows):
                for flow in flows:
                    draft = self._drafts[link.sender, link.receiver, flow.data_type]
                    draft.flows.append(flow)
                    draft.guessed = True
                loose = [flow for flow in loose if flow not in flows]
            else:
                self._leave_unknown(link)
        return loose

    def _leave_unknown(self, link: Link) -> None:
        """What the sender's policy admits to is checked, but need not be all."""
        sender, receiver = self._members[link.sender], self._members[link.receiver]
        for data_type in sender.policy.shared_with(receiver.addressee):
            self._drafts[link.sender, link.receiver, data_type].guessed = True
        message = f"Nothing shows which data passes from {link.sender} to {link.receiver}."
        remedy = "List it under `data` on that link."
        self.gaps.append(Gap(kind="link-data-unknown", message=message, remedy=remedy))

    def _likeliest(self, link: Link, flows: list[Flow]) -> list[Flow]:
        """The flows that may go to the link's receiver, by the first test that some meet."""
        sender, receiver = self._members[link.sender], self._members[link.receiver]
        ours = sender.is_with(receiver)
        tests: list[Callable[[Flow], bool]] = [
            lambda f: _is_nearby(f) == receiver.is_device and f.unverified != ours,
            lambda f: _is_nearby(f) == receiver.is_device,
            lambda f: receiver.is_device,
        ]
        candidates = [flow for flow in flows if flow.party == "first" and flow.handover != "user"]
        found = next(filter(None, (list(filter(test, candidates)) for test in tests)), [])
        return found if ours or len({flow.host for flow in found}) == 1 else []

    def _hop(self, sender: str, receiver: str, data_type: str, draft: _Draft) -> Hop:
        confidence = "high" if draft.declared else _confidence(draft.flows)
        flows = _best_first(draft.flows)
        return Hop(
            sender=sender,
            receiver=receiver,
            data_type=data_type,
            third_party=not self._members[sender].is_with(self._members[receiver]),
            declared=draft.declared,
            local=bool(flows) and all(map(_is_nearby, flows)) and self._members[receiver].is_device,
            addresses=tuple(dict.fromkeys(draft.addresses)),
            flows=flows,
            confidence="medium" if draft.guessed and confidence == "high" else confidence,
        )


def _leaving(member: Member) -> list[Flow]:
    """Device data is no longer untyped where the chain tells what arrives at its inlet."""
    typed = {inlet for inlet, _ in member.received}
    return [
        flow
        for flow in dict.fromkeys(member.flows)
        if flow.leaves and not (flow.data_type == UNTYPED and typed & {None, flow.inlet})
    ]


def _is_nearby(flow: Flow) -> bool:
    return flow.channel in ("bluetooth", "other_app") or flow.handover == "own_device"


def _is_company(flow: Flow, company: str) -> bool:
    name = flow.recipient if flow.party == "third" else None
    if name and company_key(company) in (company_key(name), company_key(name.partition(" ")[0])):
        return True
    return flow.host is not None and host_names(flow.host, company)


def _outside(sender: Member, flows: Iterable[Flow]) -> Iterator[Hop]:
    groups: dict[tuple[str, str, bool, bool], list[Flow]] = defaultdict(list)
    for flow in flows:
        name = flow.recipient or flow.host or CHANNEL_LABELS.get(flow.channel or "", "a server")
        groups[name, flow.data_type, flow.party == "third", bool(flow.handover)].append(flow)
    for (name, data_type, third_party, local), found in sorted(groups.items()):
        yield Hop(
            sender=sender.name,
            receiver=name,
            data_type=data_type,
            outside=True,
            third_party=third_party,
            recipient_kind=found[0].recipient_kind,
            local=local,
            flows=_best_first(found),
            confidence=_confidence(found),
        )


def _confidence(flows: Sequence[Flow]) -> Confidence:
    return min((flow.confidence for flow in flows), key=CONFIDENCES.index, default="medium")


def _best_first(flows: Iterable[Flow]) -> tuple[Flow, ...]:
    return tuple(sorted(flows, key=lambda f: (CONFIDENCES.index(f.confidence), len(f.path))))
