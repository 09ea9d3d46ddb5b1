"""Notes on data from a connected device that leaves the app, and whose type is unknown."""

import json
from collections.abc import Iterable, Iterator

from policycheck.catalog.code.devices import UNTYPED
from policycheck.checks.scan.case import Case
from policycheck.checks.scan.sending.undisclosed import destination
from policycheck.model.findings import Disclosure, Finding, Grounds, Option, Remedy
from policycheck.model.prose import listed


def find(case: Case, rows: Iterable[Disclosure]) -> Iterator[Finding]:
    for row in rows:
        if row.data_type != UNTYPED:
            continue
        addresses = sorted({flow.inlet.address for flow in row.flows if flow.inlet})
        origin = f" through {listed(addresses)}" if addresses else ""
        keys = [json.dumps(address) for address in addresses or ["UUID or topic"]]
        option = Option(
            kind="configure",
            text="Add it to the configuration, with a type from `policycheck explain data-types`:",
            snippet="\n".join(["[device-data]", *(f'{key} = "DATA TYPE"' for key in keys)]),
        )
        yield Finding(
            id=row.id,
            check="untyped-device-data",
            severity="note",
            title=f"The app sends device data of unknown type {destination(row)}",
            data_type=row.data_type,
            party=row.party,
            recipient=row.recipient,
            confidence=row.confidence,
            evidence=Grounds(
                reason=f"The data comes from a connected device{origin}. Nothing shows what it "
                "means, so the policy was not checked for it.",
                flows=row.flows,
            ),
            remedy=Remedy(summary="Say what the data is.", options=(option,)),
        )
