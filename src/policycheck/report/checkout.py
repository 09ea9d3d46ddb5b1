"""Finds the files that a report mentions in the repository around the working folder."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from policycheck.runtime.files import repository

_NOT_SOURCES = frozenset({"build", "node_modules"})
_BUILD_FILES = ("build.gradle.kts", "build.gradle", "libs.versions.toml")
_SUFFIXES = (".java", ".kt", ".smali", ".dart", "AndroidManifest.xml", *_BUILD_FILES)
_NO_CODE = ("import ", "//", "/*", "*", "#", "<!--")


class Checkout:
    """Paths that it returns are relative to the repository's root, with forward slashes."""

    def __init__(self) -> None:
        self._repository = repository()
        self._root = self._repository or Path.cwd()

    def relative(self, location: str) -> str | None:
        """Return the path of an input, or None for a URL, standard input or a file elsewhere."""
        if location in ("", "-") or "://" in location:
            return None
        path = Path(location).resolve()
        if path == self._root or not path.is_relative_to(self._root) or not path.exists():
            return None
        return path.relative_to(self._root).as_posix()

    def find(self, ending: str) -> str | None:
        """Return the source file whose path ends so. Of several, `main` wins over a flavour."""
        return next(iter(self._ending(ending)), None)

    def line(self, endings: Iterable[str], patterns: Sequence[str]) -> tuple[str, int] | None:
        """Return the first line of code in such files that the best of the patterns finds."""
        lines = [each for end in endings for path in self._ending(end) for each in self._code(path)]
        found = ((path, n) for p in patterns for path, n, text in lines if re.search(p, text))
        return next(found, None)

    def dependency(self, libraries: Sequence[str]) -> tuple[str, int] | None:
        """Return the line of a Gradle file that names one of these Maven artifacts."""
        names = (map(re.escape, library.split(":")) for library in libraries)
        # Group and name stand together, or as two keys.
        patterns = [rf"{group}(:|[\"'],\s*name\W+){name}(-ktx)?[:\"']" for group, name in names]
        return self.line(_BUILD_FILES, patterns)

    def _ending(self, ending: str) -> list[str]:
        named = self._sources.get(ending.rpartition("/")[2], [])
        matches = (path for path in named if f"/{path}".endswith(f"/{ending}"))
        return sorted(matches, key=lambda path: (path != ending, "/main/" not in f"/{path}", path))

    def _code(self, path: str) -> Iterator[tuple[str, int, str]]:
        with suppress(OSError):
            lines = (self._root / path).read_text(encoding="utf-8", errors="replace").split("\n")
            for number, text in enumerate(lines, 1):
                if not text.lstrip().startswith(_NO_CODE):
                    yield path, number, text

    @cached_property
    def _sources(self) -> dict[str, list[str]]:
        # Outside a repository the working folder could be a whole disk, so it is not searched.
        if self._repository is None:
            return {}
        sources: dict[str, list[str]] = {}
        for folder, folders, files in os.walk(self._repository):
            inside = Path(folder).relative_to(self._repository)
            if "src" not in inside.parts:
                folders[:] = [f for f in folders if f not in _NOT_SOURCES and f[0] != "."]
            for name in files:
                if name.endswith(_SUFFIXES):
                    sources.setdefault(name, []).append((inside / name).as_posix())
        return sources
