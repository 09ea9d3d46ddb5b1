"""The words of the parts that an auditor adds or asks for: the engagement, laws and hosts."""

from policycheck.model.app import Host
from policycheck.model.findings import Audit, Cited, LawSummary, Provision
from policycheck.model.prose import capital, listed
from policycheck.report.content import wording

HOST_COLUMNS = ("Host", "Belongs to", "Scheme")
HOSTS = "Hosts that the app's code names"
LAWS = "Violations by law"
_BLOCKED = {"always": ", refused by Android", "from_android_9": ", refused from Android 9 on"}


def engagement(audit: Audit) -> list[tuple[str, str]]:
    """The client, auditor, scope and date, where they are given."""
    return [(capital(name), str(value)) for name, value in audit if value]


def host_row(host: Host) -> tuple[str, str, str]:
    """Under `HOST_COLUMNS`."""
    owner = wording.owner(host, host.owner, host.kind)
    remark = f" (not encrypted{_BLOCKED.get(host.blocked or '', '')})" if host.cleartext else ""
    return host.host, owner, f"{host.scheme or 'unknown'}{remark}"


def tally(law: LawSummary) -> str:
    """As "2 strong and 1 weak"."""
    return listed(f"{n} {word}" for n, word in ((law.strong, "strong"), (law.weak, "weak")) if n)


def section(provision: Provision) -> str:
    return provision.section + " (not checked against its text)" * provision.unverified


def sections(law: LawSummary) -> str:
    """As "Article 9: 1; Article 13(1)(c): 3", with the number of findings."""

    def counted(cited: Cited) -> str:
        return f"{section(cited.provision)}: {len(cited.findings)}"

    return "; ".join(map(counted, law.sections))
