"""Gives every flow of a scan its place in the table of data and recipients."""

from collections.abc import Iterator
from typing import NamedTuple

from policycheck.checks.report import ScanReport
from policycheck.checks.scan.ways import recipient_label, route
from policycheck.model.app import Flow
from policycheck.model.findings import Disclosure
from policycheck.model.prose import capital
from policycheck.report.content import wording

_COLUMNS = 6
"""As many recipients as fit across a sheet of paper."""
_ROUTES = ("sent", "bridge", "user", "own_device", "access", None)


class MatrixCell(NamedTuple):
    """One data type reaching one recipient or place."""

    data_type: str
    label: str
    recipient: str
    flows: tuple[Flow, ...]
    disclosure: Disclosure | None = None
    """None for data in a log or in storage, and where the same data is judged on a farther way."""

    @property
    def tone(self) -> str:
        one = self.disclosure
        return "plain" if one is None else one.severity or ("clear" if one.is_clear else "note")

    @property
    def word(self) -> str:
        return wording.verdict_word(self.disclosure) if self.disclosure else "found"

    @property
    def role(self) -> str:
        """What the recipient is to the user: "Third party, advertising"."""
        one = self.disclosure
        online = [flow for flow in self.flows if flow.channel == "network"]
        if one is None or one.route != "sent" or (one.party == "first" and not online):
            return ""
        if one.unverified:
            return "Owner not verified" * any(flow.unverified or not flow.host for flow in online)
        known = f", {wording.kind(one.recipient_kind)}" if one.recipient_kind else ""
        return f"{capital(one.party)} party{known}"


class MatrixPart(NamedTuple):
    columns: list[MatrixCell]
    """One cell of each column, for its heading."""
    rows: list[tuple[MatrixCell, list[MatrixCell | None]]]


def cells(report: ScanReport) -> list[MatrixCell]:
    """The farthest recipients come first. One verdict may stand for several ways out."""
    found: dict[tuple[str, str], tuple[Disclosure | None, list[Flow]]] = {}
    for one in report.disclosures:
        for flow in one.flows:
            found.setdefault((one.data_type, _recipient(flow, one)), (one, []))[1].append(flow)
    judged = {flow for one in report.disclosures for flow in one.flows}
    for flow in report.app.flows + (report.traffic.flows if report.traffic else ()):
        if flow not in judged:
            found.setdefault((flow.data_type, _recipient(flow)), (None, []))[1].append(flow)
    result = (
        MatrixCell(data, wording.data_label(data, report.labels), recipient, tuple(flows), one)
        for (data, recipient), (one, flows) in found.items()
    )
    return sorted(result, key=_order)


def tables(found: list[MatrixCell]) -> Iterator[MatrixPart]:
    """Cut a wide matrix into several, each without its empty rows."""
    placed = {(cell.data_type, cell.recipient): cell for cell in found}
    columns: dict[str, MatrixCell] = {}
    for cell in found:
        columns.setdefault(cell.recipient, cell)
    rows = {cell.data_type: cell for cell in sorted(found, key=lambda c: bool(c.disclosure))}
    for start in range(0, len(columns), _COLUMNS):
        names = list(columns)[start : start + _COLUMNS]
        filled = [(rows[row], [placed.get((row, name)) for name in names]) for row in sorted(rows)]
        yield MatrixPart([columns[name] for name in names], [row for row in filled if any(row[1])])


def _recipient(flow: Flow, one: Disclosure | None = None) -> str:
    if one and (one.party == "third" or one.route != "sent"):
        return one.recipient_label
    if one and one.unverified and flow.channel == "network" and not flow.host:
        return "An unknown host"
    way = route(flow)
    return recipient_label(way, (flow,)) if way else capital(wording.destination(flow))


def _order(cell: MatrixCell) -> tuple[int, str, str, str]:
    flow = cell.flows[0]
    return _ROUTES.index(route(flow)), flow.party, cell.recipient.casefold(), cell.data_type
