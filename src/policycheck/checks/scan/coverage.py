"""Says what a scan did and did not look at."""

from collections.abc import Iterator, Sequence

from policycheck.catalog.sdks import Sdks
from policycheck.checks.scan.case import Case
from policycheck.model.base import Gap
from policycheck.model.findings import Coverage
from policycheck.model.prose import count, listed


def coverage(case: Case, gaps: Sequence[Gap], *, form: bool) -> Coverage:
    """`gaps` are the scan's. Unread parts that could not change its result are named here."""
    app, policy, rules = case.app, case.policy, case.catalog.view(Sdks).by_name
    unknown = [s.name for s in app.sdks if s.name in rules and not rules[s.name].is_documented]
    partly = ", but for what is listed as not examined" if app.gaps or app.harmless_gaps else ""
    methods = count(app.methods, "method")
    examined = [f"The app's Java and Kotlin code ({methods}) and its manifest{partly}."]
    if documented := len(app.sdks) - len(unknown):
        examined.append(
            f"The documented collection of {count(documented, 'known SDK')} that the app runs."
        )
    elif not app.sdks:
        examined.append("Whether the app runs any known SDK; none was found.")
    if policy.sentences:
        examined.append(f"The privacy policy ({count(len(policy.sentences), 'sentence')}).")
    left_out = list(_harmless(case, gaps))
    if not case.has_policy:
        left_out.append("The privacy policy.")
    if unknown:
        left_out.append(f"The undocumented collection of {listed(unknown)}.")
    left_out += [
        "What servers do with data once they have it.",
        "Native libraries, web pages and code that the app downloads.",
        "Whether a consent dialog works, and whether the consent is valid.",
    ]
    (examined if form else left_out).append("The Google Play Data safety form.")
    if case.traffic:
        examined.append(f"Recorded network traffic ({count(case.traffic.requests, 'request')}).")
        left_out += case.traffic.notes
    else:
        left_out.append("A recording of the app's network traffic.")
    return Coverage(examined=tuple(examined), not_examined=tuple(left_out))


def _harmless(case: Case, gaps: Sequence[Gap]) -> Iterator[str]:
    kept, types = {gap.id for gap in gaps}, case.ontology.types
    lost = [gap.data_type for gap in case.app.gaps if gap.data_type and gap.id not in kept]
    if lost:
        data = listed(types[name].label if name in types else name for name in lost)
        yield (
            "Data that was not followed to its end, and whose sending would not fail "
            f"this check: {data}."
        )
    if (typed := case.app.untyped_text) and typed.id not in kept:
        yield typed.message
    for gap in case.app.harmless_gaps:
        yield f"{gap.message} The app has no permission to send anything."
