"""The manual stays short enough to read in an hour, and installs nothing under our name."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
MAX_WORDS = 15_000


def test_the_manual_is_short():
    """Words are counted as `wc -w` does. The reference for rules is no part of the manual."""
    words = {
        page.name: len(page.read_text(encoding="utf-8").split())
        for page in PAGES
        if page.name != "rules.md"
    }
    assert sum(words.values()) <= MAX_WORDS, words


def test_no_page_installs_policycheck_from_pypi():
    by_name = re.compile(r"install( +-\S+)* +['\"]?policycheck\b")
    assert [page.name for page in PAGES if by_name.search(page.read_text(encoding="utf-8"))] == []
