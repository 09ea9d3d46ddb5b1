"""An app that creates accounts, with no way offered to delete one."""

from collections.abc import Iterator

from policycheck.checks.data_safety.form import DELETION_LINK, Form
from policycheck.checks.scan.case import Case, unless_unread
from policycheck.model.findings import Finding, Grounds, Option, Remedy
from policycheck.model.prose import capital, listed

CHECK = "account-deletion"
_IN_POLICY = Option(
    kind="add_sentence",
    text="Say in the policy how to delete an account:",
    snippet="You can delete your account and its data in the app's settings, or at ADDRESS.",
)
_IN_FORM = Option(
    kind="declare",
    text="In the Data safety form, link to a web page where users can ask for that:",
    snippet=f"{DELETION_LINK[0]},,ADDRESS",
)
_IN_APP = Option(
    kind="review", text="Google Play asks for a way in the app too. Deactivating is not enough."
)


def find(case: Case, form: Form | None) -> Iterator[Finding]:
    sign = case.app.sign_up or (form and form.creates_accounts and "the Data safety form says so")
    in_form = form.offers_deletion if form else None
    silent = {
        "the policy": case.lacks("offers-deletion"),
        "the Data safety form": in_form is False or (in_form is None and not case.has_policy),
    }
    places = [place for place, is_silent in silent.items() if is_silent]
    if not sign or not places:
        return
    fault = f"{listed(places)} {'offers' if len(places) == 1 else 'offer'} no way to delete one"
    reason = f"The app creates accounts: {sign}. {capital(fault)}."
    options = (
        o for o, lacking in zip((_IN_POLICY, _IN_FORM), silent.values(), strict=True) if lacking
    )
    yield Finding(
        id=CHECK,
        check=CHECK,
        # The form's link is shown in the store, so users do have a way.
        severity="note" if in_form else "weak",
        title=f"The app creates accounts, and {fault}",
        data_type="personal.account",
        evidence=Grounds(reason=unless_unread(case, reason)),
        remedy=Remedy(
            summary="Let users delete their account, and say how.", options=(*options, _IN_APP)
        ),
    )
