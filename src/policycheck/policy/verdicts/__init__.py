"""How a policy discloses one data type going to one party."""

from collections.abc import Iterable
from functools import cache
from typing import get_args

from policycheck.catalog import Catalog, load_catalog
from policycheck.errors import InputError
from policycheck.model.base import Party, RecipientKind, Verdict
from policycheck.model.policy import Contradiction, Judgement, PolicyContent, Practice
from policycheck.policy.graph import affirms
from policycheck.policy.recipients import Recipient, Recipients
from policycheck.policy.verdicts import affirmations
from policycheck.policy.verdicts.affirmations import Support
from policycheck.policy.verdicts.audience import Audience
from policycheck.policy.verdicts.denials import Denials
from policycheck.policy.verdicts.terms import Terms


class Verdicts:
    """Answers questions about one policy from its practice graph."""

    def __init__(self, report: PolicyContent, catalog: Catalog | None = None) -> None:
        self._report, self._catalog = report, catalog or load_catalog()
        self._terms = Terms(report, self._catalog)
        self._audiences: dict[Recipient, Audience] = {}

    def judge(
        self,
        data_type: str,
        party: Party = "first",
        recipient: str | None = None,
        kind: RecipientKind | None = None,
        *,
        direct: bool = False,
    ) -> Judgement:
        """Return the verdict, with its reason and sentences.

        `recipient` is an SDK's name or alias, a company or a host. `kind` describes one that
        the SDK catalogue lacks. A `direct` flow goes to a person, device or app, and to no server.
        """
        try:
            self._terms.ontology.check(data_type)
        except ValueError as error:
            raise InputError(str(error)) from None
        if party not in get_args(Party):
            raise InputError(f"unknown party {party!r}; use 'first' or 'third'")
        target = None if party == "first" else self._catalog.view(Recipients).find(recipient, kind)
        return self.judge_flow(data_type, target, direct=direct)

    def judge_flow(
        self, data_type: str, target: Recipient | None, *, direct: bool = False
    ) -> Judgement:
        """Return the verdict on a known type going to a recipient, or else to the developer."""
        label = self._terms.ontology.label(data_type)
        flow, audience = f"collecting {label}", None
        support = ours = affirmations.for_developer(self._terms, data_type, direct=direct)
        if target is not None:
            flow = f"sharing {label} with {target.name or 'third parties'}"
            audience = self._audience(target)
            support = affirmations.for_recipient(self._terms, data_type, audience, ours)
        weighing = Denials(self._terms, data_type, audience, support, ours)
        denials = weighing.standing()
        if not denials:
            return _undenied(flow, support, audience)
        denying = [denial.practice for denial in denials]
        if against := sorted(weighing.contradicting(denials), key=lambda s: bool(s.vague)):
            reason = f"The policy both affirms and denies {flow}."
            return _judgement("contradicted", reason, [s.practice for s in against], denying)
        local = ": it says that the data stays on the device" if denying[0].on_device else ""
        return _judgement("denied", f"The policy denies {flow}{local}.", (), denying)

    def contradictions(self) -> tuple[Contradiction, ...]:
        """Return two sentences for each flow that the policy both affirms and denies."""
        found: dict[tuple[str, Party], Contradiction] = {}
        for data_type, party, target in self._stated_flows():
            if (data_type, party) in found:
                continue
            result = self.judge_flow(data_type, target)
            if result.verdict == "contradicted":
                found[data_type, party] = Contradiction(
                    data_type=data_type,
                    party=party,
                    affirming=result.affirming[0],
                    denying=result.denying[0],
                )
        return tuple(found.values())

    def _stated_flows(self) -> Iterable[tuple[str, Party, Recipient | None]]:
        """Of the recipients that no denial can tell apart, one stands for all."""
        find = cache(self._catalog.view(Recipients).find)
        denials = [p for p in self._report.practices if p.denied or p.exclusive]
        singled_out = {p.recipient for p in denials if p.denied}
        excepting = {index for p in denials for index in (p.sentence, *p.exceptions)}
        flows: dict[object, tuple[str, Party, Recipient | None]] = {}
        for p in self._report.practices:
            if not affirms(p) or p.unspecified or p.implied:
                continue
            name = p.recipient if p.recipient_form == "name" else None
            for kind in p.recipient_kinds or (None,):
                target = find(name, kind) if p.party == "third" else None
                sort = target and (target.is_any, target.kinds, name in singled_out and name)
                key = p.data_type, sort, p.basis, p.sentence in excepting
                flows.setdefault(key, (p.data_type, p.party, target))
        return flows.values()

    def _audience(self, target: Recipient) -> Audience:
        if target not in self._audiences:
            self._audiences[target] = Audience(self._report, target, self._catalog.view(Recipients))
        return self._audiences[target]


def _undenied(flow: str, support: list[Support], audience: Audience | None) -> Judgement:
    """The best affirmation wins."""
    if clear := [s for s in support if not s.vague]:
        quoted = [s.practice for s in clear]
        if audience and not any(s.fit for s in clear):  # A back end, disclosed in two places.
            quoted += audience.acknowledging[:1]
        return _judgement("clear", f"The policy discloses {flow}.", quoted)
    if support:
        best = min(support, key=lambda s: (s.practice.unspecified, s.practice.implied))
        reason = f"The policy discloses {flow} only vaguely: {best.vague}."
        return _judgement("vague", reason, [s.practice for s in support if s.vague == best.vague])
    return _judgement("omitted", f"The policy does not disclose {flow}.")


def _judgement(
    verdict: Verdict,
    reason: str,
    affirming: Iterable[Practice] = (),
    denying: Iterable[Practice] = (),
) -> Judgement:
    stated_first = sorted(affirming, key=lambda p: p.implied)
    return Judgement(
        verdict=verdict,
        reason=reason,
        affirming=tuple(dict.fromkeys(p.sentence for p in stated_first)),
        denying=tuple(dict.fromkeys(p.sentence for p in denying)),
    )
