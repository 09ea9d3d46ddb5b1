"""Runs a check so that neither its errors nor its warnings disturb the team's other tests."""

import gc
import warnings
from collections.abc import Callable
from typing import TypeVar

from policycheck.errors import InputError

R = TypeVar("R")


def attempt(check: Callable[..., R], *arguments: object) -> R | str:
    """Return the check's report, or the reason why there is none."""
    try:
        # The team's warning filters are for its own code, not for the libraries that we load.
        with warnings.catch_warnings(action="ignore"):
            return check(*arguments)
    except InputError as error:
        return f"policycheck: {error}"
    except Exception as error:  # noqa: BLE001 (the team's other tests should still run)
        return f"policycheck: internal error: {type(error).__name__}: {error}"
    finally:
        gc.freeze()  # Or each collection, in the tests and at exit, walks all that we loaded.
