"""Reads Markdown by way of HTML, which it may also hold."""

import re

from markdown_it import MarkdownIt

from policycheck.catalog.text.documents import DocumentRules
from policycheck.errors import InputError
from policycheck.policy.documents.draft import Reading, check_count
from policycheck.policy.documents.formats.html import read_html

MAX_LENGTH = 2_000_000
_NESTING = 60
_FRONT_MATTER = re.compile(r"(---|\+\+\+) *\n(?:[\w-]+ ?[:=].*\n)(?:.*\n){0,30}?\1 *\n")


def read_markdown(text: str, rules: DocumentRules) -> Reading:
    if len(text) > MAX_LENGTH:
        raise InputError(f"longer than the limit of {MAX_LENGTH:,} characters")
    check_count(text.count("\n") // 2)
    if front := _FRONT_MATTER.match(text):
        text = "\n" * front[0].count("\n") + text[front.end() :]
    # Line breaks are kept, since people also write one entry a line; wrapped lines join later.
    parser = MarkdownIt("commonmark", {"breaks": True, "maxNesting": _NESTING})
    parser.enable(["table", "strikethrough"])
    tokens = parser.parse(text)
    for token in tokens:
        if token.level >= _NESTING - 1:
            raise InputError(f"lists or quotations nest deeper than the limit of {_NESTING // 2}")
        if token.map is None:
            continue
        line = token.map[0] + 1 + (token.type == "fence")
        if token.type == "html_block":
            token.content = f'<span data-line="{line}"></span>{token.content}'
        elif token.type == "fence":
            token.type = "code_block"
        token.attrSet("data-line", line)
    return read_html(parser.renderer.render(tokens, parser.options, {}), rules, rendered=True)
