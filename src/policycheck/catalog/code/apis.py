"""Patterns that name methods and fields, and a table that finds the rules for one."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from typing import Annotated, Generic, NamedTuple, TypeVar

from pydantic import BeforeValidator

T = TypeVar("T")

_CHOICE = re.compile(r"\{([^{}]*)\}")
_PATTERN = re.compile(r"([\w$]+(?:\.[\w$]+)+)\.([\w$*-]+|<init>)(?:\(([\w$.*\[\] ,]*)\))?")


class Api(NamedTuple):
    """`package.Class.member`, optionally with `(parameter, types)`.

    A member may hold `*`. Among parameters, `*` is any one type and `...` all that follow.
    """

    cls: str
    member: str
    parameters: tuple[str, ...] | None

    def takes(self, parameters: tuple[str, ...]) -> bool:
        wanted = self.parameters
        if wanted is None:
            return True
        if wanted[-1:] == ("...",):
            wanted = wanted[:-1]
            parameters = parameters[: len(wanted)]
        return len(wanted) == len(parameters) and all(
            pattern in ("*", actual) for pattern, actual in zip(wanted, parameters, strict=True)
        )


def expand(text: str) -> Iterator[str]:
    """Spell out `a.{b, c}` as `a.b` and `a.c`."""
    if choice := _CHOICE.search(text):
        for option in choice[1].split(","):
            yield from expand(text[: choice.start()] + option.strip() + text[choice.end() :])
    else:
        yield text


def _texts(value: object) -> list[str]:
    texts = [value] if isinstance(value, str) else value
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        raise ValueError("expected a name or a list of names")
    return [name for text in texts for name in expand(text)]


def _parse(value: object) -> list[Api]:
    apis = []
    for text in _texts(value):
        if not (match := _PATTERN.fullmatch(text)):
            raise ValueError(f"{text!r} is not of the form package.Class.member")
        listed = None if match[3] is None else tuple(match[3].replace(",", " ").split())
        apis.append(Api(match[1], match[2], listed))
    return apis


Apis = Annotated[tuple[Api, ...], BeforeValidator(_parse)]
Texts = Annotated[tuple[str, ...], BeforeValidator(lambda v: [v] if isinstance(v, str) else v)]
"""One text or several, taken as they are."""
Names = Annotated[tuple[str, ...], BeforeValidator(_texts)]


class ApiTable(Generic[T]):
    """Rules by API. A rule for a class holds for its subtypes; a later rule comes first."""

    def __init__(self, rules: Iterable[tuple[tuple[Api, ...], T]]) -> None:
        self._exact: dict[tuple[str, str], list[tuple[Api, T]]] = defaultdict(list)
        self._wild: dict[str, list[tuple[Api, T]]] = defaultdict(list)
        self.classes: dict[str, None] = {}
        for apis, rule in rules:
            for api in apis:
                self.classes[api.cls] = None
                rows = self._wild[api.cls] if "*" in api.member else self._exact[api[:2]]
                rows.insert(0, (api, rule))
        self.members = sorted({member for _, member in self._exact})
        self.wild_classes = list(self._wild)

    def find(self, classes: Iterable[str], member: str, parameters: tuple[str, ...]) -> Iterator[T]:
        """Yield the matching rules, those of the nearest class and the exact name first."""
        for cls in classes:
            if cls in self.classes:
                for api, rule in self._exact.get((cls, member), ()):
                    if api.takes(parameters):
                        yield rule
                for api, rule in self._wild.get(cls, ()):
                    if (
                        not member.startswith("<")
                        and fnmatchcase(member, api.member)
                        and api.takes(parameters)
                    ):
                        yield rule
