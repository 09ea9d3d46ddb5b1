"""The tables and columns in an SQL constant, which may be only part of a statement."""

import re

_NAME = r"[`\"\[]?(\w+)[`\"\]]?"
_STATEMENT = re.compile(r"\s*(select|insert|replace|update|delete)\s", re.IGNORECASE)
_TABLE = re.compile(rf"\b(?:from|join|into|update(?:\s+or\s+\w+)?)\s+{_NAME}", re.IGNORECASE)
_ERASED = re.compile(rf"\b(?:delete\s+from|drop\s+table)\s+{_NAME}", re.IGNORECASE)
_INSERTED = re.compile(r"\(([^()]*)\)\s*values\s*\((.*)\)", re.IGNORECASE | re.DOTALL)
_ASSIGNED = re.compile(rf"{_NAME}\s*=\s*\?")
_SELECTED = re.compile(r"\s*select\s+(?:distinct\s+)?([^*()]+?)\s+from\s", re.IGNORECASE)


def is_statement(text: str) -> bool:
    return _STATEMENT.match(text) is not None


def is_write(text: str) -> bool:
    return is_statement(text) and text.split()[0].lower() in ("insert", "replace", "update")


def tables(text: str, *, bare: bool = False) -> list[str]:
    """With `bare`, a single word is a table's name."""
    if bare and (word := re.fullmatch(_NAME, text.strip())):
        return [word[1].lower()]
    return [name.lower() for name in _TABLE.findall(text)]


def erased_tables(text: str) -> list[str]:
    """`DROP TABLE IF EXISTS` belongs to an upgrade, and erases nothing at the user's wish."""
    return [name.lower() for name in _ERASED.findall(text) if name.lower() != "if"]


def bound_column(statement: str, number: int) -> str | None:
    """The column that the nth `?` fills, counting from 1."""
    columns = _ASSIGNED.findall(statement)
    if inserted := _INSERTED.search(statement):
        names = re.findall(r"\w+", inserted[1])
        columns = names if len(names) == inserted[2].count("?") else []
    return columns[number - 1].lower() if 0 < number <= len(columns) else None


def selected_columns(statement: str) -> list[list[str]]:
    """The words of each result column; empty where the statement does not list them."""
    selected = _SELECTED.match(statement)
    return [re.findall(r"\w+", part.lower()) for part in selected[1].split(",")] if selected else []
