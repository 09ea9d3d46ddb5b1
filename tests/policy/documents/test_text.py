import textwrap

import pytest

from tests.policy.documents.makers import POLICY, cells, outline, read, texts

PARAGRAPH = (
    "When you open an account, we collect your name and your phone number. We share them with "
    "Google Analytics and with Firebase Crashlytics, which keep them for two years. We do not "
    "collect your precise location, your contacts or the list of apps on your device."
)


@pytest.mark.parametrize("width", [30, 40, 50, 60, 66, 72, 80, 100])
@pytest.mark.parametrize("title", ["# Privacy\n", "PRIVACY POLICY\n\n"])
def test_hard_wrapped_lines_are_joined(title, width):
    assert " ".join(texts(title + textwrap.fill(PARAGRAPH, width))[1:]) == PARAGRAPH
    assert all(text.endswith(".") for text in texts(title + textwrap.fill(PARAGRAPH, width))[1:])


def test_one_statement_a_line_stays_apart():
    lines = [
        "We collect your email address and your name so that you can log in",
        "We never sell it",
    ]
    assert texts("\n".join(lines)) == lines


def test_typed_lists_nest_by_marker_and_indent():
    source = "We collect:\n(a) account data\n  - your\n    name\n  - age\n(b) logs\n"
    assert outline(source)[1:] == [
        ("item", "account data", "We collect:"),
        ("item", "your name", "account data"),
        ("item", "age", "account data"),
        ("item", "logs", "We collect:"),
    ]


def test_numbered_titles_are_headings_and_numbered_entries_are_not():
    source = "1. Your data\n\nWe collect:\n1. Name\n2. Device information\n\nIt is kept safe.\n"
    assert [kind for kind, _, _ in outline(source)] == [
        "heading",
        "paragraph",
        "item",
        "item",
        "paragraph",
    ]


def test_the_last_entry_of_a_bare_list_is_no_heading():
    source = "We collect:\n\nName\n\nDevice information\n\nWe keep it for a year.\n"
    assert outline(source)[2] == ("item", "Device information", "We collect:")


@pytest.mark.parametrize(
    "table",
    [
        "| Data | Collected |\n|---|---|\n| Location | No |\n",
        "Data\tCollected\nLocation\tNo\n",
        "Data | Collected\nLocation | No\n",
    ],
)
def test_tables(table):
    assert cells(table) == [("Location", "Data", None), ("No", "Collected", "Location")]


def test_markdown_keeps_source_lines():
    source = "---\ntitle: x\n---\n# Privacy\n\n"
    source += "<details>\n<summary>Ads</summary>\n\n- AdMob\n\n</details>\n"
    assert [(b.text, b.line) for b in read(source).blocks] == [
        ("Privacy", 4),
        ("Ads", 7),
        ("AdMob", 9),
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(encoding, newline):
    source = "# Privacy\n\nWe don’t collect “GPS”.\n".replace("\n", newline)
    assert texts(source.encode(encoding)) == ["Privacy", "We don’t collect “GPS”."]


@pytest.mark.parametrize(
    ("source", "name"),
    [
        (POLICY, "text"),
        (f"## A\n{POLICY}", "markdown"),
        (f"<p>{POLICY}", "html"),
        ("Mail <a@b.example> now.", "text"),
    ],
)
def test_formats_are_told_by_content(source, name):
    assert read(source).sources[0].format == name


def test_a_title_after_a_tight_list_ends_its_section():
    source = "Data We Never Collect\nLocation\nContacts\n\nThird Parties\nAdMob gets your ID.\n"
    assert outline(source)[-1] == ("paragraph", "AdMob gets your ID.", "Third Parties")
