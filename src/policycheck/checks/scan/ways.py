"""How far a flow goes, and what its recipient is called."""

from policycheck.model.app import Flow
from policycheck.model.findings import Route
from policycheck.model.prose import capital, listed

_RECIPIENT_LABELS: dict[Route, str] = {
    "bridge": "Code that was not read",
    "user": "An app that the user picks",
    "own_device": "The user's own device",
    "access": "No way out found",
}
CHANNEL_LABELS = {
    "sms": "an SMS recipient",
    "bluetooth": "a Bluetooth device",
    "other_app": "another app",
}


def route(flow: Flow) -> Route | None:
    """How far the data goes. None where it stays in a log or in storage."""
    if flow.leaves:
        return flow.handover or "sent"
    if flow.channel == "bridge":
        return "bridge"
    return "access" if flow.channel is None else None


def recipient_label(way: Route, flows: tuple[Flow, ...]) -> str:
    """What is judged as first-party does not always reach the developer."""
    if flows[0].party == "third":
        return flows[0].recipient or "A third party"
    if way == "access" and flows[0].lost:
        return "Not followed to its end"
    if way != "sent":
        return _RECIPIENT_LABELS[way]
    channels = {flow.channel for flow in flows}
    names = [label for channel, label in CHANNEL_LABELS.items() if channel in channels]
    if online := [flow for flow in flows if flow.channel == "network"]:
        doubts = sorted({flow.unverified for flow in online})
        names[:0] = ["an unverified host" if doubt else "the developer" for doubt in doubts]
    return capital(listed(names))
