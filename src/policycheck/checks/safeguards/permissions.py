"""Access that Google Play restricts, and that the policy does not explain."""

from collections.abc import Iterator, Sequence

from policycheck.catalog.ontology import within
from policycheck.catalog.safeguards import AccessRule
from policycheck.checks.scan.case import Case, finding_id, unless_unread
from policycheck.checks.scan.remedies import permission_removal
from policycheck.model.findings import Finding, Grounds, Option, Remedy
from policycheck.model.prose import listed

CHECK = "permission"


def find(case: Case) -> Iterator[Finding]:
    """With no policy to ask, a note says which declaration Play wants."""
    rules = {rule.id: rule for rule in case.catalog.entries("permissions", AccessRule)}
    for rule in rules.values():
        held = rule.among((*case.app.permissions, *case.app.service_permissions))
        if held and (not case.has_policy or _is_unexplained(case, rule)):
            yield _finding(case, rule, held)


def _is_unexplained(case: Case, rule: AccessRule) -> bool:
    stated = (p.data_type for p in case.policy.practices if not p.denied or p.on_device)
    return case.lacks(rule.id) and not any(within(t, data) for t in stated for data in rule.data)


def _finding(case: Case, rule: AccessRule, held: Sequence[str]) -> Finding:
    title = f"The app asks for access to {rule.label}"
    names = listed(name.rpartition(".")[2] for name in held)
    reason = f"The manifest has {names}, which Google Play restricts."
    if case.has_policy:
        title += ", and the policy does not explain it"
        reason = unless_unread(case, f"{reason} No sentence of the policy explains this access.")
    if requested := [name for name in held if name in case.app.permissions]:
        text = "Or remove the permission in the manifest, also if a library added it:"
        stop = Option(kind="remove_permission", text=text, snippet=permission_removal(requested))
    else:
        stop = Option(kind="remove_permission", text="Or remove the service from the manifest.")
    return Finding(
        id=finding_id(CHECK, rule.id),
        check=CHECK,
        severity="weak" if case.has_policy else "note",
        title=title,
        data_type=rule.data_type,
        evidence=Grounds(reason=reason),
        remedy=Remedy(
            summary="Explain and declare the access, or give it up.",
            options=(
                Option(
                    kind="add_sentence",
                    text="Say in the policy which feature needs it:",
                    snippet=rule.sentence,
                ),
                Option(
                    kind="review",
                    text=f"Under App content in Play Console, Play asks for {rule.declaration}.",
                ),
                stop,
            ),
        ),
    )
