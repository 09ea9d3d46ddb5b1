"""Runs the four checks on a chain, and assembles the report."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from policycheck.catalog import Catalog
from policycheck.catalog.checks import Checks, Law
from policycheck.catalog.ontology import Ontology
from policycheck.checks.acceptance import Acceptances
from policycheck.checks.chain import deletion, disclosure, promise, retention
from policycheck.checks.chain.file import ChainFile
from policycheck.checks.chain.gaps import gaps_of
from policycheck.checks.chain.links import Links, overlap
from policycheck.checks.chain.members import Member
from policycheck.checks.chain.routes import Chain
from policycheck.checks.grading import raised
from policycheck.checks.outcome import outcome, summary
from policycheck.config import Config
from policycheck.model.base import Gap
from policycheck.model.chain import ChainFinding, ChainReport, Hop
from policycheck.model.findings import RANK
from policycheck.runtime.files import shown
from policycheck.version import __version__

CHECKS = {
    disclosure.CHECK: disclosure.find,
    promise.CHECK: promise.find,
    deletion.CHECK: deletion.find,
    retention.CHECK: retention.find,
}


def check(
    file: ChainFile, members: Mapping[str, Member], links: Links, config: Config, catalog: Catalog
) -> ChainReport:
    chain = Chain(members, links.hops, catalog)

    # The configuration's acceptances serve scans too, so a chain cannot call them stale.
    accept = Acceptances((*file.accept, *(replace(one, shared=True) for one in config.accept)))
    found = _distinct(finding for find in CHECKS.values() for finding in find(chain))
    findings = sorted((_finished(f, config, catalog, accept) for f in found), key=_urgency)
    unread = [gap for member in members.values() for gap in gaps_of(member, chain, config)]
    gaps = [*map(accept.gap, (*unread, *links.gaps, *_unlinked(chain, file)))]
    no_code = [gap for member in members.values() for gap in member.unread_code()]
    return ChainReport(
        tool_version=__version__,
        rules_version=catalog.version,
        outcome=outcome(findings, gaps, config.fail_on),
        summary=summary(findings, [*gaps, *no_code], config.fail_on).replace(
            "the app", "the chain"
        ),
        fail_on=config.fail_on,
        file=shown(file.path),
        nodes=tuple(member.summary() for member in members.values()),
        hops=tuple(_judged(chain, hop, findings) for hop in chain.hops),
        findings=tuple(findings),
        gaps=(*gaps, *no_code),
        acceptances=accept.applied(),
        stale_acceptances=accept.stale(),
        checks=tuple(map(catalog.view(Checks).get, CHECKS)),
        labels={entry.id: entry.label for entry in catalog.view(Ontology).types.values()},
    )


def _unlinked(chain: Chain, file: ChainFile) -> Iterator[Gap]:
    """A node that nothing links to was not checked as part of the chain."""
    pairs = [(hop.sender, hop.receiver) for hop in chain.hops if not hop.outside]
    pairs += [(link.sender, link.receiver) for link in file.links]
    linked = {name for pair in pairs for name in pair}
    for name in chain.members:
        if name not in linked:
            message = f"No link to or from {name} was declared or found."
            yield Gap(kind="node-unlinked", message=message, remedy="Add one under [[links]].")


def _distinct(findings: Iterable[ChainFinding]) -> list[ChainFinding]:
    """Of findings with one id, keep the first of the worst."""
    kept: dict[str, ChainFinding] = {}
    for finding in findings:
        if RANK[finding.severity] > RANK[kept.setdefault(finding.id, finding).severity]:
            kept[finding.id] = finding
    return list(kept.values())


def _finished(
    finding: ChainFinding, config: Config, catalog: Catalog, accept: Acceptances
) -> ChainFinding:
    law, standing = catalog.view(Law), accept.finding(finding)
    return raised(finding, config.raise_notes).model_copy(
        update={
            "provisions": law.provisions(
                finding.check, finding.data_type, finding.party, finding.verdict
            ),
            "special": catalog.view(Ontology).is_special(finding.data_type or ""),
            "accepted": standing.accepted,
            "acceptance": standing.acceptance,
        }
    )


def _urgency(finding: ChainFinding) -> tuple[object, ...]:
    is_note, check = finding.severity == "note", list(CHECKS).index(finding.check)
    return is_note, finding.accepted, -RANK[finding.severity], check, finding.id


def _judged(chain: Chain, hop: Hop, findings: Sequence[ChainFinding]) -> Hop:
    sent, got = disclosure.judgements(chain, hop)
    pairs = {(one.sender, one.receiver) for one in chain.hops}
    arising = [
        finding
        for finding in findings
        if overlap(finding.data_type or "", hop.data_type)
        # What a policy admits to passing on lies beyond the last hop.
        if [p for p in pairwise(finding.path) if p in pairs][-1:] == [(hop.sender, hop.receiver)]
    ]
    severities = (finding.severity for finding in arising if not finding.accepted)
    return hop.model_copy(
        update={
            "sender_verdict": sent and sent.verdict,
            "receiver_verdict": got and got.verdict,
            "severity": max(severities, key=RANK.__getitem__, default=None),
            "findings": tuple(finding.id for finding in arising),
        }
    )
