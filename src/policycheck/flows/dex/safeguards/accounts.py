"""Whether an app creates accounts."""

from collections.abc import Iterable

from policycheck.catalog.safeguards import SignUpRule, any_of
from policycheck.catalog.sdks import Sdks
from policycheck.flows.dex.own_code import OwnCode
from policycheck.model.app import Flow
from policycheck.model.prose import short

_LONGEST_TEXT = 200


def sign_up(own: OwnCode, flows: Iterable[Flow]) -> str | None:
    """Say what shows it. A client for servers that the user picks has no accounts of its own."""
    rules = own.program.catalog.entries("accounts", SignUpRule)
    for call in (call for rule in rules for call in rule.calls):
        if own.calls_of(call):
            return f"it calls {short(call)}"
    sent = (f for f in flows if f.data_type == "personal.password" and f.channel == "network")
    sdks = own.program.catalog.view(Sdks).by_name.values()
    back_ends = {sdk.name for sdk in sdks if "back_end" in (sdk.kind, *sdk.also)}
    ours = (f for f in sent if f.party == "first" or f.recipient in back_ends)
    if server := next((f.recipient for f in ours if f.recipient and not f.handover), None):
        matches = any_of(pattern for rule in rules for pattern in rule.texts).fullmatch
        texts = (text.strip() for text in own.wording if len(text) <= _LONGEST_TEXT)
        if text := min(filter(matches, texts), default=None):
            return f"it has the text “{text}”, and sends a password to {server}"
    return None
