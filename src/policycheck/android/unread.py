"""Finds the parts of an app whose logic is not in the DEX files that we have."""

import re
import struct
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import suppress

from policycheck.android.code import DexFile
from policycheck.android.container import Container, fused_splits
from policycheck.android.manifest import MAIN_ACTION, Manifest
from policycheck.catalog import Catalog
from policycheck.catalog.code.frameworks import Framework
from policycheck.model.base import Gap

_MODULE_TYPE = "__module"


def find_gaps(
    container: Container, manifest: Manifest, code: Sequence[DexFile], catalog: Catalog
) -> tuple[Gap, ...]:
    """Return one gap for each framework, packer or missing split."""
    evidence = _Evidence(container, manifest, code)
    found = [(r, evidence.marker(r)) for r in catalog.entries("frameworks", Framework)]
    found = [(rule, marker) for rule, marker in found if marker]
    gaps: dict[str, Gap] = {}
    for rule, marker in [pair for pair in found if not pair[0].fallback] or found[:1]:
        message = f"The app uses {rule.name} ({marker}). {rule.code} was not analysed."
        gaps.setdefault(rule.kind, Gap(kind=rule.kind, message=message))
    if missing := sorted(_missing_splits(container)):
        message = f"The app has code in splits that are not here ({', '.join(missing)})."
        gaps["missing-split"] = Gap(kind="missing-split", message=message)
    return tuple(gaps.values())


def absent_screens(manifest: Manifest, code: Sequence[DexFile]) -> Gap | None:
    """Notice an unknown packer, or lost code: the class that the app starts with is not there."""
    own = [c for c in manifest.components if c.enabled and not c.name.startswith("android.")]
    screens = [c.name for c in own if c.kind == "activity" and MAIN_ACTION in c.actions]
    if not screens or any(_defines(file.data, name) for name in screens for file in code):
        return None
    message = (
        f"The app starts with {screens[0]}, which is in none of its DEX files. "
        "Its code is packed, loaded later or missing, and was not analysed."
    )
    return Gap(kind="packed", message=message)


class _Evidence:
    def __init__(self, container: Container, manifest: Manifest, code: Sequence[DexFile]) -> None:
        paths = [path for module in container.modules for path in module.paths]
        # One string each, so that a marker costs one search and not one for each file.
        self._paths = "\n".join(["", *(p for p in paths if not p.startswith("res/")), ""])
        libraries = (path.rpartition("/")[2] for path in paths if path.endswith(".so"))
        self._libraries = "\n".join(["", *libraries, ""])
        self._manifest = manifest
        self._declared = {manifest.application, *(c.name for c in manifest.components if c.enabled)}
        self._code = code

    def marker(self, rule: Framework) -> str | None:
        """Return the first of a framework's markers that the app has."""
        return next(self._markers(rule), None)

    def _markers(self, rule: Framework) -> Iterator[str]:
        for names, patterns in ((self._paths, rule.files), (self._libraries, rule.libraries)):
            for pattern in patterns:
                parts = f"\n{pattern}\n".split("*")
                if all(part in names for part in parts) and (
                    match := re.search(".*".join(map(re.escape, parts)), names)
                ):
                    yield match[0].strip()
        # Android Studio's templates once gave every activity an empty library name.
        yield from (name for name in rule.metadata if self._manifest.metadata.get(name))
        for name in rule.classes:
            if name in self._declared or any(_defines(file.data, name) for file in self._code):
                yield name


def _missing_splits(container: Container) -> set[str]:
    """Return the absent splits that hold code. Those for a language or screen hold none."""
    wanted = {name for name in container.listed_splits if "config" not in name.split(".")}
    for module in container.modules:
        root = module.manifest
        types = str(root.attributes.get("requiredSplitTypes", "")).split(",")
        wanted.update(t.removesuffix(_MODULE_TYPE) for t in types if t.endswith(_MODULE_TYPE))
        wanted.update(str(e.attributes.get("name", "")) for e in root.find("uses-split"))
        components = (c for application in root.find("application") for c in application.children)
        wanted.update(str(c.attributes.get("splitName", "")) for c in components)
    present = {module.split for module in container.modules} | fused_splits(container.modules[0])
    return wanted - present - {"", "base"}


def _defines(dex: bytes, name: str) -> bool:
    """Whether a DEX file defines a class. Its types are sorted, so this needs no index."""
    wanted = f"L{name.replace('.', '/')};".encode(errors="replace")
    header = 0
    with suppress(struct.error, IndexError):
        while True:
            size, strings, count, types, classes, first = struct.unpack_from(
                "<I24xIII24xII", dex, header + 0x20
            )

            def descriptor(index: int, strings: int = strings, types: int = types) -> bytes:
                (string,) = struct.unpack_from("<I", dex, types + 4 * index)
                (at,) = struct.unpack_from("<I", dex, strings + 4 * string)
                while dex[at] & 0x80:  # the length comes first
                    at += 1
                return dex[at + 1 : at + 1 + len(wanted)]

            index = bisect_left(range(count), wanted, key=descriptor)
            if index < count and descriptor(index) == wanted:
                table = dex[first : first + 32 * classes]
                if any(index == defined for (defined,) in struct.iter_unpack("<I28x", table)):
                    return True
            # From version 041, one file may hold several in a row.
            if size < 0x70 or dex[header + size : header + size + 4] != b"dex\n":
                break
            header += size
    return False
