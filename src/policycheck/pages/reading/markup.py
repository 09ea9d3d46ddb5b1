"""The title and text of a page as it was served."""

from policycheck.pages.inputs import LONGEST_TEXT

MOST_BYTES = 2 * 2**20
"""Of one page. The rest is not read."""
_NOT_CONTENT = (
    "script",
    "style",
    "template",
    "noscript",
    "svg",
    "nav",
    "footer",
    "aside",
    "select",
)
_DESCRIPTIONS = ("description", "og:description")


def content(body: bytes, content_type: str) -> tuple[str, str] | None:
    """Return title and text, or None for anything but HTML and plain text."""
    kind = content_type.partition(";")[0].strip().lower()
    if kind == "text/plain":
        return "", body[:LONGEST_TEXT].decode(errors="replace").strip()
    return html_content(body) if "html" in kind else None


def html_content(markup: bytes) -> tuple[str, str]:
    """The text starts with the description. Menus are left out: they tell of the whole site."""
    from lxml import etree

    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    markup = markup[:MOST_BYTES].decode(errors="replace").encode()
    root = etree.fromstring(markup, parser) if markup.strip() else None
    if root is None:
        return "", ""
    descriptions = [
        meta.get("content", "")
        for meta in root.iter("meta")
        if (meta.get("name") or meta.get("property") or "").lower() in _DESCRIPTIONS
    ]
    etree.strip_elements(root, *_NOT_CONTENT, with_tail=False)
    title = root.findtext(".//title") or ""
    etree.strip_elements(root, "title", with_tail=False)
    text = " ".join(map(str, [*descriptions[:1], *root.itertext()]))
    return " ".join(title.split()), " ".join(text.split())[:LONGEST_TEXT]
