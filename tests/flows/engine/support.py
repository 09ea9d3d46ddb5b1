"""Runs the engine on a test program. See declarations.py and assembler.py for the language."""

import re
from functools import partial
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

from policycheck.catalog.code.endpoints import Sink, Source
from policycheck.flows import analysis
from policycheck.flows.arrivals import arrivals
from policycheck.flows.engine import operations as o
from policycheck.flows.engine.context import Context, Platform
from policycheck.flows.engine.graph import Cut, Hit
from policycheck.flows.engine.limits import Limits
from policycheck.flows.readings import Reading
from tests.flows.engine.declarations import Program

LIBRARY = Path(__file__).with_name("library.txt").read_text(encoding="utf-8")
SOURCES = ("location", "email")
_SOURCE = Source.model_validate({"api": "test.Top.read", "type": "personal"})
_SINK = Sink.model_validate({"api": "test.Top.send", "channel": "network"})


class Sending(Platform):
    """`send` is the only way out, and it sends all that its operand holds."""

    def __init__(self, cx):
        self.cx = cx

    def call(self, step, place, position, path):
        if is_sink := place[1].ref.title == "Top.send":
            step.hit(Hit(place, _SINK))
        return is_sink


class Outcome(NamedTuple):
    flows: set
    """Each source's name with the line of a `send` that it reaches."""
    cuts: set
    """Each source's name with a cause for which it was not followed further."""
    arrivals: list


def line_of(place):
    return place[0].function.lines[place[1].offset]


def parse(text):
    return Program(LIBRARY, dedent(text))


def follow(program, platform=Sending, **limits):
    cx = Context(platform, Limits(**limits))
    places = cx.frames.places(program.sites(o.CALLS, lambda called: called.name in SOURCES))
    readings = [Reading(at, at[1].ref.name, _SOURCE, partial(_seed, at)) for at in places]
    found = list(arrivals(*analysis.follow(cx, readings)))
    return Outcome(
        {(each.data_type, line_of(each.end.place)) for each in found if isinstance(each.end, Hit)},
        {(each.data_type, each.end.cause) for each in found if isinstance(each.end, Cut)},
        found,
    )


def _seed(place, step):
    step.add(*place, ())


def run(text, platform=Sending, **limits):
    return follow(parse(text), platform, **limits)


def marked(text):
    """The flows that a program's comments name, as in `send(x)  # location email`."""
    comments = enumerate((line.partition("#")[2] for line in text.splitlines()), 1)
    return {(name, line) for line, words in comments for name in re.findall(r"\w+", words)}


def check(text, **limits):
    """Exactly the marked flows are found, and nothing is cut."""
    outcome = run(text, **limits)
    expected = marked(text)
    assert (outcome.flows, outcome.cuts) == (expected, set()), (
        f"missed {expected - outcome.flows}, false {outcome.flows - expected}, cut {outcome.cuts}"
    )
