import io

import docx
import pytest

from policycheck.errors import InputError
from tests.policy.documents.makers import POLICY, SCAN, cells, outline, pdf, read, rule, text_at

LINE = "When you ride, we record your position every few seconds and send it to"


def test_pdf_lines_join_across_pages_without_their_footers():
    def page(number, content):
        return text_at(72, 770, "Acme Ltd") + content + text_at(300, 30, f"Page {number} of 2")

    first = text_at(72, 700, "Location", 16) + text_at(72, 80, LINE)
    second = text_at(72, 700, "Google Maps. We also collect:") + text_at(90, 686, "• your name")
    data = pdf(page(1, first), page(2, second))
    paragraph = f"{LINE} Google Maps. We also collect:"
    assert outline(data) == [
        ("heading", "Location", None),
        ("paragraph", paragraph, "Location"),
        ("item", "your name", paragraph),
    ]
    block = read(data).blocks[1]
    assert (block.page, block.place(paragraph.index("We also"))) == (1, (None, 2))


def test_a_ruled_pdf_table_gives_cells():
    lines = "".join(rule(70, y, 300, 0) for y in (715, 695, 660))
    lines += "".join(rule(x, 660, 0, 55) for x in (70, 170, 370))
    words = text_at(75, 700, "Category") + text_at(175, 700, "Collected")
    words += (
        text_at(75, 680, "Precise geolocation") + text_at(175, 680, "No") + text_at(75, 668, "data")
    )
    assert cells(pdf(lines + words)) == [
        ("Precise geolocation data", "Category", None),
        ("No", "Collected", "Precise geolocation data"),
    ]


def test_a_pdf_table_without_lines_gives_cells():
    rows = [(700, "Category", "Collected"), (685, "Location", "No")]
    page = "".join(text_at(75, y, left) + text_at(200, y, right) for y, left, right in rows)
    assert cells(pdf(page)) == [("Location", "Category", None), ("No", "Collected", "Location")]


def test_a_scanned_pdf_is_refused():
    with pytest.raises(InputError, match=r"no readable text.*OCR"):
        read(pdf(SCAN, SCAN + text_at(300, 30, "2")))


def test_a_scanned_page_is_a_gap_and_a_blank_one_is_not():
    document = read(pdf(text_at(72, 700, POLICY), SCAN, ""))
    assert [block.text for block in document.blocks] == [POLICY]
    assert [(g.kind, "page 2 has" in g.message) for g in document.gaps] == [("policy-pages", True)]


def test_a_truncated_pdf_is_refused():
    with pytest.raises(InputError, match="damaged"):
        read(pdf(text_at(72, 700, POLICY))[:60])


def word_document():
    document = docx.Document()
    document.add_heading("Privacy", 1)
    document.add_paragraph().add_run("Your account").bold = True
    document.add_paragraph("We collect:")
    document.add_paragraph("contact details", "List Bullet")
    document.add_paragraph("email address", "List Bullet 2")
    document.add_page_break()
    document.add_paragraph("We share these:")
    table = document.add_table(3, 2)
    for index, text in enumerate(["Recipient", "Data", "AdMob", "location", "", "age"]):
        table.cell(*divmod(index, 2)).text = text
    table.cell(1, 0).merge(table.cell(2, 0))
    out = io.BytesIO()
    document.save(out)
    return out.getvalue()


def test_docx_keeps_headings_lists_tables_and_pages():
    data = word_document()
    assert outline(data)[:5] == [
        ("heading", "Privacy", None),
        ("heading", "Your account", "Privacy"),
        ("paragraph", "We collect:", "Your account"),
        ("item", "contact details", "We collect:"),
        ("item", "email address", "contact details"),
    ]
    assert cells(data)[-1] == ("age", "Data", "AdMob")
    assert [read(data).blocks[index].page for index in (0, -1)] == [1, 2]


def test_a_truncated_docx_is_refused():
    with pytest.raises(InputError, match="damaged"):
        read(word_document()[:-500])
