"""Which nodes downstream keep a copy of the data."""

from collections.abc import Iterator
from dataclasses import dataclass

from policycheck.checks.chain.commitments import Commitment, Kind
from policycheck.checks.chain.links import overlap
from policycheck.checks.chain.members import Member
from policycheck.checks.chain.routes import Chain, Route, comes_by
from policycheck.model.app import Flow
from policycheck.model.chain import Hop


@dataclass(frozen=True)
class Copy:
    """Data from `origin` that `keeper` keeps, or may keep."""

    origin: Member
    keeper: Member
    route: Route
    stored: tuple[Flow, ...]
    """Where the keeper's code writes it."""
    admitted: tuple[Commitment, ...]
    """Where the keeper's policy says that it keeps it."""
    is_relay: bool
    """It passes the data on, so it need not keep any."""

    @property
    def is_certain(self) -> bool:
        return bool(self.stored or self.admitted)


def own(member: Member, data_type: str, *kinds: Kind) -> list[Commitment]:
    """What a policy says most specifically about the company's own copy of a type."""
    commitments = member.policy.commitments
    among = (c for c in commitments.all if c.kind in kinds and _is_own(c))
    return commitments.about(data_type, among)


def _is_own(commitment: Commitment) -> bool:
    """ "We have Acme delete it" is about our copy too. "Acme keeps it for a year" is not."""
    return commitment.kind == "deletes" or not commitment.by_others


def stores(member: Member, data_type: str) -> list[Flow]:
    return [f for f in member.flows if f.channel == "storage" and overlap(f.data_type, data_type)]


def copies(chain: Chain) -> Iterator[Copy]:
    """One for each origin, keeper and type, by the shortest route."""
    arrivals: dict[tuple[str, str, str], list[Route]] = {}
    for route in sorted(chain.routes, key=lambda route: len(route.hops)):
        if not route.last.outside and route.path[0] != route.path[-1]:
            arrivals.setdefault((route.path[0], route.path[-1], route.data_type), []).append(route)
    for (origin, name, data_type), routes in arrivals.items():
        keeper = chain.members[name]
        stored = [f for f in stores(keeper, data_type) if any(comes_by(f, r.last) for r in routes)]
        said = own(keeper, data_type, "keeps", "keeps_nothing", "never_deletes")
        admitted = [one for one in said if one.kind != "keeps_nothing"]
        onward = [h for h in chain.hops if h.sender == name and overlap(h.data_type, data_type)]
        # Where the data was followed through an app, it is kept only if stored or uploaded.
        followed = keeper.app and any(overlap(f.data_type, data_type) for f in keeper.app.flows)
        may_keep = not said and (not followed or any(map(_is_own_server, onward)))
        if stored or admitted or may_keep:
            is_relay = keeper.is_device or any(hop.receiver != origin for hop in onward)
            yield Copy(
                chain.members[origin], keeper, routes[0], tuple(stored), tuple(admitted), is_relay
            )


def _is_own_server(hop: Hop) -> bool:
    return hop.outside and not hop.third_party and not hop.local
