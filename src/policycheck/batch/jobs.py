"""The kinds of work, and their answers. Both travel as JSON."""

from typing import Literal

from policycheck.config import Config
from policycheck.model.base import Frozen
from policycheck.model.batch import BatchEntry

REPORTS = "reports"
OVERVIEW = "index.html"
STATE = ".state"
"""Holds the policies as read, and a receipt for each app."""


class JobLimits(Frozen):
    """What one app or one policy may take."""

    seconds: float = 300
    megabytes: int = 4096


class Job(Frozen):
    kind: Literal["policy", "app", "warm-up"]
    location: str
    """Of the policy or the app."""
    name: str
    """Of the files that it writes."""
    folder: str
    config: Config
    rules_version: str | None
    """The rules that a worker on another machine must have."""
    limits: JobLimits
    policy_name: str = ""
    policy_digest: str = ""
    """For an app, the `name` of its policy's job and the `digest` of that job's answer."""
    shown: str = ""
    """How the report names the app."""


class Answer(Frozen):
    error: str | None = None
    digest: str = ""
    """Changes when the policy does."""
    entry: BatchEntry | None = None
    reused: bool = False
    """An earlier run's report still holds."""
    retire: bool = False
    """The process has grown, and should be replaced."""
