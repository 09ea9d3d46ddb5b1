"""`policycheck policy`: the terminal, HTML and graph output."""

import json

import networkx as nx
import pytest
from lxml import etree, html

from policycheck.catalog import load_catalog
from policycheck.catalog.ontology import Ontology
from policycheck.cli.commands import policy as command
from policycheck.cli.main import main
from policycheck.model.policy import Practice, Sentence
from policycheck.policy import quoting
from policycheck.policy.explain import annotate
from policycheck.policy.report import PolicyReport
from policycheck.report import render
from policycheck.report.policy import drawing
from policycheck.report.policy.selection import VIEWS, PolicySelection

MARKUP = '<img src=x onerror="alert(1)">\x1b[31m[bold]'


@pytest.fixture
def run(policy_file, capsys):
    def run(*arguments, status=0):
        assert main(["policy", str(policy_file), *map(str, arguments), "--no-cache"]) == status
        captured = capsys.readouterr()
        return captured.err if status else captured.out

    return run


def flat(text):
    return " ".join(text.split())


def broken_links(text):
    page = html.fromstring(text)
    ids = page.xpath("//@id")
    assert len(ids) == len(set(ids))
    return {link for link in page.xpath("//a/@href") if link[1:] not in ids}


def test_the_default_shows_every_view(run, index):
    shown = flat(run())
    for title in ("Risk label", "Digest", "Practice graph", "Your choices", "Short version"):
        assert title in shown
    assert f"Google AdMob [{index('AdMob') + 1}]" in shown
    assert "(silent)" in shown
    assert "missing The right to data portability" in shown


def test_the_command_offers_every_view():
    assert command._VIEWS == VIEWS


def test_one_view_is_shown_alone(run):
    shown = run("--show", "short")
    assert "% fewer" in shown
    assert "your heart rate" in shown
    assert "Risk label" not in shown
    assert "logos" not in shown


def test_one_data_type(run):
    shown = flat(run("--data", "health"))
    assert "The company: collected" in shown
    assert "Third parties: not shared" in shown
    assert "AdMob" not in shown


def test_one_sentence(run, index):
    shown = flat(run("--sentence", index("With your consent") + 1))
    assert "The company: collected · with consent" in shown
    assert "Heart rate" not in shown


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--data", "locaton"], "did you mean 'location'"),
        (["--sentence", "0"], "from 1 to"),
        (["--sentence", "999"], "from 1 to"),
        (["--show", "short", "--format", "json"], "whole report"),
        (["--show", "short", "--data", "health"], "add --show graph"),
        (["other.md", "--format", "svg"], "take one POLICY"),
    ],
)
def test_bad_usage(run, arguments, message):
    assert message in run(*arguments, status=2)


@pytest.mark.parametrize("arguments", [[], ["--data", "health"], ["--show", "topics"]])
def test_every_link_of_the_page_leads_somewhere(run, arguments):
    assert broken_links(run("--format", "html", *arguments)) == set()


def test_the_page_links_the_label_and_has_each_drawing(policy, index):
    page = html.fromstring(render(policy, "html"))
    expected = [f"#s{one.sentence}" for one in policy.aspects if one.sentence is not None]
    assert page.xpath("//*[@id='policy-label']//a/@href") == expected
    for anchor in ("g-identifier", f"g{index('AdMob')}"):
        assert "Google AdMob" in page.get_element_by_id(anchor).text_content()


def test_graphml_and_json_hold_the_same_graph(run, policy, tmp_path):
    run("-o", tmp_path / "graph.graphml")
    from_xml = nx.read_graphml(tmp_path / "graph.graphml", force_multigraph=True)
    data = json.loads(run("--format", "graph-json"))
    assert set(from_xml) == {node["id"] for node in data["nodes"]} == set(policy.graph())
    assert len(from_xml.edges) == len(data["edges"]) == len(policy.graph().edges)
    (edge,) = from_xml["party:first"]["location.precise"].values()
    assert (edge["choice"], edge["text"][:17]) == ("consent", "With your consent")


def test_a_part_of_the_graph_can_be_exported(run):
    data = json.loads(run("--format", "graph-json", "--data", "location"))
    assert {node["id"] for node in data["nodes"]} == {"party:first", "location.precise"}
    picture = etree.fromstring(run("--format", "svg", "--data", "location"))
    assert "Precise location" in picture.xpath("//*[local-name()='text']/text()")


def test_side_by_side(run, tmp_path):
    other = tmp_path / "quiet.txt"
    other.write_text("We do not collect any personal information.")
    assert "Data collection high" in flat(run(other))
    assert len(json.loads(run(other, "--format", "json"))) == 2
    page = run(other, "--format", "html")
    assert broken_links(page) == set()
    assert html.fromstring(page).xpath("//thead//th/text()") == ["scale.md", "quiet.txt"]


def shared(data_type, recipient):
    return Practice(
        data_type=data_type,
        action="share",
        party="third",
        recipient=recipient,
        recipient_form="name",
        sentence=0,
    )


def test_a_policys_text_stays_text():
    sentence = Sentence(text=f"We may share certain location data with {MARKUP}.")
    report = PolicyReport(sentences=(sentence,), practices=(shared("location", MARKUP),))
    selection = PolicySelection(policy=annotate(report, load_catalog()))
    for shown in (selection, (selection.policy, selection.policy)):
        assert html.fromstring(render(shown, "html")).xpath("//img | //@onerror") == []
        assert "\x1b" not in render(shown, "terminal", full=True)
    for kind in ("svg", "graphml"):
        tree = etree.fromstring(render(selection, kind).encode())
        assert tree.xpath("//*[local-name()='img']") == []


def test_drawings_stay_small_however_many_practices():
    types = load_catalog().view(Ontology).types
    practices = [shared(name, f"Company {n}") for name in types for n in range(40)]
    overview = drawing.overview(practices)
    assert {node.key for node in overview.data} == {name for name in types if "." not in name}
    assert len(overview.parties) == 1
    one = drawing.focus(practices[:40])
    assert (len(one.parties), one.left_out) == (drawing.MOST_PARTIES, 40 - drawing.MOST_PARTIES)


@pytest.mark.parametrize(
    ("lead_in", "item", "needed"),
    [
        ("We do not share your data unless:", "You ask us to.", True),
        ("We collect the following data:", "Your heart rate.", True),
        ("We delete your data as set out below:", "We keep invoices for ten years.", False),
    ],
)
def test_a_quotation_has_its_lead_in_only_where_it_needs_it(read, lead_in, item, needed):
    assert quoting.lead_in(read(f"{lead_in}\n\n- {item}"), 1) == (lead_in if needed else None)
