"""Scripts and pages that are cut short or garbled give a result, and never a fault of ours."""

import random

import pytest

from benchmarks.fixture_flows import FIXTURES
from policycheck.catalog import load_catalog
from policycheck.flows.script import finder
from policycheck.flows.script.bundles.web.pages import Site
from policycheck.flows.script.tracing import trace

PAGE = b"""<form id=f action="https://a.io"><label for=a>Email</label><input id=a name=a>
<script type=module>import a, {b as c} from './a.js'; export {c as default}; export * from './a.js'
class A extends B { static x = 1; get y() { return super.y } }
for (const [k, {v = 1, ...r}] of list) switch (k.type) { case 1: fetch(`${k}`, new A(...r)) }
(self.webpackChunk = []).push([[1], {7: (e, t, n) => { n.d(t, {A: () => n(7)}) }}])</script>"""


def garbled(text, seed):
    chance, result = random.Random(seed), bytearray(text)
    for _ in range(chance.randint(1, 6)):
        at = chance.randrange(len(result))
        result[at : at + chance.randint(0, 9)] = chance.choices(b"{}[](),.:;'\"`\\<>=0\xff\0", k=2)
    return bytes(result)


def assert_no_fault(program):
    assert not any("policycheck failed" in x for x in trace(program, load_catalog()).unread)


@pytest.mark.parametrize("seed", range(20))
def test_a_garbled_page(seed):
    files = {"www/index.html": garbled(PAGE, seed)}
    assert_no_fault(Site(files, "www", load_catalog()).program(files))


@pytest.mark.parametrize("seed", range(8))
def test_a_garbled_bundle(seed):
    text = (FIXTURES / "hermes" / "built" / "app.js").read_bytes()
    assert_no_fault(finder.bundle("a.bundle", garbled(text, seed), load_catalog()))


@pytest.mark.parametrize("text", [b"", b"<!-- -->", b"\xff\xfe<\0p\0>\0", b"\0" * 9])
def test_a_page_with_nothing_in_it(text):
    program = Site({"www/a.html": text}, "www", load_catalog()).program(["www/a.html"])
    assert not trace(program, load_catalog()).flows
