"""What the findings of all four checks share."""

from collections.abc import Iterable, Sequence

from policycheck.checks.chain.members import Member
from policycheck.checks.chain.routes import Route
from policycheck.checks.grading import with_doubt
from policycheck.checks.scan.case import finding_id
from policycheck.model.app import Flow
from policycheck.model.base import Confidence, Party, Verdict
from policycheck.model.chain import ChainFinding, ChainGrounds, ChainQuote
from policycheck.model.findings import Option, Remedy, Severity
from policycheck.model.prose import capital


def finding(
    check: str,
    route: Route,
    *,
    key: Sequence[str],
    severity: Severity,
    title: str,
    reason: str,
    quotes: Iterable[ChainQuote],
    fixer: Member,
    fix: str,
    options: Iterable[Option] = (),
    silent: Iterable[Member] = (),
    flows: Iterable[Flow] = (),
    verdict: Verdict | None = None,
    party: Party | None = None,
    confidence: Confidence | None = None,
) -> ChainFinding:
    """`key` tells findings of one check and type apart. `fix` goes on from "Acme can"."""
    confidence = "low" if route.confidence == "low" else confidence or route.confidence
    severity, doubt = with_doubt(severity, confidence)
    return ChainFinding(
        id=finding_id(check, route.data_type, *key),
        check=check,
        severity=severity,
        title=title,
        verdict=verdict,
        data_type=route.data_type,
        party=party or ("third" if any(hop.third_party for hop in route.hops) else "first"),
        recipient=route.last.receiver,
        confidence=confidence,
        evidence=ChainGrounds(
            reason=capital(f"{reason} {doubt}".rstrip()),
            flows=tuple(dict.fromkeys((*route.flows, *flows))),
            quotes=tuple(dict.fromkeys(quotes)),
            silent=tuple(member.name for member in silent),
        ),
        remedy=Remedy(summary=f"{fixer.company} can {fix}.", options=tuple(options)),
        path=route.path,
        node=fixer.name,
        company=fixer.company,
    )


def add_sentence(member: Member, sentence: str, instead_of: Sequence[int] = ()) -> Option:
    """The option of changing one node's policy."""
    whose = f"{member.company}: in the policy of {member.name},"
    if not instead_of:
        return Option(kind="add_sentence", text=f"{whose} add:", snippet=sentence)
    old = " and ".join(f"“{quote.text}”" for quote in member.quotes(instead_of))
    text = f"{whose} replace {old} with this, keeping only what else is true:"
    return Option(kind="replace_sentence", text=text, snippet=sentence, replaces=tuple(instead_of))


def named(member: Member) -> str:
    return f"{member.name} ({member.company})"
