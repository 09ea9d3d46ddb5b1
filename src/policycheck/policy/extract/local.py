"""What the rest of a policy means, once it says that some data stays on the device.

In an app with no server, what "the app collects" is used there. In one with a server, an upload
that the user switches on is an exception, and that data "is stored locally" promises nothing.
"""

from collections.abc import Iterator, Sequence

import networkx as nx

from policycheck.catalog.ontology import Ontology
from policycheck.model.policy import Practice
from policycheck.policy.extract.text.lines import Line
from policycheck.policy.graph import CATCH_ALL, affirms
from policycheck.policy.recipients import Recipients

_MOVING = ("verb send", "verb share", "verb pass", "cue moving")
_AS_LOCAL: dict[str, dict[str, object]] = {
    "collect": {"action": "use", "implied": True},
    "retain": {"on_device": True},
}
_SUBJECT_REACH = 3
_NEIGHBOURS = 12
_MOST = 40


class LocalUse:
    """Amends the practices of one policy."""

    def __init__(self, lines: Sequence[Line], ontology: Ontology, recipients: Recipients) -> None:
        self._lines, self._ontology, self._recipients = lines, ontology, recipients

    def settled(self, practices: tuple[Practice, ...]) -> tuple[Practice, ...]:
        practices = tuple(dict.fromkeys(self._by_section(practices)))
        if not any(practice.on_device for practice in practices):
            return practices
        has_server = any(map(self._shows_a_server, practices))
        amend = _beside_a_server if has_server else self._with_local_use
        return tuple(dict.fromkeys(amend(practices)))

    def _by_section(self, practices: Sequence[Practice]) -> Iterator[Practice]:
        """A section that says its data is never sent speaks of collecting it on the device."""
        kept = {
            (self._section(p), p.data_type)
            for p in practices
            if self._is_never_sent(p) and p.data_type != CATCH_ALL
        }
        for p in practices:
            section = self._section(p)
            is_local = section and (section, p.data_type) in kept and self._may_be_local(p)
            yield p.model_copy(update=_AS_LOCAL[p.action]) if is_local else p

    def _section(self, practice: Practice) -> Line | None:
        """Its nearest heading, unless that is the policy's title."""
        above = self._lines[practice.sentence].ancestors()
        return next((x for x in above if x.block.kind == "heading" and x.index), None)

    def _is_never_sent(self, p: Practice) -> bool:
        is_denial = p.denied and p.party == "first" and p.action == "collect"
        is_flat = is_denial and not (p.residual or p.exceptions or p.limited)
        return is_flat and (p.on_device or bool(self._lines[p.sentence].places("verb send")))

    def _may_be_local(self, p: Practice) -> bool:
        return not p.denied and p.party == "first" and p.action in _AS_LOCAL and not self._moves(p)

    def _with_local_use(self, practices: Sequence[Practice]) -> Iterator[Practice]:
        staying = {practice.data_type for practice in practices if _stays(practice)}
        covered = staying.union(*(nx.descendants(self._ontology.graph, one) for one in staying))
        for p in practices:
            # Crash reports and the like are gathered in order to be sent.
            is_meant = p.data_type in (staying if self._is_telemetry(p) else covered)
            is_local = is_meant and self._may_be_local(p) and not self._is_said_of_us(p)
            yield p.model_copy(update=_AS_LOCAL[p.action]) if is_local else p

    def _is_telemetry(self, practice: Practice) -> bool:
        return practice.data_type == "activity" or self._ontology.is_routine(practice.data_type)

    def _shows_a_server(self, practice: Practice) -> bool:
        if not affirms(practice) or practice.basis:
            return False
        if practice.party == "first":
            places = self._around(practice) if practice.action == "collect" else ()
            return any(line.places("cue moving.server") for line in places)
        if practice.recipient_form == "name":
            return self._recipients.find(practice.recipient).is_back_end
        return "back_end" in practice.recipient_kinds

    def _moves(self, practice: Practice) -> bool:
        """Whether its words speak of sending, or of anyone who could receive it."""
        senses = (*_MOVING, "cue moving.server")
        return any(
            _affirmed(line, senses) or any(m.form == "name" for m in line.mentions[:_MOST])
            for line in self._around(practice)
        )

    def _is_said_of_us(self, practice: Practice) -> bool:
        """ "We collect" promises more than "the app collects"."""
        return any(
            word.lower() in ("we", "i")
            for line in self._around(practice)
            if line.block.kind != "heading"
            for verb in line.places("verb collect", "verb record", "verb save")[:_MOST]
            for word in line.passage.words[max(0, verb.start - _SUBJECT_REACH) : verb.start]
        )

    def _around(self, practice: Practice) -> list[Line]:
        """Its sentence, the rest of its item or row, and its nearest lead-in or heading."""
        line = self._lines[practice.sentence]
        near = self._lines[max(0, line.index - _NEIGHBOURS) : line.index + _NEIGHBOURS]
        together = [x for x in near if x.unit == line.unit and line.block.kind != "paragraph"]
        return [*(together or [line]), *line.ancestors()[:1]]


def _stays(practice: Practice) -> bool:
    is_denial = practice.denied and practice.action == "collect"
    return is_denial and practice.on_device and not practice.residual


def _beside_a_server(practices: Sequence[Practice]) -> Iterator[Practice]:
    chosen = {p.sentence for p in practices if p.choice == "consent" and affirms(p)}
    exceptions = {"exceptions": tuple(sorted(chosen)[:_MOST])}
    for p in practices:
        is_merely_stored = p.denied and p.on_device and p.residual and not p.exceptions
        if not (is_merely_stored and p.data_type == CATCH_ALL):
            yield p.model_copy(update=exceptions) if _stays(p) else p


def _affirmed(line: Line, senses: Sequence[str]) -> bool:
    """Whether one of these senses comes before any negation."""
    places, negations = line.places(*senses), line.places("negation")
    return bool(places) and not (negations and negations[0].start < places[0].start)
