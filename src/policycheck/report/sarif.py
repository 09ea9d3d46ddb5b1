"""A scan as SARIF 2.1.0, within the rules of GitHub code scanning."""

import hashlib
import json
import re
from collections.abc import Iterator
from itertools import chain
from typing import Any
from urllib.parse import quote

from policycheck.catalog import load_catalog
from policycheck.catalog.sdks import Sdks
from policycheck.checks.report import ScanReport
from policycheck.model.app import Flow, Site
from policycheck.model.base import Gap
from policycheck.model.findings import Check, Finding, Quote
from policycheck.model.prose import capital
from policycheck.report.checkout import Checkout
from policycheck.report.content import wording
from policycheck.report.text import plain

Json = dict[str, Any]

SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)
_MANIFEST = "AndroidManifest.xml"
_LEVELS = {"strong": "error", "weak": "warning", "note": "note"}
_GAP = Check(
    id="gap",
    title="Part of the app or policy was not read",
    description="The scan says nothing about a part that it could not read.",
    advice="Do what the result says, or check that part another way and accept the gap.",
)
# These keep a result well inside GitHub's limits on text and on locations.
_RULE_TEXT = 1000
_FLOWS = 10
_QUOTES = 50


def view(report: ScanReport) -> str:
    places = _Places(report)
    results = [_finding(finding, report, places) for finding in report.findings]
    results += [_gap(gap, report, places) for gap in report.gaps]
    checks = {f.check: Check(id=f.check, title=f.check, description="") for f in report.findings}
    checks |= {check.id: check for check in (*report.checks, _GAP)}
    for result in results:
        result["ruleIndex"] = list(checks).index(result["ruleId"])
    driver = {
        "name": "policycheck",
        "version": report.tool_version,
        "rules": [_rule(check) for check in checks.values()],
    }
    invocation = {
        "executionSuccessful": True,
        "exitCode": report.exit_status,
        "toolExecutionNotifications": [
            {"level": "note", "message": _message(note)}
            for note in (report.traffic.notes if report.traffic else ())
        ],
        "toolConfigurationNotifications": [
            {"level": "warning", "message": _message(stale.message)}
            for stale in report.stale_acceptances
        ],
    }
    run = {
        "tool": {"driver": driver},
        "invocations": [invocation],
        "results": results,
        "properties": {
            "outcome": report.outcome,
            "package": report.app.package,
            "appSha256": report.app.sha256,
            "rulesVersion": report.rules_version,
        },
    }
    return json.dumps({"$schema": SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"


class _Places:
    """Gives everything a file and a line, as GitHub shows no result that lacks them."""

    def __init__(self, report: ScanReport) -> None:
        self._checkout = Checkout()
        self._policy = report.policy
        self._documents = [self._checkout.relative(s.location) for s in report.policy.sources]
        built = self._checkout.relative(report.app_location) or report.app.file or "app"
        self.app = _physical(built)
        # A built app is rarely committed, so a file that GitHub can show comes first.
        shown = next(filter(None, self._documents), None)
        self.fallback = _physical(shown or self._checkout.find(_MANIFEST) or built)

    def code(self, site: Site) -> Json | None:
        path = self._checkout.find(site.file) if site.file else None
        return _physical(path, site.line) if path else None

    def _start(self, flow: Flow) -> Json | None:
        """The call that starts an SDK, which is known by its class and name."""
        if flow.evidence != "sdk" or not flow.source:
            return None
        cls = flow.source.method.rpartition(".")[0].partition("$")[0].replace(".", "/")
        owner, name = re.split(r"[.$]", f".{flow.source.api}".removesuffix("$default"))[-2:]
        call = re.escape(owner if name == "<init>" else name)
        files = (f"{cls}.java", f"{cls.removesuffix('Kt')}.kt")
        patterns = rf"\b{re.escape(owner)}\s*\.\s*{call}\b", rf"\b{call}\s*[({{]"
        found = self._checkout.line(files, patterns)
        return _physical(*found) if found else None

    def _dependency(self, finding: Finding) -> Json | None:
        sdk = load_catalog().view(Sdks).by_name.get(finding.recipient or "")
        found = self._checkout.dependency(sdk.libraries) if sdk else None
        return _physical(*found) if found else None

    def _permission(self, finding: Finding) -> Json | None:
        names = re.findall(r"\b[A-Z]+_[A-Z_]+\b", finding.evidence.reason)
        found = self._checkout.line([_MANIFEST], names) if finding.check == "permission" else None
        return _physical(*found) if found else None

    def sentence(self, cited: Quote) -> Json | None:
        sentence = self._policy.sentences[cited.sentence]
        path = self._documents[sentence.source] if self._documents else None
        return _physical(path, sentence.line) if path else None

    def best(self, finding: Finding) -> Json:
        """The team's code or build files, else the policy's sentence, else a file for the app."""
        flows = finding.evidence.flows
        sites = (step.site for flow in flows for step in wording.steps(flow))
        code = next(filter(None, chain(map(self.code, sites), map(self._start, flows))), None)
        code = code or self._dependency(finding) or self._permission(finding)
        sentences = filter(None, map(self.sentence, finding.evidence.quotes))
        return code or next(sentences, self.fallback)


def _physical(path: str, line: int | None = None) -> Json:
    uri = quote(path, errors="replace")
    return {"artifactLocation": {"uri": uri}, "region": {"startLine": max(line or 1, 1)}}


def _message(*lines: str) -> Json:
    """In a SARIF message, brackets make links and braces make placeholders."""
    escaped = re.sub(r"[\\\[\]]", r"\\\g<0>", "\n".join(map(plain, lines)))
    return {"text": escaped.replace("{", "{{").replace("}", "}}")}


def _rule(check: Check) -> Json:
    description = check.description or check.title
    return {
        "id": check.id,
        "name": check.id.title().replace("-", ""),
        "shortDescription": {"text": check.title[:_RULE_TEXT]},
        "fullDescription": {"text": description[:_RULE_TEXT]},
        "help": {"text": check.advice or description},
        "properties": {"tags": ["privacy"]},
    }


def _result(rule: str, identity: str, level: str, message: Json, place: Json) -> Json:
    digest = hashlib.sha256(plain(identity).encode()).hexdigest()
    return {
        "ruleId": rule,
        "level": level,
        "message": message,
        "locations": [{"physicalLocation": place}],
        "partialFingerprints": {"policycheck/v1": digest},
    }


def _suppressed(reason: str) -> Json:
    """GitHub shows suppressed results too, so their level drops and they fail no check."""
    suppression = {"kind": "external", "status": "accepted", "justification": plain(reason)}
    return {"level": "note", "suppressions": [suppression]}


def _gap(gap: Gap, report: ScanReport, places: _Places) -> Json:
    lines = [f"{name}: {fact}" for name, fact in wording.gap_facts(gap, report.labels)]
    if not gap.accepted:
        lines += ["To pass without it, configure:", *wording.gap_acceptance(gap).splitlines()]
    message = _message(f"Not read: {gap.message}", *lines)
    # An id that names the data or the recipient outlives a change of wording or place.
    identity = f"gap:{gap.id}" if gap.data_type or gap.subject else f"gap:{gap.kind}:{gap.message}"
    place = (gap.site and places.code(gap.site)) or places.fallback
    result = _result(_GAP.id, identity, "error", message, place)
    fields = {"kind", "id", "data_type"}
    result["properties"] = gap.model_dump(mode="json", include=fields, exclude_none=True)
    return result | _suppressed("Accepted in the configuration") if gap.accepted else result


def _finding(finding: Finding, report: ScanReport, places: _Places) -> Json:
    message = _message(*_explanation(finding))
    level = _LEVELS[finding.severity]
    result = _result(finding.check, finding.id, level, message, places.best(finding))
    flows = [flow for flow in finding.evidence.flows if wording.steps(flow)][:_FLOWS]
    if flows:
        result["codeFlows"] = [_code_flow(flow, report, places) for flow in flows]
    quoted = [(cited, places.sentence(cited)) for cited in finding.evidence.quotes[:_QUOTES]]
    related = [
        {"id": number, "physicalLocation": place, "message": _message(cited.text)}
        for number, (cited, place) in enumerate(quoted, 1)
        if place
    ]
    if related:
        result["relatedLocations"] = related
    if report.baseline:
        result["baselineState"] = "new" if finding.new else "unchanged"
    if finding.accepted:
        result |= _suppressed(wording.standing(finding) or "")
    fields = {"id", "severity", "verdict", "data_type", "party", "recipient", "confidence"}
    result["properties"] = finding.model_dump(mode="json", include=fields)
    return result


def _explanation(finding: Finding) -> Iterator[str]:
    yield f"{finding.title.rstrip('.')}. {finding.evidence.reason}"
    if standing := wording.standing(finding):
        yield standing
    yield from (flow.detail for flow in finding.evidence.flows[:1] if flow.detail)
    yield from (f"The policy says: “{cited.text}”" for cited in finding.evidence.quotes[:_QUOTES])
    yield finding.remedy.summary
    for option in finding.remedy.options:
        yield " ".join(filter(None, ("-", option.text, option.snippet)))


def _code_flow(flow: Flow, report: ScanReport, places: _Places) -> Json:
    locations = [
        {
            "location": {
                "physicalLocation": places.code(site) or places.app,
                "logicalLocations": [{"fullyQualifiedName": site.method, "kind": "function"}],
                "message": _message(
                    f"{capital(verb)} {api} in {site.method} ({wording.site_place(site)})"
                ),
            }
        }
        for verb, api, site in wording.steps(flow)
    ]
    title = _message(wording.flow_title(flow, report.labels))
    return {"message": title, "threadFlows": [{"locations": locations}]}
