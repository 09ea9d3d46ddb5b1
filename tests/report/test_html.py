import pytest
from lxml import html

from policycheck.model.document import Source
from policycheck.report import render
from policycheck.report.markup.diagram import DrawnLink, diagram
from tests.report import samples
from tests.report.samples import changed

REPORTS = [samples.scan(), samples.lived_in(), samples.bare(), samples.scan().app, samples.diff()]


def tree(report):
    return html.fromstring(render(report, "html"))


def words(node):
    return " ".join(node.text_content().split())


@pytest.mark.parametrize("report", REPORTS)
def test_every_inner_link_has_one_target(report):
    page = tree(report)
    ids = page.xpath("//@id")
    assert len(ids) == len(set(ids))
    assert {link[1:] for link in page.xpath("//a/@href") if link[0] == "#"} <= set(ids)


@pytest.mark.parametrize("report", REPORTS)
def test_foreign_text_adds_no_element_and_no_control_character(report):
    page = render(samples.with_text(report, '"><x-y z="\x1b\u202e\ud800'), "html")
    assert html.fromstring(page.encode()).xpath("//x-y | //*[@z]") == []
    assert not {"\x1b", "\u202e"} & set(page)


def test_matrix_names_each_verdict_in_words():
    rows = tree(samples.scan()).xpath("//table[@class='matrix']/tbody/tr")
    assert [[words(cell) for cell in row] for row in rows] == [
        ["Address book", "Omitted note", "–"],
        ["Body weight", "Clear", "–"],
        ["Advertising ID", "–", "Omitted strong"],
        ["Android ID", "Vague weak", "–"],
        ["Precise location", "Denied strong", "–"],
    ]


def test_a_cell_says_that_it_is_accepted_and_an_sms_has_no_party():
    report = samples.lived_in()
    row = report.disclosures[0]
    by_sms = changed(row, flows=(changed(row.flows[0], channel="sms"),))
    matrix = tree(changed(report, app=samples.bare().app, disclosures=(by_sms,))).find(
        ".//table[@class='matrix']"
    )
    assert words(matrix.find(".//td")) == "Denied strong, accepted"
    assert "First party" not in words(matrix)


def test_a_long_path_folds_its_middle_and_keeps_every_step():
    app = changed(samples.scan().app, flows=(samples.traced("health.weight", hops=20),))
    page = tree(app)
    assert len(page.xpath("//ol[@class='path']/li/code")) == 22
    assert len(page.xpath("//ol[@class='path']//details//code")) == 16


def test_a_wide_matrix_is_cut_and_loses_no_cell():
    report = samples.scan()
    many = tuple(changed(report.disclosures[1], recipient_label=f"SDK {n}") for n in range(15))
    page = tree(changed(report, app=samples.bare().app, disclosures=many))
    assert len(page.xpath("//table[@class='matrix']")) == 3
    assert len(page.xpath("//table[@class='matrix']//td/a")) == 15


def test_the_whole_policy_shows_with_evidence_linked_back():
    report = samples.scan()
    page = tree(report)
    texts = [page.get_element_by_id(f"s{n}").text for n in range(6)]
    assert texts == [sentence.text for sentence in report.policy.sentences]
    marks = page.xpath("//*[@id='policy-text']//mark")
    links = {mark.get("id"): mark.getnext().get("href") for mark in marks}
    assert links == {"s1": "#f1", "s3": "#d1", "s4": "#f3"}


def test_record_lets_an_audit_be_repeated():
    source = Source(
        location="https://example.org/p", format="html", sha256="b" * 64, retrieved_at="2026-03-04"
    )
    report = changed(samples.lived_in(), policy=changed(samples.policy(), sources=(source,)))
    record = words(tree(report).get_element_by_id("record"))
    for fact in ("a" * 64, "b" * 64, "2026-03-04", "c0ffee", "main.json", "Matches nothing."):
        assert fact in record


def test_legal_notice_stands_once():
    assert render(samples.scan(), "html").count("not legal advice") == 1


def test_only_web_addresses_become_links():
    report = samples.scan()
    first = report.findings[0]
    laws = (*first.provisions, changed(first.provisions[0], url="javascript:void(0)"))
    page = tree(changed(report, findings=(changed(first, provisions=laws),)))
    assert page.xpath("//article/footer//@href") == ["https://example.org/"]


def test_an_unread_app_is_never_told_that_nothing_needs_doing():
    unread = changed(samples.bare(), outcome="incomplete", gaps=(samples.GAP,))
    assert "No violation needs action" in words(tree(samples.bare()))
    assert "No violation needs action" not in words(tree(unread))


def test_diagram_uncrosses_lines_and_keeps_the_worst_tone():
    drawn = diagram(
        [DrawnLink("a", "z", "strong"), DrawnLink("a", "z", "clear"), DrawnLink("b", "y", "weak")]
    )
    assert all(curve.left == curve.right for curve in drawn.curves)
    assert [curve.tone for curve in drawn.curves] == ["weak", "strong"]
