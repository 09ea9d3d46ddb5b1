"""What a policy says of one mention."""

from dataclasses import dataclass, field
from enum import StrEnum

from policycheck.policy.extract.text.mentions import Mention


class Code(StrEnum):
    """One thing that can be said. `training/reader/labels/README.md` defines each letter."""

    COLLECTED = "c"
    USED = "u"
    SHARED = "s"
    TAKEN = "t"
    KEPT = "k"
    DELETED = "d"
    NOT_COLLECTED = "C"
    NOT_SHARED = "S"
    NOT_KEPT = "K"
    NOT_DELETED = "D"
    ONLY_ON_DEVICE = "l"
    ON_DEVICE = "b"
    DEFINING = "f"
    NARROW = "n"
    ALL_LISTED = "a"
    EXCEPTED = "x"
    FOR_A_PURPOSE = "p"
    LEGAL = "g"
    AGGREGATE = "z"
    USER_DIRECTED = "y"
    WITH_CONSENT = "o"
    ON_REQUEST = "q"
    EXCLUSIVE = "e"
    IN_USE = "r"
    NOT_IN_USE = "R"


GROUPS = {"affirmed": "custk", "passed on": "st", "withheld": "Clb", "local": "lb"}
"""The encoder also scores these as wholes, so that doubt between two codes does not lose both."""
OUTPUTS = (*Code, *GROUPS, "covers", "retyped")
AFFIRMING = frozenset(GROUPS["affirmed"])
DENYING = frozenset({*GROUPS["withheld"], Code.NOT_SHARED})
HAS_RECIPIENTS = frozenset("stSkKdD")


@dataclass(eq=False)
class Claim:
    mention: Mention
    codes: set[str] = field(default_factory=set)
    links: dict[str, list[Mention]] = field(default_factory=dict)
    """`to` and `not_to` lead to recipients, and `covers` to the data that it stands for."""
