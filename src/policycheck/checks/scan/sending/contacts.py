"""Notes on companies that recorded traffic reaches, where nothing shows what they get."""

from collections.abc import Iterable, Iterator

from policycheck.checks.scan.case import Case, finding_id
from policycheck.model.findings import Disclosure, Finding, Grounds, Remedy
from policycheck.model.prose import listed

CHECK = "recipient-contacted"


def find(case: Case, rows: Iterable[Disclosure]) -> Iterator[Finding]:
    judged = {row.recipient for row in rows if row.party == "third"}
    hosts: dict[str, list[str]] = {}
    for contact in case.traffic.contacts if case.traffic else ():
        if contact.recipient and contact.unread and contact.recipient not in judged:
            hosts.setdefault(contact.recipient, []).append(contact.host)
    for name, contacted in hosts.items():
        yield Finding(
            id=finding_id(CHECK, name),
            check=CHECK,
            severity="note",
            title=f"The app contacts {name}; the recording does not show what it sends",
            party="third",
            recipient=name,
            evidence=Grounds(
                reason=f"The traffic to {listed(contacted)} is encrypted or incomplete, and the "
                "code shows no flow to this company."
            ),
            remedy=Remedy(summary="Record a HAR file through a decrypting proxy, and scan again."),
        )
