"""Turns the claims about a policy's mentions into practices."""

from collections.abc import Iterator, Sequence
from typing import Any, get_args

from policycheck.model.base import RecipientKind
from policycheck.model.policy import Action, Basis, Practice
from policycheck.policy.extract.circumstances import Circumstances
from policycheck.policy.extract.claims import AFFIRMING, Claim, Code
from policycheck.policy.extract.meanings import Meanings
from policycheck.policy.extract.text.lines import Line
from policycheck.policy.extract.text.mentions import Mention
from policycheck.policy.graph import CATCH_ALL

_KINDS = frozenset(get_args(RecipientKind))
_BASES: dict[str, Basis] = {
    "users": "user_directed",
    "authority": "legal",
    "successor": "merger",
    "basis.legal": "legal",
    "basis.merger": "merger",
}
_KEEPING: dict[str, tuple[Action, bool]] = {
    Code.KEPT: ("retain", False),
    Code.NOT_KEPT: ("retain", True),
    Code.DELETED: ("delete", False),
    Code.NOT_DELETED: ("delete", True),
}
_LOCAL = frozenset({Code.ONLY_ON_DEVICE, Code.ON_DEVICE})
_STATING = AFFIRMING | _LOCAL | {*_KEEPING, Code.NOT_COLLECTED, Code.NOT_SHARED}
_NEAR = 12

Fields = dict[str, Any]

_UNNAMED = ("kind", "anyone")
_HELD: Fields = {"action": "use", "party": "first", "implied": True}
"""All that is said of a type where "personal information" is shared with no one by name."""


class Practices:
    """The practices of one policy."""

    def __init__(
        self, lines: Sequence[Line], claims: dict[Mention, Claim], meanings: Meanings
    ) -> None:
        self._lines, self._claims, self._meanings = lines, claims, meanings
        self._circumstances = Circumstances(lines)
        self._served: set[Mention] = set()
        """The recipients that some practice has."""
        self._kept_on_device = {
            other
            for claim in claims.values()
            if Code.ONLY_ON_DEVICE in claim.codes
            for other in claim.links.get("covers", ())
        }

    def all(self) -> tuple[Practice, ...]:
        """Return them in the order of their sentences, each once."""
        claims = self._claims.values()
        found = [p for claim in claims if claim.mention.is_data for p in self._of_data(claim)]
        found += (p for c in claims if not c.mention.is_data for p in self._of_recipient(c))
        return tuple(sorted(dict.fromkeys(found), key=lambda practice: practice.sentence))

    def _of_data(self, claim: Claim) -> Iterator[Practice]:
        if claim.codes.isdisjoint(_STATING):
            return
        mention, cues = claim.mention, self._circumstances.near(claim.mention)
        choice = self._circumstances.choice(mention, is_likely=Code.WITH_CONSENT in claim.codes)
        for data in self._meanings.of(mention):
            is_general = data.type in (None, CATCH_ALL)
            common = {
                "data_type": data.type or CATCH_ALL,
                "unspecified": data.type is None,
                "refers": is_general and Code.ALL_LISTED in claim.codes,
                "sentence": mention.line,
            }
            if data.affirmable:
                for fields in self._affirmations(claim):
                    is_blurred = data.is_by_definition and fields.get("recipient_form") in _UNNAMED
                    if not is_blurred or fields["action"] == "share":
                        yield Practice(**common, **(_HELD if is_blurred else fields), choice=choice)
            if data.affirmable or mention.form == "pronoun":
                for fields in self._keeping(claim, cues):
                    yield Practice(**common, **fields, choice=choice)
            if data.deniable:
                for fields in self._denials(claim):
                    yield Practice(**common, **fields, denied=True)

    def _affirmations(self, claim: Claim) -> Iterator[Fields]:
        codes, mention = claim.codes, claim.mention
        if codes & {Code.COLLECTED, Code.USED} and mention not in self._kept_on_device:
            is_stated = Code.COLLECTED in codes
            days, period = self._circumstances.period(mention, is_stated=Code.KEPT in codes)
            if is_stated or codes.isdisjoint(_LOCAL | {Code.KEPT}):
                yield {
                    "action": "collect" if is_stated else "use",
                    "party": "first",
                    "implied": not is_stated,
                    "purposes": self._circumstances.purposes(mention, None),
                    "retention_days": days,
                    "period": period,
                }
        if codes & {Code.SHARED, Code.TAKEN}:
            action = "share" if Code.SHARED in codes else "collect"
            for recipient in _or_none(self._receivers(claim)):
                fields = self._recipient(recipient, claim)
                if fields["basis"] == "user_directed" and not _is_a_company(recipient):
                    fields["party"] = "first"  # Other users and the public are no company.
                yield fields | {"action": action, "exclusive": Code.EXCLUSIVE in codes}

    def _receivers(self, claim: Claim) -> list[Mention]:
        """General words that introduce a closed list give way to those on it."""
        linked = claim.links.get("to", [])
        general = [m for m in linked if m.form != "name" and Code.NARROW in self._claims[m].codes]
        self._served.update(general)
        return [mention for mention in linked if mention not in general] or linked

    def _denials(self, claim: Claim) -> Iterator[Fields]:
        codes, mention = claim.codes, claim.mention
        common: Fields = {"residual": Code.EXCEPTED in codes}
        if Code.EXCEPTED in codes:
            common["exceptions"] = (mention.line,)
        if Code.FOR_A_PURPOSE in codes:
            common["purposes"] = self._circumstances.purposes(mention, None)
            common["limited"] = True
            if not common["purposes"]:
                return
        if codes & (_LOCAL | {Code.NOT_COLLECTED}):
            is_bare = codes.isdisjoint({Code.ONLY_ON_DEVICE, Code.NOT_COLLECTED})
            yield common | {
                "action": "collect",
                "party": "first",
                "on_device": bool(codes & _LOCAL),
                "residual": common["residual"] or is_bare,
            }
        if Code.NOT_SHARED in codes:
            for recipient in _or_none(claim.links.get("not_to")):
                fields = self._recipient(recipient, None) | {"action": "share", "purposes": ()}
                yield fields | common

    def _keeping(self, claim: Claim, cues: list[str]) -> Iterator[Fields]:
        codes = claim.codes
        if Code.COLLECTED in codes and self._circumstances.is_stored(claim.mention):
            codes = codes if Code.NOT_KEPT in codes else codes | {Code.KEPT}
        for code, (action, denied) in _KEEPING.items():
            if code not in codes:
                continue
            days, period = self._circumstances.period(claim.mention, is_stated=True)
            is_local = bool(codes & _LOCAL) or claim.mention in self._kept_on_device
            fields = {
                "action": action,
                "denied": denied,
                "party": "first",
                "retention_days": None if denied else days,
                "period": None if denied else period,
                "on_request": Code.ON_REQUEST in codes,
                "on_device": is_local or "local" in cues,
                "basis": self._basis(claim, None),
            }
            unit = self._lines[claim.mention.line].unit
            keepers = [m for m in claim.links.get("to", ()) if self._lines[m.line].unit == unit]
            for recipient in _or_none(None if codes & {Code.SHARED, Code.TAKEN} else keepers):
                yield fields | (self._recipient(recipient, claim) if recipient else {})

    def _of_recipient(self, claim: Claim) -> Iterator[Practice]:
        """Practices that name no data: "we use AdMob", "no ads"."""
        mention, codes = claim.mention, claim.codes
        if mention in self._served or codes.isdisjoint({Code.IN_USE, Code.NOT_IN_USE}):
            return
        fields = self._recipient(mention, None)
        fields |= {"data_type": CATCH_ALL, "unspecified": True, "sentence": mention.line}
        if Code.NOT_IN_USE in codes:
            has_exception = bool(self._lines[mention.line].places("exception"))
            # "No tracking" leaves room for the ad network that the policy goes on to name.
            residual = mention.form == "anyone" or len(mention.values) > 1 or has_exception
            yield Practice(
                **fields | {"purposes": ()}, action="share", denied=True, residual=residual
            )
        elif mention.form != "anyone" and not fields["basis"] and not self._is_a_purpose(mention):
            yield Practice(**fields, action="collect", implied=True)

    def _is_a_purpose(self, mention: Mention) -> bool:
        """In "we use AdMob to show ads", the ads are AdMob's and no other network's."""
        near = self._lines[mention.line].mentions_within(mention.start - _NEAR, mention.end + _NEAR)
        is_service = mention.form == "kind" and mention.end - mention.start == 1
        used = (m for m in near if m in self._served or Code.IN_USE in self._claims[m].codes)
        return is_service and any(m.form == "name" for m in used)

    def _recipient(self, mention: Mention | None, claim: Claim | None) -> Fields:
        data = claim.mention if claim else None
        fields: Fields = {"party": "third", "recipient_form": "anyone"}
        fields["basis"] = self._basis(claim, mention)
        if mention is None:
            if data is not None:
                fields["purposes"] = self._circumstances.purposes(data, None)
                fields["closed"] = bool(self._lines[data.line].places("cue scope.as_follows"))
            return fields
        # A court order elsewhere does not say what a listed service gets in the ordinary way.
        if data is None or data.line == mention.line or not fields["basis"]:
            self._served.add(mention)
        written = self._lines[mention.line].written(mention)
        is_name = mention.form == "name"
        return fields | {
            "recipient": mention.values[0] if is_name and mention.values else written,
            "recipient_form": mention.form,
            "recipient_kinds": () if is_name else tuple(v for v in mention.values if v in _KINDS),
            "purposes": self._circumstances.purposes(data, mention),
            "closed": not is_name and Code.NARROW in self._claims[mention].codes,
        }

    def _basis(self, claim: Claim | None, recipient: Mention | None) -> Basis | None:
        if recipient is not None and recipient.form == "kind" and recipient.values[0] in _BASES:
            return _BASES[recipient.values[0]]
        if claim is None:
            return None
        if (
            recipient is not None
            and recipient.form == "anyone"
            and recipient.line > claim.mention.line
        ):
            cues = self._circumstances.near(recipient)  # An entry of its own gives its own reason.
            if stated := next((_BASES[cue] for cue in cues if cue in _BASES), None):
                return stated
        if Code.LEGAL in claim.codes:
            is_merger = "basis.merger" in self._circumstances.near(claim.mention)
            return "merger" if is_merger else "legal"
        if Code.AGGREGATE in claim.codes:
            return "aggregate"
        return "user_directed" if Code.USER_DIRECTED in claim.codes else None


def _is_a_company(recipient: Mention | None) -> bool:
    return recipient is not None and recipient.form != "anyone" and recipient.values != ("users",)


def _or_none(recipients: list[Mention] | None) -> Sequence[Mention | None]:
    """A practice that names no recipient is still one practice."""
    return recipients if recipients else (None,)
