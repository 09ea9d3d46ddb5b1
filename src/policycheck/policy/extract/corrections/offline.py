"""An app that "never connects to the internet" promises that data stays, without naming any."""

from collections.abc import Sequence

from policycheck.policy.extract.claims import Claim, Code
from policycheck.policy.extract.text.lines import Line
from policycheck.policy.extract.text.mentions import Mention


def add_offline(lines: Sequence[Line], claims: dict[Mention, Claim]) -> None:
    for line in lines:
        said = line.places("cue scope.offline")
        if said and _is_of_the_app(line, said[0]):
            mention = line.add_information(said[0])
            claims[mention] = Claim(mention, {Code.ON_DEVICE})


def _is_of_the_app(line: Line, words: range) -> bool:
    """False of one feature, of one way to use the app, and of a question."""
    is_limited = line.places("cue scope.part", "cue scope.possible", "exception")
    has_subject = words.start <= 1 or line.places_within(0, words.start, "we")
    return bool(has_subject) and not is_limited and not line.passage.text.endswith("?")
