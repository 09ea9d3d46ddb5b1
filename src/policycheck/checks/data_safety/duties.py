"""What Play's definitions of "collected" and "shared" ask the form to say about a flow."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from policycheck.catalog import Catalog, load_catalog
from policycheck.catalog.data_safety import PlayForm, PlayType
from policycheck.catalog.ontology import within
from policycheck.catalog.sdks import Purpose, Sdks
from policycheck.checks.data_safety.form import (
    HANDLINGS,
    Form,
    Handling,
    Key,
    handling_key,
    type_key,
    usage_question,
)
from policycheck.model.app import Flow
from policycheck.model.findings import Option

_PURPOSES: dict[Purpose, str] = {
    "functionality": "PSL_APP_FUNCTIONALITY",
    "analytics": "PSL_ANALYTICS",
    "communications": "PSL_DEVELOPER_COMMUNICATIONS",
    "security": "PSL_FRAUD_PREVENTION_SECURITY",
    "advertising": "PSL_ADVERTISING",
    "personalization": "PSL_PERSONALIZATION",
    "account": "PSL_ACCOUNT_MANAGEMENT",
}
_PURPOSE_QUESTIONS: dict[Handling, str] = {
    "collected": "DATA_USAGE_COLLECTION_PURPOSE",
    "shared": "DATA_USAGE_SHARING_PURPOSE",
}


@dataclass(frozen=True)
class Duty:
    """The declaration that one flow calls for."""

    types: tuple[PlayType, ...]
    """Any one will do. The first fits best."""
    handlings: tuple[Handling, ...]
    purposes: tuple[Purpose, ...] = ()
    doubtful: bool = False
    """Whether the data belongs to these types depends on how the app uses it."""
    maybe_shared: bool = False
    """The recipient is a company that may or may not be a service provider."""

    def declared(self, form: Form) -> frozenset[Handling]:
        return frozenset(h for play_type in self.types for h in form.handlings(play_type))

    def row(self, form: Form | None) -> PlayType:
        """The type to tick: one that the form already has, else the one that fits best."""
        return next((t for t in self.types if form and form.declares(t)), self.types[0])

    def keys(self, form: Form | None = None) -> Iterator[Key]:
        """The rows to tick."""
        play_type = self.row(form)
        yield type_key(play_type)
        for handling in self.handlings:
            yield handling_key(play_type, handling)
            question = usage_question(play_type, _PURPOSE_QUESTIONS[handling])
            yield from ((question, _PURPOSES[purpose]) for purpose in self.purposes)


def duty(flow: Flow, catalog: Catalog) -> Duty | None:
    """Return None where Play exempts the flow, or has no data type for it."""
    play = catalog.view(PlayForm)
    placement = play.placement(flow.data_type)
    if not placement or not flow.leaves or flow.handover or _entered_at_payment_service(flow):
        return None
    types = tuple(play.types[row] for row in placement.rows)
    if flow.channel == "other_app":
        return Duty(types, ("shared",), doubtful=placement.doubtful)
    if flow.party == "first":
        return Duty(types, ("collected",), doubtful=placement.doubtful)
    sdk = catalog.view(Sdks).by_name.get(flow.recipient or "")
    kinds = (sdk.kind, *sdk.also) if sdk else (flow.recipient_kind,)
    serves = sdk.service_provider if sdk else flow.recipient_kind == "service_provider"
    # Building advertising profiles is the one use that is never on the developer's behalf alone.
    shared = not serves and "advertising" in kinds
    return Duty(
        types,
        HANDLINGS if shared else ("collected",),
        sdk.purposes if sdk else (),
        placement.doubtful,
        maybe_shared=not serves and not shared,
    )


def _entered_at_payment_service(flow: Flow) -> bool:
    """Play exempts payment details that the service takes from the user, unseen by the app."""
    by_service = flow.recipient_kind == "payment" and flow.evidence != "traced"
    return by_service and within(flow.data_type, "financial.payment")


def form_rows(flow: Flow, catalog: Catalog | None = None) -> tuple[str, ...]:
    """Return the CSV lines that declare a flow; none where Play may not want it declared."""
    owed = duty(flow, catalog or load_catalog())
    return _lines(owed.keys()) if owed and not owed.doubtful else ()


def form_option(flows: Iterable[Flow], catalog: Catalog) -> Option | None:
    """Return the remedy that declares flows of one data type, for a finding of another check."""
    duties = [owed for flow in flows if (owed := duty(flow, catalog)) and not owed.doubtful]
    return declare(duties) if duties else None


def declare(duties: list[Duty], form: Form | None = None) -> Option:
    """Return the remedy that meets duties for one data type."""
    handlings = [h.capitalize() for h in HANDLINGS if any(h in d.handlings for d in duties)]
    return Option(
        kind="declare",
        text=f"In Google Play's Data safety form, tick “{duties[0].row(form).label}” as "
        f"{' and '.join(handlings)}. In the CSV file, these are the rows:",
        snippet="\n".join(_lines(key for owed in duties for key in owed.keys(form))),
    )


def _lines(keys: Iterable[Key]) -> tuple[str, ...]:
    return tuple(f"{question},{response},true" for question, response in dict.fromkeys(keys))
