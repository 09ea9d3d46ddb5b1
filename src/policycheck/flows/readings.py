"""A read of personal data, as every front end hands it to the analysis."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from policycheck.catalog.code.endpoints import Source
from policycheck.flows.engine.frames import Place
from policycheck.flows.engine.graph import Step
from policycheck.model.app import Endpoint


@dataclass(frozen=True, eq=False)
class Reading:
    """One read of one data type."""

    place: Place
    data_type: str
    rule: Source
    seed: Callable[[Step], None]
    """Puts the data where the read gives it."""
    inlet: Endpoint | None = None
    by_name: bool = False
    """Only its name tells what it is, so it counts only where it is sent under that name."""
    detail: str | None = None
    """What told its type, where the name of the call that reads it does not."""

    @property
    def survives_parsing(self) -> bool:
        """A parsed record's fields are not the file that it came from, nor one of them its id."""
        return not (self.by_name or self.rule.kept or self.rule.file)


class Unread(NamedTuple):
    """A place that may read personal data, but whose type or place could not be worked out."""

    place: Place | None
    cause: str
    data_type: str | None = None
