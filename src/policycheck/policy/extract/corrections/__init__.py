"""Rules that amend the encoder's claims, mostly from what lies beyond its window."""

from collections.abc import Sequence

from policycheck.policy.extract.claims import Claim
from policycheck.policy.extract.corrections.advice import drop_advice
from policycheck.policy.extract.corrections.clauses import complete_denials
from policycheck.policy.extract.corrections.keeping import add_keeping
from policycheck.policy.extract.corrections.offline import add_offline
from policycheck.policy.extract.corrections.referents import resolve_recipients
from policycheck.policy.extract.corrections.residues import leave_room
from policycheck.policy.extract.corrections.scope import limit_denials
from policycheck.policy.extract.corrections.types import settle_types
from policycheck.policy.extract.text.lines import Line
from policycheck.policy.extract.text.mentions import Mention

_STEPS = (
    drop_advice,
    add_keeping,
    resolve_recipients,
    complete_denials,
    leave_room,
    limit_denials,
    add_offline,
    settle_types,
)


def correct(lines: Sequence[Line], claims: dict[Mention, Claim]) -> None:
    for amend in _STEPS:
        amend(lines, claims)
