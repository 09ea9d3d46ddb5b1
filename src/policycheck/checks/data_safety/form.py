"""The form's rows, and what they declare."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from policycheck.catalog.data_safety import PlayForm, PlayType, Question

Key = tuple[str, str]
"""A question id and a response id, which is empty where the question has no choices."""
Handling = Literal["collected", "shared"]

HEADER = (
    "Question ID (machine readable)",
    "Response ID (machine readable)",
    "Response value",
    "Answer requirement",
    "Human-friendly question label",
)
ANY_DATA: Key = ("PSL_DATA_COLLECTION_COLLECTS_PERSONAL_DATA", "")
HANDLINGS: tuple[Handling, ...] = ("collected", "shared")
ENCRYPTED: Key = ("PSL_DATA_COLLECTION_ENCRYPTED_IN_TRANSIT", "")
DELETION_LINK: Key = ("PSL_ACCOUNT_DELETION_URL", "")
_FAMILIES: Key = ("PSL_DATA_COLLECTION_COMPLIES_FAMILY_POLICY", "")
_ACCOUNTS, _NO_ACCOUNTS = "PSL_SUPPORTED_ACCOUNT_CREATION_METHODS", "PSL_ACM_NONE"
_ONLY_IN_OLD_FORM: Key = ("PSL_DATA_COLLECTION_USER_REQUEST_DELETE", "")


class Row(NamedTuple):
    """One line of the CSV file."""

    question: str
    response: str
    value: str
    """`true`, `false`, free text, or empty where the question is open."""
    requirement: str
    label: str

    @property
    def key(self) -> Key:
        return self.question, self.response


@dataclass(frozen=True)
class Form:
    """An app's answers. A row that the file lacks is unanswered."""

    rows: Mapping[Key, Row]

    @property
    def is_old(self) -> bool:
        """Whether it was exported before the form asked about accounts."""
        return _ONLY_IN_OLD_FORM in self.rows

    @property
    def denies_all(self) -> bool:
        """Whether it answers that no data is collected or shared, which voids its other answers."""
        return self._value(ANY_DATA) == "false"

    @property
    def promises_encryption(self) -> bool:
        return not self.denies_all and self._value(ENCRYPTED) == "true"

    @property
    def is_for_families(self) -> bool:
        """Play asks this only of apps whose audience includes children."""
        return self._value(_FAMILIES) == "true"

    @property
    def creates_accounts(self) -> bool:
        ticked = (key for key in self.rows if self._value(key) == "true")
        return not self.denies_all and any(q == _ACCOUNTS and r != _NO_ACCOUNTS for q, r in ticked)

    @property
    def offers_deletion(self) -> bool | None:
        """Whether it gives a way to delete an account. None where it has no such question."""
        if self.is_old:
            return self._value(_ONLY_IN_OLD_FORM) == "true"
        asks = any(question in (_ACCOUNTS, DELETION_LINK[0]) for question, _ in self.rows)
        return bool(self._value(DELETION_LINK).strip()) if asks else None

    def declares(self, play_type: PlayType) -> bool:
        if self.denies_all:
            return False
        if type_key(play_type) in self.rows:
            return self._value(type_key(play_type)) == "true"
        return bool(self._ticked_handlings(play_type))

    def handlings(self, play_type: PlayType) -> frozenset[Handling]:
        """Whether a declared type is collected, shared or both. Empty where that is left open."""
        return self._ticked_handlings(play_type) if self.declares(play_type) else frozenset()

    def _ticked_handlings(self, play_type: PlayType) -> frozenset[Handling]:
        return frozenset(h for h in HANDLINGS if self._value(handling_key(play_type, h)) == "true")

    def _value(self, key: Key) -> str:
        return self.rows[key].value if key in self.rows else ""


def type_key(play_type: PlayType) -> Key:
    return play_type.question, play_type.id


def usage_question(play_type: PlayType, question: str) -> str:
    return f"PSL_DATA_USAGE_RESPONSES:{play_type.id}:{question}"


def handling_key(play_type: PlayType, handling: Handling) -> Key:
    """Despite the word "only" in Play's ids, a form may tick both."""
    question = usage_question(play_type, "PSL_DATA_USAGE_COLLECTION_AND_SHARING")
    return question, f"PSL_DATA_USAGE_ONLY_{handling.upper()}"


def general_rows(play: PlayForm) -> Iterator[Row]:
    """The current form's opening questions, unanswered."""
    for question in play.questions.values():
        if not question.per_type:
            yield from _rows(question, question.id, question.label)


def type_rows(play: PlayForm) -> Iterator[Row]:
    """The data types and then the questions about each, unanswered."""
    for play_type in play.types.values():
        yield Row(*type_key(play_type), "", "MULTIPLE_CHOICE", play_type.label)
    for play_type in play.types.values():
        for question in play.questions.values():
            if question.per_type:
                label = f"{play_type.name}/{question.label}"
                yield from _rows(question, usage_question(play_type, question.id), label)


def _rows(question: Question, question_id: str, label: str) -> Iterator[Row]:
    if not question.choices:
        yield Row(question_id, "", "", question.requirement, label)
    for response, choice in question.choices.items():
        yield Row(question_id, response, "", question.requirement, f"{label}/{choice}")
