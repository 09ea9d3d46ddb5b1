"""A policy's views for a terminal. `[12]` refers to the twelfth sentence."""

from collections.abc import Iterable, Iterator, Sequence

from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from policycheck.model.explanation import Explanation, Statement
from policycheck.model.policy import Practice
from policycheck.model.prose import capital, count
from policycheck.policy import quoting
from policycheck.policy.explain import names
from policycheck.policy.report import PolicyReport
from policycheck.report.content import wording
from policycheck.report.policy import comparison, drawing, summary
from policycheck.report.policy.selection import VIEWS, PolicySelection
from policycheck.report.terminal.parts import fields, gap_list, heading, table, text

Parts = Iterator[RenderableType]

_TONES = {"low": "green", "medium": "yellow", "high": "bold red"}
_MARKED = "bold underline"
_BAR = 24
_FEW = 4
_FEW_SENTENCES = 12
_QUOTED = 220


def view(policy: PolicyReport, full: bool) -> Parts:
    return selected(PolicySelection(policy=policy), full)


def selected(selection: PolicySelection, full: bool) -> Parts:
    """A view that was asked for by name is shown whole."""
    policy = selection.policy
    size = f"{count(len(policy.sentences), 'sentence')}, {count(len(policy.practices), 'practice')}"
    yield text((wording.policy_name(policy), "bold"), (f"  {size}", "dim"))
    if policy.explanation:
        views = _Views(selection, policy.explanation, full or bool(selection.views))
        for name in selection.views or VIEWS:
            yield from getattr(views, name)()
    yield from gap_list(policy.gaps)
    if policy.explanation and not selection.views:
        hint = "[N] is a sentence: --sentence N shows it. See also --show VIEW and --data TYPE."
        yield from ("", text((hint, "dim")))


def side_by_side(policies: Sequence[PolicyReport], full: bool) -> Parts:
    rows: list[list[str | Text]] = []
    for title, section in comparison.sections(policies).items():
        if rows:
            rows.append([""])
        rows.append([text((title, "bold"))])
        for name, cells in section.items():
            shown = (text((c.text, _TONES.get(c.tone or "", "")), _cite(c.sentence)) for c in cells)
            rows.append([name, *shown])
    yield table(("", *comparison.names(policies)), rows)
    yield from gap_list([gap for policy in policies for gap in policy.gaps])


class _Views:
    """One method for each view."""

    def __init__(self, selection: PolicySelection, explanation: Explanation, whole: bool) -> None:
        self._selection, self._policy = selection, selection.policy
        self._explanation, self._whole = explanation, whole

    def label(self) -> Parts:
        counts = summary.risk_counts(self._policy)
        yield heading("Risk label: " + ", ".join(f"{n} {risk}" for risk, n in counts.items()))
        yield text(("What the policy says, not what the app does.", "dim"))
        rows = []
        for aspect in self._policy.aspects:
            lines = [text((f"{aspect.title}. ", "bold"), aspect.meaning)]
            if aspect.sentence is None:
                lines[0].append(" (silent)", "dim")
            else:
                lines.append(self._quote(aspect.sentence, "dim"))
            rows.append((text((aspect.risk.upper(), _TONES[aspect.risk])), Text("\n").join(lines)))
        yield fields(rows)

    def digest(self) -> Parts:
        yield heading("Digest")
        for row in self._explanation.digest:
            yield text((capital(row.label), "bold"))
            # Where no type is named, "what" would only repeat the title.
            named = [one.text for one in row.data] != [row.label] or not row.purposes
            parts = {
                "what": row.data if named else (),
                "why": row.purposes,
                "who gets it": row.recipients,
                "how long": row.retention,
                "promises": row.denials,
            }
            listed = ((name, self._list(found)) for name, found in parts.items() if found)
            yield fields(listed, indent=2, width=11)
        if not self._explanation.digest:
            yield text("No statement about any data was found.")

    def graph(self) -> Parts:
        selection, practices = self._selection, self._selection.practices()
        about = f": {drawing.data_label(selection.data)}" if selection.data else ""
        yield heading(f"Practice graph{about}")
        if selection.sentence is not None:
            yield from self._sentence(selection.sentence)
        if not practices:
            yield text("No practice is stated.")
        elif self._whole or selection.focused:
            yield from self._tree(practices)
        else:
            yield text(("Who handles which data.", "dim"))
            yield self._overview(practices)

    def choices(self) -> Parts:
        choices = self._explanation.choices
        yield heading("Your choices")
        rows = []
        for choice in choices if self._whole else choices[:_FEW]:
            quote = self._quote(choice.sentence)
            if about := " → ".join(", ".join(p) for p in (choice.data, choice.recipients) if p):
                quote = text((capital(about), "bold")) + "\n" + quote
            rows.append((summary.CHOICES[choice.kind], quote))
        yield fields(rows) if rows else text("No consent or opt-out was found.")
        yield from _more(len(choices) - len(rows), "choices")

    def short(self) -> Parts:
        kept = self._explanation.short_version.sentences
        yield heading("Short version")
        yield text(f"It keeps {summary.saving(self._policy, self._explanation)}.")
        if not self._whole and len(kept) > _FEW_SENTENCES:
            yield text(("Read it with --show short.", "dim"))
            return
        for index in kept:
            sentence = self._policy.sentences[index]
            if sentence.kind == "heading":
                yield from ("", text((sentence.text, "bold"), _cite(index)))
            else:
                indent = 2 if sentence.kind == "paragraph" else 4
                yield Padding.indent(text(sentence.text, _cite(index)), indent)

    def topics(self) -> Parts:
        marked = summary.MarkedText(self._policy, self._explanation.deciding_words)
        for by in ("topics", "categories"):
            groups = summary.groups(self._policy, by)
            yield heading(f"{capital(by)}, as shares of the sentences on your data")
            yield fields(
                (
                    text(g.name),
                    text(*_bar(g.share, "cyan"), f"{g.share:4.0%}  ", (g.meaning, "dim")),
                )
                for g in groups
            )
            for group in groups:
                if self._whole and group.sentences:
                    yield from ("", text((capital(group.name), "bold")))
                    only = group.name if by == "topics" else ""
                    yield fields((f"[{i + 1}]", _marked(marked, i, only)) for i in group.sentences)

    def vagueness(self) -> Parts:
        yield heading("Vagueness, from 0 (exact) to 1")
        rows = []
        for one in self._explanation.vagueness:
            shown = text(("not mentioned", "dim"))
            if one.score is not None:
                bar = _bar(one.score, _TONES[summary.vagueness_tone(one.score)])
                size = f"  {count(len(one.sentences), 'sentence')}, the vaguest"
                shown = text(*bar, f"{one.score:.2f}", (size, "dim"), _cite(one.sentences[0]))
            rows.append((text(one.category), shown))
        yield fields(rows)
        marked = summary.MarkedText(self._policy, self._explanation.vague_words)
        if vaguest := summary.vaguest(self._policy, 20 if self._whole else 2):
            yield ""
            yield fields(
                (f"{self._policy.sentences[i].vagueness:.2f}", _marked(marked, i) + text(_cite(i)))
                for i in vaguest
            )

    def completeness(self) -> Parts:
        yield heading("Completeness (notes: these laws may not apply)")
        for law, notices in summary.laws(self._explanation).items():
            yield text((law, "bold"), f": {summary.found(notices)} items found")
            yield fields(
                (
                    (
                        text(("missing", "yellow") if n.sentence is None else ("present", "green")),
                        text(n.title, (f" ({n.section})", "dim"), _cite(n.sentence)),
                    )
                    for n in notices
                    if self._whole or n.sentence is None
                ),
                indent=2,
            )

    def _overview(self, practices: Sequence[Practice]) -> RenderableType:
        drawn = drawing.overview(practices)
        rows = []
        for place, party in enumerate(drawn.parties):
            edges = sorted(
                (edge for edge in drawn.edges if edge.party == place),
                key=lambda edge: (drawn.data[edge.data].key == names.UNSPECIFIED, edge),
            )
            data = (Statement(text=drawn.data[e.data].label, sentence=e.sentence) for e in edges)
            rows.append((text(party.label), self._list(list(data))))
        return fields(rows) if rows else text("The policy states only what is not done.")

    def _tree(self, practices: Sequence[Practice]) -> Parts:
        for data_id, same in sorted(drawing.grouped(practices, names.data_id).items()):
            yield text((drawing.data_label(data_id), "bold"), (f"  {data_id}", "dim"))
            parties = list(drawing.by_party(same).values())
            rows = []
            for found in parties:
                branch = "└─" if found is parties[-1] else "├─"
                party = (drawing.party_name(found[0]), "red" if found[0].denied else "cyan")
                cites = map(_cite, dict.fromkeys(practice.sentence for practice in found))
                rows.append((branch, text(party, f": {drawing.describe(found)}", *cites)))
            yield fields(rows)
        if self._selection.data and self._selection.sentence is None:
            yield ""
            cited = sorted({practice.sentence for practice in practices})
            yield fields((f"[{i + 1}]", self._policy.sentences[i].text) for i in cited)

    def _sentence(self, index: int) -> Parts:
        sentence = self._policy.sentences[index]
        marked = summary.MarkedText(self._policy, self._explanation.vague_words)
        rows = {
            "lead-in": quoting.lead_in(self._policy, index),
            "place": wording.sentence_place(self._policy, index),
            "sensitive": "yes" if sentence.sensitive else "no",
            "topics": ", ".join(sentence.topics),
            "categories": ", ".join(sentence.categories),
            "vagueness": f"{sentence.vagueness:.2f}",
            "vague words": ", ".join(piece for piece, why in marked.pieces(index) if why),
        }
        yield fields([(f"[{index + 1}]", sentence.text), *((k, v) for k, v in rows.items() if v)])
        yield ""

    def _quote(self, index: int, style: str = "") -> Text:
        words = summary.quotation(self._policy, index, None if self._whole else _QUOTED)
        return text((f"“{words}”", style), _cite(index))

    def _list(self, statements: Sequence[Statement]) -> Text:
        shown = statements if self._whole else statements[: _FEW + 1]
        listed = Text(", ").join(text(one.text, _cite(one.sentence)) for one in shown)
        if rest := len(statements) - len(shown):
            listed.append(f" and {rest} more", "dim")
        return listed


def _cite(index: int | None) -> tuple[str, str]:
    return ("" if index is None else f" [{index + 1}]"), "dim"


def _bar(share: float, style: str) -> Iterable[tuple[str, str]]:
    filled = round(share * _BAR)
    return ("█" * filled, style), ("·" * (_BAR - filled) + " ", "dim")


def _marked(marked: summary.MarkedText, index: int, only: str | None = None) -> Text:
    """Asterisks keep the marks visible where there is no colour."""
    return text(*((f"*{p}*", _MARKED) if why else p for p, why in marked.pieces(index, only)))


def _more(rest: int, name: str) -> Parts:
    if rest:
        yield text((f"{rest} more: --show {name}", "dim"))
