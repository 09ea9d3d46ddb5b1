"""Joins the findings that one check has about one SDK or host, so that they read as one."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from policycheck.model.app import Flow
from policycheck.model.findings import Finding, Grounds, Option, Remedy, Severity
from policycheck.model.prose import capital, count, listed
from policycheck.report.content import wording

_ANSWER = re.compile(r"“.+” as [\w ]+")
_TITLES = {
    "disclosure": "{to} gets {data} that the policy does not clearly disclose",
    "data-safety-undeclared": "{to} gets {data} that the Data safety form does not declare",
    "children": "A children's app sends {data} to {to}",
    "cleartext": "The app sends {data} to {to} without encryption",
}


class Block(NamedTuple):
    """One finding, or several that are shown together."""

    whole: Finding
    """The first member, with the title, evidence and remedy of them all."""
    members: tuple[Finding, ...]

    @property
    def is_joint(self) -> bool:
        return len(self.members) > 1

    def lines(self, labels: Mapping[str, str]) -> list[tuple[Severity, str]]:
        """What the members say, in one line for those that differ only in their data."""
        alike: dict[tuple[Severity, str, str], list[str]] = {}
        for member in self.members:
            data = wording.data_label(member.data_type or "", labels)
            reason = "" if self.whole.evidence.reason else member.evidence.reason
            before, found, after = reason.partition(data)
            key = (before, after) if found else ("", f": {reason}" * bool(reason))
            alike.setdefault((member.severity, *key), []).append(data)
        return [
            (severity, capital(f"{before}{listed(data)}{after}"))
            for (severity, before, after), data in alike.items()
        ]

    @property
    def leading_flows(self) -> list[Flow]:
        """Each member's best flow, as far as it adds to the others'."""
        best = [member.evidence.flows[0] for member in self.members if member.evidence.flows]
        return [flow for flow in self.whole.evidence.flows if flow in best]

    def flow_title(self, flow: Flow, labels: Mapping[str, str]) -> str:
        """A flow that stands for all that the SDK collects by itself names all of it."""
        flows = (each for member in self.members for each in member.evidence.flows)
        alike = (each for each in flows if _key(each) == _key(flow))
        data = ", ".join(dict.fromkeys(wording.data_label(f.data_type, labels) for f in alike))
        return f"{capital(data)} → {wording.destination(flow)}" if flow.channel else capital(data)


def blocks(findings: Iterable[Finding]) -> list[Block]:
    """Each block stands where its first finding does."""
    groups: dict[object, list[Finding]] = {}
    for f in findings:
        is_apart = f.party != "third" and f.check != "cleartext"
        joins = f.check in _TITLES and f.recipient and f.severity != "note" and not is_apart
        key = (f.check, f.recipient, wording.standing(f)) if joins else f.id
        groups.setdefault(key, []).append(f)
    return [
        Block(_joined(group) if group[1:] else _single(group[0]), tuple(group))
        for group in groups.values()
    ]


def _single(finding: Finding) -> Finding:
    grounds = finding.evidence.model_copy(update={"flows": tuple(_flows([finding]))})
    return finding.model_copy(update={"evidence": grounds})


def _joined(group: Sequence[Finding]) -> Finding:
    first = group[0]
    reasons = {finding.evidence.reason for finding in group}
    grounds = Grounds(
        reason=reasons.pop() if len(reasons) == 1 else "",
        flows=tuple(_flows(group)),
        quotes=tuple(dict.fromkeys(quote for f in group for quote in f.evidence.quotes)),
    )
    data = count(len(group), "kind") + " of data"
    return first.model_copy(
        update={
            "title": _TITLES[first.check].format(to=first.recipient, data=data),
            "evidence": grounds,
            "remedy": Remedy(summary=first.remedy.summary, options=tuple(_options(group))),
            "special": any(finding.special for finding in group),
            "provisions": tuple(dict.fromkeys(p for f in group for p in f.provisions)),
        }
    )


def _flows(group: Sequence[Finding]) -> Iterable[Flow]:
    """What an SDK collects by itself has the same evidence for each type, which is given once."""
    distinct: dict[object, Flow] = {}
    for flow in (flow for finding in group for flow in finding.evidence.flows):
        distinct.setdefault(_key(flow), flow)
    return distinct.values()


def _key(flow: Flow) -> object:
    return (flow.source, flow.detail) if flow.evidence == "sdk" else flow


def _options(group: Sequence[Finding]) -> Iterable[Option]:
    """Options pool their lines if they replace the same denials, or differ in a form's answer."""
    options = [option for finding in group for option in finding.remedy.options]
    alike: dict[tuple[str, str], list[Option]] = {}
    for option in options:
        wider = (o for o in options if option.replaces and {*option.replaces} <= {*o.replaces})
        lead = max(wider, key=lambda o: len(o.replaces), default=option)
        text = _ANSWER.sub("", lead.text) if lead.kind == "declare" else lead.text
        alike.setdefault((lead.kind, text), [lead]).append(option)
    kinds = [option.kind for option in options]
    return sorted(map(_pooled, alike.values()), key=lambda option: _place(option, kinds))


def _pooled(options: Sequence[Option]) -> Option:
    lines = dict.fromkeys(line for o in options for line in (o.snippet or "").splitlines())
    lead, text = options[0], options[0].text
    if lead.kind == "declare":
        answers = dict.fromkeys(answer for o in options for answer in _ANSWER.findall(o.text))
        text = _ANSWER.sub(lambda _: "; ".join(answers), text)
    elif lead.kind == "add_sentence" and len(lines) > 1:
        text = text.replace("this sentence", "these sentences")
    return lead.model_copy(update={"text": text, "snippet": "\n".join(lines) or None})


def _place(option: Option, kinds: Sequence[str]) -> tuple[bool, bool, int]:
    """The policy's sentences come first, and the last resorts last."""
    is_last = option.kind in ("remove_sdk", "review")
    return not option.kind.endswith("_sentence"), is_last, kinds.index(option.kind)
