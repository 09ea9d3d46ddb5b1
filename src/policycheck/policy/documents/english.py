"""Keeps the English part of a document."""

import re
from collections import Counter
from itertools import groupby

from policycheck.catalog.text.documents import DocumentRules
from policycheck.policy.documents.draft import Draft

ENGLISH = "English"
_UNKNOWN = "a language other than English"
_WORD = re.compile(r"[^\W\d_]+(?:['’]t)?")
_ADDRESS = re.compile(r"(?<!\S)\S*(?:://|@|www\.)\S*")
_SENTENCE_END = re.compile(r"(?<=[.!?]) +(?:/ )?|(?<=[。！？])| / ")
_SHARE = 0.4
"""A translation is at least this long, against the longest other language on the page."""


class Languages:
    def __init__(self, rules: DocumentRules) -> None:
        self._english: set[str] = set()
        self._foreign: dict[str, list[str]] = {}
        self._scripts = [(x, re.compile(f"[{x.letters}]")) for x in rules.languages if x.letters]
        self._any_script = re.compile(f"[{''.join(x.letters for x in rules.languages)}]")
        for language in rules.languages:
            for word in language.words.split():
                if language.name == ENGLISH:
                    self._english.add(word)
                else:
                    self._foreign.setdefault(word, []).append(language.name)

    def english_part(self, drafts: list[Draft]) -> tuple[list[Draft], str | None]:
        """Return the English drafts. Where they do not make a policy: none, and the language."""
        sizes: Counter[str] = Counter()
        names: list[str | None] = []
        for draft in drafts:
            name, size = self._tell_block(draft, sizes)
            names.append(name)
            sizes[name or ""] += size
        untold, english = sizes.pop("", 0), sizes.pop(ENGLISH, 0)
        if not sizes:
            whole = " ".join(draft.text for draft in drafts) if untold > english else ""
            return ([], _UNKNOWN) if self._tell(whole)[0] not in (None, ENGLISH) else (drafts, None)
        other, size = sizes.most_common(1)[0]
        if english < _SHARE * size:
            return [], other
        if sizes.total() < 30 and sizes.total() < english / 10:
            return drafts, None  # A postal address or an authority's name.
        _fill(names, drafts)
        return [d for d, name in zip(drafts, names, strict=True) if name == ENGLISH], None

    def _tell_block(self, draft: Draft, sizes: Counter[str]) -> tuple[str | None, int]:
        """Tell a block's language. One that has both loses its foreign sentences."""
        name, size, mixed = self._tell(draft.text)
        if mixed:
            told = [(part, *self._tell(part)) for part in _SENTENCE_END.split(draft.text) if part]
            foreign = {part: (x, n) for part, x, n, _ in told if x not in (None, ENGLISH)}
            if foreign and any(x == ENGLISH for _, x, _, _ in told):
                for other, length in foreign.values():
                    sizes[other or ""] += length
                draft.text = " ".join(part for part, *_ in told if part not in foreign)
                del draft.places[1:]
                return ENGLISH, len(draft.text.split())
        return name, size

    def _tell(self, text: str) -> tuple[str | None, int, bool]:
        """Return the language if it shows, the length in words, and whether two show."""
        if "@" in text or "//" in text or "www." in text:
            text = _ADDRESS.sub(" ", text)
        votes: Counter[str] = Counter()
        if not text.isascii() and self._any_script.search(text):
            for language, letters in self._scripts:
                votes[language.name] = len(letters.findall(text)) // language.letters_per_word
            text = self._any_script.sub(" ", text)
        scripted = max(votes.values(), default=0)
        words = _WORD.findall(text.lower())
        english = sum(map(self._english.__contains__, words))
        for word in filter(self._foreign.__contains__, words):
            votes.update(self._foreign[word])
        other, count = votes.most_common(1)[0] if votes else ("", 0)
        size, mixed = len(words) + scripted, count >= 2 and english >= 2
        # An English sentence may name its app in another script.
        if scripted and english >= max(4, scripted / 3) and english > len(words) / 4:
            return ENGLISH, size, mixed
        if count > english and count >= (1 if scripted else 2) and count >= size / 8:
            return other, size, mixed
        if size >= 12 and english < size / 8 and self._looks_foreign(text, words, english):
            return other if count > english else _UNKNOWN, size, mixed
        return (ENGLISH if english > count and english >= size / 6 else None), size, mixed

    def _looks_foreign(self, text: str, words: list[str], english: int) -> bool:
        """Whether text without English words is running prose, and not a list of names."""
        accented = sum(not word.isascii() for word in words)
        running = sum(word.islower() for word in text.split()) > len(words) * 0.6
        bare = len(words) >= 15 and english < len(words) / 12 and text.count(",") < len(words) / 6
        return accented > len(words) / 8 or (running and bare)


def _fill(names: list[str | None], drafts: list[Draft]) -> None:
    """Give blocks too short to tell a language. In doubt they are English, so that none is lost."""
    start = 0
    for name, group in groupby(list(names)):
        end = start + len(list(group))
        if name is None:
            before = names[start - 1] if start else None
            after = names[end] if end < len(names) else None
            for index in range(start, end):
                opens = before is None or drafts[index].kind == "heading"
                before = (after or before) if opens else before
                in_cell = drafts[index].cell is not None and after == ENGLISH
                names[index] = ENGLISH if in_cell else before
        start = end
