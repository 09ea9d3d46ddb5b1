"""Recognises a document's format by its content, and calls its reader."""

import io
import re
import zipfile

from policycheck.catalog.text.documents import DocumentRules
from policycheck.errors import InputError
from policycheck.policy.documents.draft import Reading
from policycheck.policy.documents.formats.mhtml import page_in
from policycheck.policy.documents.formats.text import read_lines
from policycheck.runtime.decoding import decode

MAX_EXPANDED = 200 * 2**20
FORMATS = "HTML, Markdown, text, PDF or DOCX"

_SWAPPED = "this is an app, not a policy; the arguments look swapped (the app comes first)"
_OTHER_FORMATS = {
    b"dex\n0": _SWAPPED,
    b"\xd0\xcf\x11\xe0": "this is an old or encrypted Word document; save it as DOCX or PDF",
    b"{\\rtf": "this is an RTF document; save it as DOCX or PDF",
    b"\x1f\x8b": "this is a compressed file; unpack it first",
    b"\x89PNG": "this is an image; run OCR on it, or pass the policy's text",
    b"\xff\xd8\xff": "this is an image; run OCR on it, or pass the policy's text",
    b"bplist": "this is Safari's web archive; save the page as HTML or PDF",
}
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_PAGE = re.compile(r"<(?:!doctype html|html|head|body)[\s>]", re.I)
_TAG = re.compile(
    r"</(?:p|div|h[1-6]|li|table|section|span|a|b|strong|script|title|details|summary|article"
    r"|main|d[dlt]|t[dhr]|[ou]l|em|i|button|blockquote)>|<(?:br|p|li|meta)\b",
    re.I,
)
_MARKDOWN_BLOCK = re.compile(
    r"^(?:#{1,6} +\S|```|\|? ?:?-{2,}:? ?\|)|^\w.*\n(?:={3,}|-{3,}) *$", re.M
)
_MARKDOWN_SPAN = re.compile(
    r"\*\*\w|\w\*\*|\]\([\w#/.]|`\w+`|(?:^| )(?:__?|\*|~~)\w[^_*~\n]{1,80}[_*~]|^\| ?:?-", re.M
)


def read_document(data: bytes, rules: DocumentRules) -> tuple[str, Reading]:
    """Return the format's name and what the document holds."""
    if data.startswith(b"PK\x03\x04"):
        check_archive(io.BytesIO(data))
        from policycheck.policy.documents.formats.docx import read_docx

        return "docx", read_docx(data, rules)
    if re.search(rb"(?:^|[\r\n\xbf])%PDF-\d", data[:1024]):
        from policycheck.policy.documents.formats.pdf import read_pdf

        return "pdf", read_pdf(data, rules)
    page = page_in(data)
    text = _text(data if page is None else page)
    kind = _text_format(text) if page is None else "html"
    if kind == "html":
        from policycheck.policy.documents.formats.html import read_html

        return kind, read_html(text, rules)
    if kind == "markdown":
        from policycheck.policy.documents.formats.markdown import read_markdown

        return kind, read_markdown(text, rules)
    return kind, Reading(read_lines(text, rules))


def check_archive(file: io.BufferedIOBase) -> None:
    """Refuse any zip file but a Word document of a sane size."""
    try:
        with zipfile.ZipFile(file) as archive:
            entries = archive.infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise InputError(f"this is a damaged zip file; a policy is {FORMATS}") from error
    if any(entry.filename.endswith(("AndroidManifest.xml", ".apk", ".dex")) for entry in entries):
        raise InputError(_SWAPPED)
    if not any(entry.filename.startswith("word/") for entry in entries):
        raise InputError(f"this zip file is no Word document; a policy is {FORMATS}")
    if sum(entry.file_size for entry in entries) > MAX_EXPANDED:
        raise InputError(f"it expands to more than the limit of {MAX_EXPANDED // 2**20} MB")


def _text(data: bytes) -> str:
    for magic, message in _OTHER_FORMATS.items():
        if data.startswith(magic):
            raise InputError(message)
    text = decode(data)
    start = text[:4096].rstrip("\x00")
    if len(_CONTROL.findall(start)) > len(start) / 20:
        raise InputError(f"this is not {FORMATS}; if it is text, save it as UTF-8")
    return _COLOUR.sub("", text).replace("\r\n", "\n").replace("\r", "\n")


def _text_format(text: str) -> str:
    start = text.lstrip()[:2000]
    if start.startswith("<") and _PAGE.search(start):
        return "html"
    if _MARKDOWN_BLOCK.search(text) and not _PAGE.search(start):
        return "markdown"
    marked = _MARKDOWN_SPAN.search(text)
    if _TAG.search(text):
        plain_start = not start.startswith("<") and not _PAGE.search(start)
        return "markdown" if plain_start and (marked or "\n\n" in text.strip()) else "html"
    return "markdown" if marked else "text"
