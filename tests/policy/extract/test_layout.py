"""Ticks, struck-out text, and context that lies further away than one window."""

import json
import os
import subprocess
import sys

import pytest

from policycheck.catalog import load_catalog
from policycheck.catalog.ontology import Ontology
from policycheck.model.document import Block, Document
from policycheck.policy.extract.encoder.windows import WEIGHTS, Layout
from policycheck.policy.extract.text.lines import split
from tests.policy.extract.support import read

LIST = "<p>We collect:</p><ul><li>{}Email address</li><li>{}Precise location</li></ul>"


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        ("md", "We collect:\n\n- [x] Email address\n- [ ] Precise location\n"),
        ("md", "We collect:\n\n- [x] Email address\n- [ ] Position\n  - GPS coordinates\n"),
        ("md", "We collect your email address ~~and your precise location~~."),
        ("txt", "We collect:\n☑ Email address\n☐ Precise location\n"),
        ("txt", "We collect: ☑ email address ☐ precise location"),
        ("html", LIST.format('<input type="checkbox" checked>', '<input type="checkbox">')),
        ("html", LIST.format("", '<span style="text-decoration: line-through">')),
        (
            "html",
            "<style>.old{text-decoration:line-through}</style>" + LIST.format("", "<b class=old>"),
        ),
    ],
)
def test_what_is_unticked_or_struck_out_says_nothing(suffix, text):
    report = read(text, suffix)
    assert report.verdict("personal.contact.email") == "clear"
    assert report.verdict("location.precise") == "omitted"


@pytest.mark.parametrize(
    ("lead_in", "verdict"),
    [("We never collect:", "denied"), ("We share the following with Mixpanel:", "clear")],
)
def test_a_lead_in_governs_the_end_of_a_long_list(lead_in, verdict):
    report = read(f"{lead_in}\n\n" + "- your email address\n" * 150 + "- your IMEI\n")
    assert report.verdict("identifier.device.imei", "third", "Mixpanel") == verdict


def test_windows_are_bounded_and_hold_each_word_once():
    blocks = (
        Block(kind="heading", text="Title " * 90),
        Block(kind="paragraph", text="We collect " + "your ünprö-qzx name, " * 300, parent=0),
        Block(kind="item", text="age", parent=1),
    )
    lines = split(Document(sources=(), blocks=blocks), load_catalog())
    windows = list(Layout().windows(lines))
    assert max(len(window.pieces) for window in windows) <= 300
    assert [place for window in windows for place in window.places] == [
        (line.index, index) for line in lines for index in range(len(line.passage.words))
    ]


def test_the_encoder_names_only_types_that_exist():
    values = json.loads((WEIGHTS / "values.json").read_text())
    assert {value for value in values if "." in value} <= set(load_catalog().view(Ontology).types)


def test_the_runtimes_telemetry_is_off_before_it_starts():
    code = (
        "import os, sys\n"
        "from policycheck.policy import reader\n"
        "assert 'onnxruntime' not in sys.modules\n"
        "reader.load_encoder()\n"
        "print(os.environ['ORT_DISABLE_TELEMETRY'])"
    )
    environment = {**os.environ, "ORT_DISABLE_TELEMETRY": "0"}
    assert subprocess.check_output([sys.executable, "-c", code], env=environment).strip() == b"1"
