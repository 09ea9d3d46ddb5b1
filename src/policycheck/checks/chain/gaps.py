"""The gaps of one node that could change a chain's result."""

from policycheck.catalog import Catalog
from policycheck.checks.chain.members import Member
from policycheck.checks.chain.routes import Chain
from policycheck.checks.gaps.scan import findings_for, open_gaps
from policycheck.checks.scan.case import Case
from policycheck.checks.scan.own_hosts import with_own_hosts
from policycheck.config import Config
from policycheck.model.app import AppReport
from policycheck.model.base import Gap

_NO_APP = AppReport(package="")


def recognise_hosts(member: Member, catalog: Catalog) -> None:
    """A node's policy and its company's name show which hosts are its own."""
    case = Case(member.app or _NO_APP, member.policy.report, catalog, member.traffic)
    case = with_own_hosts(case, member.company)
    member.app, member.traffic = member.app and case.app, case.traffic


def gaps_of(member: Member, chain: Chain, config: Config) -> list[Gap]:
    """Lost data may also have gone to each company that the node passes data to."""
    hops = [hop for hop in chain.hops if hop.sender == member.name]
    partners = {chain.members[h.receiver].company for h in hops if h.third_party and not h.outside}
    # The owner of a host that is a node of the chain is known.
    loose = tuple(flow for hop in hops if hop.outside for flow in hop.flows)
    case = Case(
        (member.app or _NO_APP).model_copy(update={"flows": loose}),
        member.policy.report,
        chain.catalog,
        member.traffic and member.traffic.model_copy(update={"flows": ()}),
    )
    gaps = open_gaps(case, config.fail_on, lambda flow: findings_for(flow, case), sorted(partners))
    return [_for_chain(gap).of(member.name) for gap in gaps]


def _for_chain(gap: Gap) -> Gap:
    """A chain takes hosts and recordings from its own file."""
    if gap.kind == "recipient" and gap.subject:
        remedy = "List the host under `hosts` of the node that owns it."
    else:
        remedy = (gap.remedy or "").replace(
            "scan with --traffic", "give it as the node's `traffic`"
        )
    return gap.model_copy(update={"remedy": remedy or None})
