"""Advice to the user, which reads like a promise: "Never share your password"."""

import re
from collections.abc import Sequence

from policycheck.policy.extract.claims import Claim
from policycheck.policy.extract.text.lines import Line
from policycheck.policy.extract.text.mentions import Mention

_ADVICE = re.compile(
    r"(?:please |keep your [\w ]{1,40},? and )?"
    r"(?:never|do not|don['’]t|you (?:should|must) (?:not|never)) "
    r"(?:share|disclose|reveal|give|tell) ",
    re.I,
)


def drop_advice(lines: Sequence[Line], claims: dict[Mention, Claim]) -> None:
    """Only in running text: an item under "We will:" has the same form, and does promise."""
    for mention, claim in claims.items():
        line = lines[mention.line]
        is_alone = line.parent is None or line.parent.block.kind == "heading"
        if is_alone and line.block.kind == "paragraph" and _ADVICE.match(line.passage.text):
            claim.codes.clear()
