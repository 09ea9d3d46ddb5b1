"""The words in which every format names verdicts, flows and places."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from textwrap import shorten
from typing import NamedTuple

from policycheck.catalog.loader import load_catalog
from policycheck.catalog.ontology import Ontology
from policycheck.checks.report import ScanReport
from policycheck.model.app import AppReport, Flow, Host, Site
from policycheck.model.base import Gap
from policycheck.model.findings import Disclosure, Finding, Quote
from policycheck.model.prose import capital, count, listed, short
from policycheck.model.traffic import Contact, TrafficReport
from policycheck.policy import quoting
from policycheck.policy.report import PolicyReport

OUTCOMES = {"passed": "Passed", "failed": "Failed", "incomplete": "Incomplete"}
VERDICTS = {
    "clear": "the policy states it.",
    "vague": "the policy covers it only in general terms.",
    "contradicted": "the policy both states and denies it.",
    "omitted": "the policy does not disclose it.",
    "denied": "the policy says that it does not happen.",
    "unverified": "the policy states it for the developer, but the host may be another company's.",
    "found": "no verdict. Data on the device needs none, and other data is judged where it goes "
    "farthest.",
}
FAIL_ON = {
    "strong": "Strong violations",
    "weak": "Strong and weak violations",
    "never": "No finding",
}
EVIDENCE = {
    "traced": "traced in the code",
    "sdk": "the SDK's known collection",
    "observed": "seen in recorded traffic",
    "access": "read, with no way out found",
}
CHANNELS = {
    "network": "over the network",
    "sms": "by SMS",
    "bluetooth": "over Bluetooth",
    "other_app": "to another app",
    "bridge": "to code that was not read",
    "log": "to the device log",
    "storage": "to storage on the device",
}
_UNNAMED = {
    "network": "a server",
    "sms": "an SMS recipient",
    "bluetooth": "a Bluetooth device",
    "other_app": "another app",
    "bridge": "code that was not read",
    "log": "the device log",
    "storage": "storage on the device",
}
_HANDOVERS = {"user": "an app that the user picks", "own_device": "the user's own device"}
CONTACT_COLUMNS = ("Host", "Belongs to", "Protocols", "Content")
LOST = "not followed to its end"
_FATES = (
    "Leaves the app",
    "Passes to code that was not read",
    "Also written to the device",
    "Also read in other places",
    "Stays on the device",
    "Read, with no way out found",
    capital(LOST),
)
UNVERIFIED = "Disclosed only if the host is the developer's"
NOT_JUDGED = "Found in the app, but not judged against a policy"
HARMLESS = "Not read, but the app has no permission to send anything"
UNTYPED_TEXT = "Of unknown type, and may be sent"
SILENT = "No sentence of the policy discloses this."


class PathLine(NamedTuple):
    """One line of a code path."""

    verb: str
    api: str
    site: Site


def data_label(data_type: str, labels: Mapping[str, str] | None = None) -> str:
    """Name a data type by the report's own labels, else the built-in ones, else its id."""
    if labels and data_type in labels:
        return labels[data_type]
    known = load_catalog().view(Ontology).types.get(data_type)
    return known.label if known else data_type


def app_name(app: AppReport) -> str:
    return " ".join(filter(None, (app.label or app.package, app.version)))


def policy_name(policy: PolicyReport) -> str:
    return ", ".join(source_name(source.location) for source in policy.sources) or "the policy"


def compared_with(report: ScanReport) -> str:
    """The policy's documents, or the form where it is checked alone."""
    is_alone = report.data_safety and not report.policy.sources
    return f"the Data safety form {report.data_safety}" if is_alone else policy_name(report.policy)


def is_silent(finding: Finding) -> bool:
    """Whether a finding is about data of which the policy says nothing."""
    is_omitted = finding.verdict == "omitted" and finding.check != "data-safety-undeclared"
    return is_omitted and not finding.evidence.quotes


def source_name(location: str) -> str:
    """A URL in full, and a file without its folder."""
    if location == "-":
        return "standard input"
    return location if "://" in location else location.replace("\\", "/").rpartition("/")[2]


def sentence_place(policy: PolicyReport, index: int) -> str:
    """Where a reader finds a sentence: "Sharing, line 12"."""
    sentence = policy.sentences[index]
    parts = [shorten(heading, 48, placeholder=" …") for heading in sentence.headings[-1:]]
    if sentence.number:
        parts.append(f"clause {sentence.number.rstrip('.')}")
    if len(policy.sources) > 1:
        parts.insert(0, source_name(policy.sources[sentence.source].location))
    if sentence.page:
        parts.append(f"page {sentence.page}")
    elif sentence.line:
        parts.append(f"line {sentence.line}")
    return ", ".join(parts) or f"sentence {index + 1}"


def quoted(policy: PolicyReport, quote: Quote) -> str:
    return quoting.quotation(policy, quote.sentence)


def leading_quotes(
    policy: PolicyReport, quotes: Sequence[Quote]
) -> tuple[list[Quote], list[Quote]]:
    """Split off the first two of each side, as a contradiction needs both of its sides.

    Cells of one row are quoted once.
    """
    distinct: dict[tuple[str, str], Quote] = {}
    for quote in quotes:
        distinct.setdefault((quote.role, quoted(policy, quote)), quote)
    sides = [[q for q in distinct.values() if q.role == side] for side in ("denies", "affirms")]
    return [q for side in sides for q in side[:2]], [q for side in sides for q in side[2:]]


def kind(recipient_kind: str) -> str:
    return recipient_kind.replace("_", " ").replace("iot", "IoT")


def destination(flow: Flow) -> str:
    if flow.channel is None:
        return LOST if flow.lost else "no way out found"
    if flow.handover:
        return _HANDOVERS[flow.handover]
    return flow.recipient or flow.host or _UNNAMED.get(flow.channel, flow.channel)


def party_remark(flow: Flow) -> str:
    """What follows a destination that is not known to be the developer's."""
    return " (third party)" if flow.party == "third" else " (unverified)" * flow.unverified


def flow_title(flow: Flow, labels: Mapping[str, str] | None = None) -> str:
    """As "Precise location → Google AdMob"."""
    data = capital(data_label(flow.data_type, labels))
    return f"{data} → {destination(flow)}" if flow.channel else data


def no_flows(app: AppReport) -> str:
    where = "the part of the app that was read" if app.gaps or app.harmless_gaps else "this app"
    return f"No flow of personal data was found in {where}."


def sensitive_lines(app: AppReport) -> list[str]:
    """What the app, and the addresses that it loads, seem to be about."""
    guesses = [
        (page.url, kind(page.category), f"probability {page.probability:.2f}", page.words)
        for page in app.sensitive_urls
    ]
    if own := app.subject:
        guesses.insert(0, ("The app", own.about, f"{own.confidence} confidence", own.words))
    return [
        f"{what} seems to be about {about} ({sure}{'; words: ' * bool(words)}{', '.join(words)})."
        for what, about, sure, words in guesses
    ]


def flow_manner(flow: Flow) -> str:
    """As "over the network; traced in the code"."""
    if flow.channel is None and flow.lost:
        return f"read, and {LOST}"
    if flow.channel is None or CHANNELS.get(flow.channel) == f"to {destination(flow)}":
        return EVIDENCE[flow.evidence]
    way = CHANNELS.get(flow.channel, flow.channel)
    if flow.host and flow.host != destination(flow):
        way += f" to {flow.host}"
    way += ", without encryption" * flow.cleartext
    return f"{way}; {EVIDENCE[flow.evidence]}"


def steps(flow: Flow) -> list[PathLine]:
    """The flow's code path, from where the data is read to where it ends."""
    sites = flow.path or tuple(site for site in (flow.source, flow.sink) if site)
    if flow.evidence == "sdk":
        # The call may be renamed, and may come after the manifest's start. `detail` says which.
        return [PathLine("uses", flow.recipient or short(site.api), site) for site in sites]
    verbs = ["via"] * len(sites)
    if sites:
        if flow.sink:
            verbs[-1] = "writes" if flow.channel in ("log", "storage") else "sends"
        if flow.source and (len(sites) > 1 or not flow.sink):
            verbs[0] = "reads"
    return [PathLine(verb, short(site.api), site) for verb, site in zip(verbs, sites, strict=True)]


def site_place(site: Site) -> str:
    """As `Main.kt:12`, or the bytecode offset where the build kept no lines."""
    if site.file and site.line:
        return f"{site.file.rpartition('/')[2]}:{site.line}"
    return f"offset {site.offset:#x}"


def brief_place(site: Site) -> str:
    """As `Main.kt:12`, or the method where the build kept no lines."""
    return site_place(site) if site.file and site.line else short(site.method)


def gap_facts(gap: Gap, labels: Mapping[str, str] | None = None) -> list[tuple[str, str]]:
    """A gap's data, place and remedy, each with its label, where it has them."""
    site = gap.site
    facts = {
        "Data": gap.data_type and capital(data_label(gap.data_type, labels)),
        "Place": site and f"{short(site.api)} in {site.method} ({site_place(site)})",
        "Fix": None if gap.accepted else gap.remedy,
    }
    return [(label, fact) for label, fact in facts.items() if fact]


def gap_acceptance(gap: Gap) -> str:
    """The lines of `policycheck.toml` that accept a gap, once they are given a reason."""
    return f'[[accept]]\ngap = {json.dumps(gap.id, ensure_ascii=False)}\nreason = "..."'


def verdict_word(disclosure: Disclosure) -> str:
    """A verdict that may be about the wrong party is never shown as clear."""
    doubtful = disclosure.verdict == "clear" and disclosure.unverified
    return "unverified" if doubtful else disclosure.verdict or "not judged"


def traffic_summary(traffic: TrafficReport) -> str:
    hosts, requests = count(len(traffic.contacts), "host"), count(traffic.requests, "request")
    return f"{traffic.file} shows {hosts}; the content of {requests} was read."


def owner(host: Contact | Host, company: str | None, company_kind: str | None) -> str:
    """Whose a host is."""
    if host.local:
        return "The local network"
    if host.party == "third":
        return (company or "A third party") + (f" ({kind(company_kind)})" if company_kind else "")
    return "Unverified" if host.unverified else "The developer"


def contact_row(contact: Contact) -> tuple[str, str, str, str]:
    """A contacted host, under `CONTACT_COLUMNS`."""
    belongs_to = owner(contact, contact.recipient, contact.recipient_kind)
    if contact.protocols == ("dns",):
        content = "Only looked up"
    else:
        secrecy = {True: "; encrypted", False: "; not all encrypted", None: ""}[contact.encrypted]
        content = ("Not read" if contact.unread else "Read") + secrecy
    return contact.host, belongs_to, ", ".join(contact.protocols).upper(), content


def standing(finding: Finding) -> str | None:
    """Why a finding does not count against the scan, if it does not."""
    if finding.acceptance:
        until = f" until {finding.acceptance.expires}" if finding.acceptance.expires else ""
        return f"Accepted{until}: {finding.acceptance.reason}"
    if finding.accepted:
        return "Accepted"
    return None if finding.new else "Already in the baseline"


def tags(finding: Finding) -> list[str]:
    """What qualifies a finding: its confidence, and whether the data is specially protected."""
    special = ["special category of data"] if finding.special else []
    return [f"{finding.confidence} confidence", *special]


def open_violations(report: ScanReport) -> list[Finding]:
    """Strong and weak findings that are neither accepted nor in the baseline."""
    return [f for f in report.findings if f.severity != "note" and not standing(f)]


def by_recipient(report: ScanReport, verdict: str) -> list[str]:
    """Data with this `verdict_word` and no finding, in lines like "The developer: weight, name"."""
    recipients: dict[str, list[str]] = {}
    for one in report.disclosures:
        if verdict_word(one) == verdict and one.severity is None:
            is_only_read = one.route == "access" and not any(flow.lost for flow in one.flows)
            name = "Only read" if is_only_read else one.recipient_label
            if verdict == "unverified":
                hosts = (flow.host for flow in one.flows if flow.unverified and flow.host)
                name = listed(hosts) or name
            recipients.setdefault(name, []).append(one.data_label)
    return [f"{name}: {', '.join(dict.fromkeys(data))}" for name, data in recipients.items()]


def counts(findings: Iterable[Finding]) -> list[tuple[int, str, str]]:
    """Numbers, each with its words and tone. A violation that is excused is counted apart."""
    found = Counter(_counted_as(finding) for finding in findings)
    notes = "note" if found["note"] == 1 else "notes"
    return [
        (found["strong"], "strong", "strong"),
        (found["weak"], "weak", "weak"),
        (found["note"], notes, "note"),
        *((found[word], word, "note") for word in ("accepted", "in the baseline") if found[word]),
    ]


def excuse(finding: Finding) -> str | None:
    """`standing`, in a word or two."""
    return "accepted" if finding.accepted else None if finding.new else "in the baseline"


def _counted_as(finding: Finding) -> str:
    return "note" if finding.severity == "note" else excuse(finding) or finding.severity


def tally(report: ScanReport) -> str:
    """As "1 strong, 2 weak, 0 notes, 1 accepted, 3 clear"."""
    parts = [f"{number} {words}" for number, words, _ in counts(report.findings)]
    parts.append(f"{sum(one.is_clear for one in report.disclosures)} clear")
    return ", ".join([*parts, count(len(report.gaps), "gap")] if report.gaps else parts)


def flow_groups(flows: Sequence[Flow]) -> dict[str, list[Sequence[Flow]]]:
    """Sort flows under headings, one group for each data type and destination."""
    departing = {flow.data_type for flow in flows if flow.leaves or flow.channel == "bridge"}
    sections: dict[str, dict[tuple[str, str], list[Flow]]] = {heading: {} for heading in _FATES}
    for flow in flows:
        section = sections[_fate(flow, flow.data_type in departing)]
        section.setdefault((flow.data_type, destination(flow)), []).append(flow)
    return {
        heading: [groups[key] for key in sorted(groups)]
        for heading, groups in sections.items()
        if groups
    }


def _fate(flow: Flow, departs: bool) -> str:
    """Data that leaves on one path is not said to stay because of another."""
    leaving, bridged, also_kept, also_read, staying, read, lost = _FATES
    if flow.leaves or flow.channel == "bridge":
        return leaving if flow.leaves else bridged
    if flow.lost:
        return lost
    if flow.channel:
        return also_kept if departs else staying
    return also_read if departs else read
