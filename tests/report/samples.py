"""Reports made by hand, so that renderers are tested apart from the analysis."""

from datetime import date
from itertools import pairwise

from pydantic import BaseModel

from policycheck.catalog import load_catalog
from policycheck.catalog.ontology import Ontology
from policycheck.checks.report import ScanReport
from policycheck.model.app import AppReport, Flow, Sdk, Site
from policycheck.model.base import Gap
from policycheck.model.batch import BatchEntry, BatchReport, Violation
from policycheck.model.chain import ChainFinding, ChainGrounds, ChainReport, Hop, Node
from policycheck.model.diff import Changes, DiffReport, Regraded, Release, Statement
from policycheck.model.document import Source
from policycheck.model.findings import (
    Acceptance,
    Check,
    Coverage,
    Disclosure,
    Finding,
    Grounds,
    Option,
    Provision,
    Quote,
    Remedy,
    StaleAcceptance,
)
from policycheck.model.policy import Practice, Sentence
from policycheck.model.traffic import Contact, TrafficReport
from policycheck.policy.explain import annotate
from policycheck.policy.report import PolicyReport

LABELS = {
    "location.precise": "precise location",
    "identifier.device.advertising_id": "advertising ID",
    "identifier.device.android_id": "Android ID",
    "health.weight": "body weight",
    "content.contacts": "address book",
}
ADMOB = Sdk(
    name="Google AdMob", company="Google", kind="advertising", running=True, evidence="Manifest"
)
FACEBOOK = Sdk(name="Facebook", company="Meta", kind="social", running=False, evidence="Classes")
GAP = Gap(kind="flutter", message="The Dart code was not read.")
TRAFFIC = TrafficReport(
    file="run.pcap",
    sha256="d" * 64,
    format="pcap",
    contacts=(
        Contact(
            host="ads.example.net",
            party="third",
            recipient="Ads",
            protocols=("tls",),
            encrypted=True,
            unread=True,
        ),
        Contact(host="cdn.example.net", unverified=True, protocols=("dns",)),
    ),
    notes=("Encrypted traffic shows recipients only.",),
)


def changed(model, **fields):
    return model.model_copy(update=fields)


def site(method, api, line):
    file = f"org/example/{method.split('.')[0]}.java"
    return Site(method=f"org.example.{method}", offset=line * 2, api=api, file=file, line=line)


def traced(data_type, hops=1):
    path = (
        site("Main.onCreate", "android.location.Location.getLatitude", 12),
        *(site(f"Hop{n}.pass", f"org.example.Hop{n + 1}.pass", 20 + n) for n in range(hops)),
        site("Api.upload", "okhttp3.OkHttpClient.newCall", 40),
    )
    return Flow(
        data_type=data_type,
        evidence="traced",
        channel="network",
        recipient="api.example.org",
        host="api.example.org",
        source=path[0],
        sink=path[-1],
        path=path,
    )


def policy(location="privacy.md"):
    place = {"headings": ("What we collect",), "parent": 0}
    return PolicyReport(
        sources=(Source(location=location, format="markdown", sha256="b" * 64),),
        sentences=(
            Sentence(text="What we collect", kind="heading", line=1),
            Sentence(text="We never collect your location.", block=1, line=3, **place),
            Sentence(text="We collect the following:", block=1, line=3, **place),
            Sentence(text="your weight", kind="item", block=2, line=5, parent=2),
            Sentence(text="We also keep device information.", block=3, line=7, **place),
            Sentence(text="Write to us with any question.", block=4, line=9, **place),
        ),
    )


def _case(flow, verdict, severity, sentence=None):
    """Return a disclosure, and its finding where it has a severity."""
    label, third = LABELS[flow.data_type], flow.party == "third"
    role = "denies" if verdict == "denied" else "affirms"
    text = policy().sentences[sentence or 0].text
    quotes = (Quote(sentence=sentence, text=text, role=role),) if sentence else ()
    grounds = {
        "reason": f"The verdict on {label} is {verdict}.",
        "flows": (flow,),
        "quotes": quotes,
    }
    shared = {
        "id": f"disclosure:{flow.data_type}:{flow.party}",
        "data_type": flow.data_type,
        "party": flow.party,
        "recipient": flow.recipient,
        "verdict": verdict,
        "severity": severity,
    }
    recipient = flow.recipient if third else "The developer"
    disclosure = Disclosure(
        data_label=label,
        recipient_label=recipient,
        route="sent" if flow.channel else "access",
        **shared,
        **grounds,
    )
    if not severity:
        return disclosure, None
    add = Option(kind="add_sentence", text="Add this:", snippet=f"We collect {label}.\nWe keep it.")
    law = Provision(law="GDPR", section="Article 13", summary="Inform.", url="https://example.org/")
    return disclosure, Finding(
        check="disclosure",
        title=f"The app handles {label}",
        evidence=Grounds(**grounds),
        remedy=Remedy(summary=f"Disclose {label}, or stop.", options=(add,)),
        provisions=(law,),
        **shared,
    )


def scan():
    advertising = Flow(
        data_type="identifier.device.advertising_id",
        evidence="sdk",
        channel="network",
        party="third",
        recipient=ADMOB.name,
        detail="The manifest starts the SDK.",
    )
    source = site("Main.onResume", "android.content.ContentResolver.query", 30)
    read = Flow(data_type="content.contacts", evidence="access", channel=None, source=source)
    cases = [
        _case(traced("location.precise", hops=8), "denied", "strong", 1),
        _case(advertising, "omitted", "strong"),
        _case(traced("identifier.device.android_id"), "vague", "weak", 4),
        _case(read, "omitted", "note"),
        _case(traced("health.weight"), "clear", None, 3),
    ]
    app = AppReport(
        package="org.example",
        label="Scale",
        version="1.2",
        file="app.apk",
        sha256="a" * 64,
        methods=1234,
        permissions=("android.permission.INTERNET",),
        flows=tuple(disclosure.flows[0] for disclosure, _ in cases),
        sdks=(ADMOB,),
        dormant_sdks=(FACEBOOK,),
    )
    return ScanReport(
        tool_version="0.1.0",
        rules_version="c0ffee",
        outcome="failed",
        summary="The app sends data that its policy omits or denies.",
        app_location="build/app.apk",
        app=app,
        policy=policy(),
        findings=tuple(finding for _, finding in cases if finding),
        disclosures=tuple(disclosure for disclosure, _ in cases),
        checks=(Check(id="disclosure", title="Undisclosed data", description="Flows need text."),),
        coverage=Coverage(examined=("The app's code.",), not_examined=("What servers do.",)),
        labels=LABELS,
    )


def lived_in():
    """A scan with an accepted finding, a known one, gaps, traffic and a stale acceptance."""
    report = scan()
    first, second, *rest = report.findings
    why = Acceptance(kind="finding", target=first.id, reason="In review", expires=date(2031, 5, 1))
    stale = StaleAcceptance(kind="gap", target="unity", reason="Old", message="Matches nothing.")
    return changed(
        report,
        outcome="incomplete",
        baseline="main.json",
        traffic=TRAFFIC,
        findings=(changed(first, accepted=True, acceptance=why), changed(second, new=False), *rest),
        gaps=(GAP, Gap(kind="native", message="Native code was not read.", accepted=True)),
        acceptances=(why,),
        stale_acceptances=(stale,),
    )


def bare():
    """A scan with no optional value."""
    return ScanReport(outcome="passed", app=AppReport(package="org.example"), policy=PolicyReport())


def diff():
    strong, _, weak, _ = scan().findings
    statement = Statement(
        summary="collects location", data_type="location", denied=False, text="We locate you."
    )
    return DiffReport(
        old=Release(file="old.json", package="org.example", version="1.1"),
        new=Release(file="new.json", package="org.example", version="1.2"),
        outcome="failed",
        summary="One new strong finding.",
        findings=Changes[Finding](added=(strong,)),
        regraded=(Regraded(old=changed(weak, severity="strong", verdict="omitted"), new=weak),),
        flows=Changes[Flow](added=strong.evidence.flows),
        sdks=Changes[Sdk](added=(ADMOB,), removed=(FACEBOOK,)),
        permissions=Changes[str](added=("android.permission.CAMERA",)),
        statements=Changes[Statement](removed=(statement,)),
        sentences=Changes[str](added=("A new sentence.",)),
        gaps=Changes[Gap](added=(GAP,)),
    )


def chain():
    """Seven nodes in a row, with links that skip and links that go back."""
    names = ("ring", "watch", "phone", "hub", "cloud", "clinic", "insurer")
    links = [*pairwise(names), *zip(names, names[2:], strict=False), *pairwise(names[::-2])]
    clear = {"sender_verdict": "clear", "receiver_verdict": "clear", "declared": True}
    hops = [Hop(sender=a, receiver=b, data_type="location.precise", **clear) for a, b in links]
    hops[1] = changed(hops[1], severity="strong", findings=("broken",))
    finding = ChainFinding(
        id="broken",
        check="chain-promise",
        severity="strong",
        title="The watch passes location on",
        evidence=ChainGrounds(reason="The ring's policy denies it."),
        remedy=Remedy(summary="Stop it."),
        path=names[:3],
        node="watch",
        company="Acme",
    )
    nodes = tuple(Node(name=name, company="Acme") for name in names)
    return ChainReport(outcome="failed", nodes=nodes, hops=tuple(hops), findings=(finding,))


def batch():
    strong = Violation(severity="strong", data_type="location.precise")
    apps = (
        BatchEntry(
            line=line,
            app=f"{name}.apk",
            policy=f"{name}.md",
            outcome="failed" if number else "passed",
            violations=(strong,) * number,
            report=f"{name}.json",
            page=f"{name}.html",
        )
        for line, (name, number) in enumerate((("b", 2), ("c", 10), ("a", 0)), 2)
    )
    return BatchReport(outcome="failed", apps=tuple(apps))


def explained():
    """A scan with every view of its policy, which names all types of data."""
    report, catalog = scan(), load_catalog()
    types = catalog.view(Ontology).types.values()
    texts = [f"We share your {one.label} with partner {n}." for n, one in enumerate(types)]
    texts += ["You can opt out of cookies at any time."]
    sentences = [Sentence(text=text, block=5 + n) for n, text in enumerate(texts)]
    shared = {"action": "share", "party": "third", "recipient_form": "name"}
    practices = tuple(
        Practice(data_type=one.id, recipient=f"partner {n}", sentence=6 + n, **shared)
        for n, one in enumerate(types)
    )
    stated = changed(policy(), sentences=(*policy().sentences, *sentences), practices=practices)
    flows = (changed(traced(one.id), channel="log") for one in types)
    app = changed(report.app, flows=(*report.app.flows, *flows))
    return changed(report, app=app, policy=annotate(stated, catalog))


def with_text(value, text):
    """Return a report in which every free-text field ends in `text`."""
    if isinstance(value, BaseModel):
        free = (str, str | None, tuple[str, ...])
        fields = {
            name: with_text(getattr(value, name), text)
            for name, field in type(value).model_fields.items()
            if field.annotation in free or not isinstance(getattr(value, name), str)
        }
        return changed(value, **fields)
    if isinstance(value, tuple):
        return tuple(with_text(item, text) for item in value)
    return value + text if isinstance(value, str) else value
