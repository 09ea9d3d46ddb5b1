"""The checks of what laws and Google Play ask beyond disclosure."""

from collections.abc import Iterator, Sequence

from policycheck.checks.data_safety import Form
from policycheck.checks.safeguards import accounts, children, cleartext, consent, permissions
from policycheck.checks.scan.case import Case
from policycheck.config import Config
from policycheck.model.findings import Disclosure, Finding


def find(
    case: Case, rows: Sequence[Disclosure], form: Form | None, config: Config
) -> Iterator[Finding]:
    sent = [row for row in rows if row.route == "sent"]
    yield from cleartext.find(case, sent, form)
    yield from children.find(case, sent, form, config.for_children)
    yield from consent.find(case, sent, before_consent=config.before_consent)
    yield from permissions.find(case)
    yield from accounts.find(case, form)
