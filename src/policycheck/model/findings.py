"""Findings, and the other parts of a comparison."""

import datetime
from typing import Literal

from policycheck.model.app import Flow
from policycheck.model.base import Confidence, Frozen, Party, RecipientKind, Verdict

SCHEMA_VERSION = 1
GRADING = 2
"""Rises whenever the same app and policy can get a more severe finding than before."""

Severity = Literal["strong", "weak", "note"]
FailOn = Literal["strong", "weak", "never"]
Outcome = Literal["passed", "failed", "incomplete"]
Route = Literal["sent", "bridge", "user", "own_device", "access"]
"""`sent` leaves the app for a company. The others are a bridge to code that we do not read, the
user's own choice of app, the user's device nearby, and data read with no way out found."""
OptionKind = Literal[
    "add_sentence",
    "replace_sentence",
    "declare",
    "set_flag",
    "remove_permission",
    "remove_call",
    "remove_sdk",
    "configure",
    "review",
]

RANK: dict[Severity, int] = {"note": 0, "weak": 1, "strong": 2}
EXIT_STATUS: dict[Outcome, int] = {"passed": 0, "failed": 1, "incomplete": 3}


class Quote(Frozen):
    """A sentence of the policy that a verdict rests on."""

    sentence: int
    """Index into the policy's `sentences`, which give its document, line and page."""
    text: str
    role: Literal["affirms", "denies"]


class Grounds(Frozen):
    """The evidence for a finding."""

    reason: str
    """Why this is a finding, in plain sentences."""
    flows: tuple[Flow, ...] = ()
    """The most convincing comes first."""
    quotes: tuple[Quote, ...] = ()
    """Empty where the policy is silent."""


class Option(Frozen):
    """One way to resolve a finding."""

    kind: OptionKind
    text: str
    """The instruction. Where there is a `snippet`, it ends with a colon that leads into it."""
    snippet: str | None = None
    """Text to paste: a policy sentence, a manifest line, form rows or configuration."""
    replaces: tuple[int, ...] = ()
    """For `replace_sentence`, the indices of the sentences that the snippet takes the place of."""


class Remedy(Frozen):
    """What to do about a finding: say it in the policy, or stop it in the app."""

    summary: str
    options: tuple[Option, ...] = ()


class Provision(Frozen):
    """A legal or store rule that a finding bears on."""

    law: str
    """As `GDPR`."""
    section: str
    """As `Article 13(1)(e)`."""
    summary: str
    url: str
    unverified: bool = False
    """The summary has not been compared with the provision's text."""


class Cited(Frozen):
    """A provision, with the ids of the violations that bear on it."""

    provision: Provision
    findings: tuple[str, ...]


class LawSummary(Frozen):
    """The violations that bear on one law, accepted ones and those of the baseline too."""

    law: str
    strong: int
    weak: int
    sections: tuple[Cited, ...]


class Audit(Frozen):
    """Who the report is for, as the settings give it."""

    client: str | None = None
    auditor: str | None = None
    scope: str | None = None
    date: datetime.date | None = None


class Acceptance(Frozen):
    """An entry of the configuration that accepts a finding or a gap."""

    kind: Literal["finding", "gap"]
    target: str
    """The finding's id, or the gap's kind or id. `*` stands for any text."""
    reason: str
    expires: datetime.date | None = None
    """The last day on which it holds."""


class StaleAcceptance(Acceptance):
    """An acceptance that has expired or matches nothing."""

    message: str
    """A full sentence that says which and why."""


class Finding(Frozen):
    """One thing to fix or know: one per check, data type and recipient."""

    id: str
    """As `disclosure:location.precise:first-party`. It holds no class name, line or offset."""
    check: str
    severity: Severity
    title: str
    verdict: Verdict | None = None
    data_type: str | None = None
    party: Party | None = None
    recipient: str | None = None
    confidence: Confidence = "high"
    evidence: Grounds
    remedy: Remedy
    special: bool = False
    """The data is a special category under GDPR Article 9."""
    provisions: tuple[Provision, ...] = ()
    accepted: bool = False
    acceptance: Acceptance | None = None
    new: bool = True
    """False where the baseline covers it."""

    def fails(self, fail_on: FailOn) -> bool:
        """Whether this finding alone fails a scan."""
        if fail_on == "never" or self.accepted or not self.new:
            return False
        return RANK[self.severity] >= RANK[fail_on]


class Disclosure(Frozen):
    """How the policy discloses one data type going to one recipient: a cell of the matrix."""

    id: str
    """The id that its finding has, or would have if the verdict were not `clear`."""
    data_type: str
    data_label: str
    party: Party
    recipient: str | None = None
    """A third party's name. For the first party, the host where there is exactly one."""
    recipient_label: str
    """The matrix column: a third party's name, or words such as "The developer"."""
    recipient_kind: RecipientKind | None = None
    route: Route = "sent"
    verdict: Verdict | None
    """None where the policy could not be read."""
    severity: Severity | None = None
    """Of its finding; None where it has none."""
    confidence: Confidence = "high"
    special: bool = False
    unverified: bool = False
    """A host may be another company's. The verdict holds only if it is the developer's."""
    reason: str
    flows: tuple[Flow, ...] = ()
    quotes: tuple[Quote, ...] = ()

    @property
    def is_clear(self) -> bool:
        return self.verdict == "clear" and not self.unverified


class Check(Frozen):
    """A check that ran."""

    id: str
    title: str
    description: str
    advice: str = ""


class Coverage(Frozen):
    """What the scan did and did not look at, in sentences for a reader who is no programmer."""

    examined: tuple[str, ...] = ()
    not_examined: tuple[str, ...] = ()
    """Limits that every scan has, and inputs that were not given. Gaps are listed apart."""


class Result(Frozen):
    """What the reports of a scan, a chain and a batch begin with."""

    schema_version: int = SCHEMA_VERSION
    tool_version: str = ""
    rules_version: str = ""
    outcome: Outcome
    summary: str = ""
    """The result in one or two sentences."""
    fail_on: FailOn = "strong"

    @property
    def exit_status(self) -> int:
        return EXIT_STATUS[self.outcome]
