"""Google Play's Data safety form: read it, check it against the app and the policy, draft it."""

from collections.abc import Iterable, Iterator

from policycheck.checks.data_safety import undeclared, unmentioned
from policycheck.checks.data_safety.draft import draft_form
from policycheck.checks.data_safety.duties import form_option, form_rows
from policycheck.checks.data_safety.form import Form
from policycheck.checks.data_safety.reader import read_form
from policycheck.checks.scan.case import Case
from policycheck.model.findings import Disclosure, Finding

__all__ = ["Form", "draft_form", "find", "form_option", "form_rows", "read_form"]


def find(case: Case, rows: Iterable[Disclosure], form: Form) -> Iterator[Finding]:
    """Compare the form with the code, and with the policy."""
    yield from undeclared.find(case, rows, form)
    yield from unmentioned.find(case, form)
