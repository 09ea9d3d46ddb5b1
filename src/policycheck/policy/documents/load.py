"""Gets each document of a policy, and takes it through the passes."""

import hashlib
import re
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urljoin

from policycheck.catalog import Catalog, load_catalog
from policycheck.catalog.text.documents import DocumentRules
from policycheck.errors import InputError
from policycheck.model.base import Gap
from policycheck.model.document import Block, Document, Source
from policycheck.policy.documents.draft import Reading
from policycheck.policy.documents.english import Languages
from policycheck.policy.documents.formats.recognise import FORMATS, check_archive, read_document
from policycheck.policy.documents.screening import (
    NoPolicyError,
    refuse_other_pages,
    refuse_stand_ins,
)
from policycheck.policy.documents.structure import infer_structure
from policycheck.policy.documents.tree import link
from policycheck.policy.documents.unwrap import unwrap

MAX_BYTES = 50 * 2**20
MAX_CHARACTERS = 3_000_000

_URL = re.compile(r"([a-z][a-z0-9+.-]+)://", re.I)
_BARE_ADDRESS = re.compile(r"www\.|[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}/")
_SAVE = "; if a browser shows the policy, save it from there and pass the file"


@dataclass
class _Part:
    source: Source
    reading: Reading


def load_policy(
    locations: Sequence[str | Path],
    *,
    render: bool = False,
    stdin: bytes | None = None,
    catalog: Catalog | None = None,
) -> Document:
    """Read URLs, files and `-` as one policy.

    `render` runs the scripts of pages given by URL. `stdin` stands in for standard input.
    """
    if not locations:
        raise InputError("no policy was given")
    rules = (catalog or load_catalog()).view(DocumentRules)
    parts = []
    for location in dict.fromkeys(map(str, locations)):
        if location == "-":
            data = sys.stdin.buffer.read(MAX_BYTES + 1) if stdin is None else stdin
            parts.append(_read(data, location, rules))
        elif _URL.match(location.strip()):
            parts.append(_read_url(location.strip(), rules, render))
        else:
            parts.append(_read(_file_bytes(location), location, rules))
    return _join(parts)


def parse(data: bytes, name: str) -> Document:
    """Read one document. `name` stands for it in the result and in messages."""
    return _join([_read(data, name, load_catalog().view(DocumentRules))])


def _file_bytes(location: str) -> bytes:
    path = Path(location)
    try:
        if path.is_dir():
            swapped = next(path.glob("*.apk"), None)
            hint = "the arguments look swapped" if swapped else f"a policy is {FORMATS}"
            raise InputError(f"this is a folder; {hint}")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
            if len(data) > MAX_BYTES and data.startswith(b"PK"):
                check_archive(file)  # A large app should be called an app, not too large.
            return data
    except InputError as error:
        raise InputError(f"{location}: {error}") from error
    except FileNotFoundError as error:
        hint = "; start a URL with https://" if _BARE_ADDRESS.match(location) else ""
        raise InputError(f"{location}: no such file{hint}") from error
    except (OSError, ValueError) as error:
        raise InputError(f"{location}: {getattr(error, 'strerror', error)}") from error


def _read_url(url: str, rules: DocumentRules, render: bool) -> _Part:
    from policycheck.runtime import net

    try:
        page = net.fetch(url)
    except net.HttpError as error:
        hint = "; check the policy's address" if error.status in (404, 410) else _SAVE
        raise net.HttpError(f"{error}{hint}", error.status) from error
    if render and "html" in page.content_type:
        from policycheck.policy.documents.browser import render_page

        page = render_page(page)
    try:
        return _read(page.body, page.url, rules, page.retrieved_at)
    except NoPolicyError as error:
        # A page that only redirects to the policy, or frames it.
        if error.elsewhere:
            with suppress(InputError, ValueError):
                page = net.fetch(urljoin(page.url, error.elsewhere), origin=page.scope)
                return _read(page.body, page.url, rules, page.retrieved_at)
        raise


def _read(data: bytes, name: str, rules: DocumentRules, retrieved_at: str | None = None) -> _Part:
    shown = "standard input" if name == "-" else name
    try:
        if len(data) > MAX_BYTES:
            raise InputError(f"larger than the limit of {MAX_BYTES // 2**20} MB")
        kind, reading = read_document(data, rules)
        _refine(reading, rules)
    except InputError as error:
        error.args = (f"{shown}: {error}",)
        raise
    reading.gaps = [gap.of(shown) for gap in reading.gaps]
    digest = hashlib.sha256(data).hexdigest()
    source = Source(location=name, format=kind, sha256=digest, retrieved_at=retrieved_at)
    return _Part(source, reading)


def _refine(reading: Reading, rules: DocumentRules) -> None:
    if sum(len(draft.text) for draft in reading.drafts) > MAX_CHARACTERS:
        raise InputError(f"longer than the limit of {MAX_CHARACTERS:,} characters")
    reading.drafts = infer_structure(unwrap(reading.drafts), rules)
    refuse_stand_ins(reading, rules)
    reading.drafts, language = Languages(rules).english_part(reading.drafts)
    if reading.drafts:
        refuse_other_pages(reading, rules)
    else:
        message = f"the policy is in {language}, and only English is read."
        remedy = "Pass an English version."
        reading.gaps.append(Gap(kind="policy-language", message=message, remedy=remedy))


def _join(parts: Iterable[_Part]) -> Document:
    sources: list[Source] = []
    blocks: list[Block] = []
    gaps: list[Gap] = []
    for number, part in enumerate(parts):
        sources.append(part.source)
        blocks += link(part.reading.drafts, number, blocks)
        gaps += part.reading.gaps
    return Document(sources=tuple(sources), blocks=tuple(blocks), gaps=tuple(gaps))
