"""The one error that users see, and a hint for a mistyped word."""

from difflib import get_close_matches


class InputError(Exception):
    """Input that cannot be read. The message is one line and names the cause."""


def suggestion(word: str, known: list[str]) -> str:
    """Return "; did you mean 'x'?", or nothing where no known word is near."""
    near = get_close_matches(word.lower(), known, 1)
    return f"; did you mean {near[0]!r}?" if near else ""
