"""Word's automatic numbers, which a file does not hold as text."""

import io

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

import policycheck
from policycheck.report.content.wording import sentence_place
from tests.policy.documents.makers import POLICY, read

CONTRACT = [("decimal", "%1."), ("decimal", "%1.%2"), ("lowerLetter", "(%3)"), ("bullet", "o")]


def element(tag, attributes, inner):
    return parse_xml(f"<w:{tag} {nsdecls('w')} {attributes}>{inner}</w:{tag}>")


def numbered(number, depth):
    return element("numPr", "", f'<w:ilvl w:val="{depth}"/><w:numId w:val="{number}"/>')


def with_lists(levels=CONTRACT, second="", start=1):
    """A document with the lists 71 and 72, both of one definition."""
    document = docx.Document()
    inner = "".join(
        f'<w:lvl w:ilvl="{at}"><w:start w:val="{start}"/><w:numFmt w:val="{kind}"/>'
        f'{"".join(more)}<w:lvlText w:val="{pattern}"/></w:lvl>'
        for at, (kind, pattern, *more) in enumerate(levels)
    )
    numbering = document.part.numbering_part.element
    numbering.insert(0, element("abstractNum", 'w:abstractNumId="70"', inner))
    for name, more in ((71, ""), (72, second)):
        numbering.append(
            element("num", f'w:numId="{name}"', f'<w:abstractNumId w:val="70"/>{more}')
        )
    return document


def add(document, *depths, number=71, text=POLICY):
    for depth in depths:
        properties = document.add_paragraph(text)._p.get_or_add_pPr()
        properties.append(numbered(number, depth))
    return properties


def numbers(document):
    out = io.BytesIO()
    document.save(out)
    return [block.number for block in read(out.getvalue()).blocks]


@pytest.mark.parametrize(
    ("levels", "depths", "expected"),
    [
        (CONTRACT, [0, 1, 2, 2, 3, 1, 2], ["1.", "1.1", "(a)", "(b)", None, "1.2", "(a)"]),
        (CONTRACT, [1, 0, 1], ["1.1", "2.", "2.1"]),
        (CONTRACT, [0, 8], ["1.", None]),
        ([("upperRoman", "%1.")], [0] * 19, ["XVIII.", "XIX."]),
        (
            [("upperRoman", "Article %1"), ("decimalZero", "%1.%2", "<w:isLgl/>")],
            [0, 0, 1],
            ["Article II", "2.01"],
        ),
        (
            [("upperLetter", "%1"), ("decimal", "%2.", '<w:lvlRestart w:val="0"/>')],
            [0, 1, 0, 1],
            ["A", "1.", "B", "2."],
        ),
    ],
)
def test_numbers_are_those_that_word_shows(levels, depths, expected):
    document = with_lists(levels)
    add(document, *depths)
    assert numbers(document)[-len(expected) :] == expected


@pytest.mark.parametrize(
    ("second", "expected"),
    [
        ("", ["6.", "7."]),
        ('<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride>', ["1.", "2."]),
    ],
)
def test_a_second_list_goes_on_unless_it_is_restarted(second, expected):
    document = with_lists(second=second, start=5)
    add(document, 0)
    document.add_paragraph(POLICY)
    add(document, 0, 0, number=72)
    assert numbers(document) == ["5.", None, *expected]


def test_an_empty_clause_counts_and_a_deleted_one_does_not():
    document = with_lists()
    add(document, 0, text="")
    add(document, 0, text="").append(element("rPr", "", '<w:del w:id="1" w:author="A"/>'))
    add(document, 0)
    assert numbers(document) == ["2."]


def test_a_style_numbers_its_paragraphs_and_a_report_cites_them(tmp_path):
    document = with_lists()
    styles = document.styles
    styles["Heading 1"].element.get_or_add_pPr().append(numbered(71, 0))
    styles["Body Text"].element.get_or_add_pPr().append(numbered(71, 1))
    styles["Quote"].base_style = styles["Body Text"]
    for title in ("Your data", "Sharing"):
        document.add_heading(title, 1)
        document.add_paragraph("We collect your name.", "Body Text")
    document.add_paragraph("We share your precise location with advertisers.", "Quote")
    assert numbers(document) == ["1.", "1.1", "2.", "2.1", "2.2"]
    document.save(tmp_path / "policy.docx")
    report = policycheck.read_policy(tmp_path / "policy.docx")
    assert sentence_place(report, 4) == "Sharing, clause 2.2, page 1"
