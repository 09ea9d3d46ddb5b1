"""The kinds of gap in an app."""

from policycheck.catalog.loader import Catalog, Rule


class GapRule(Rule):
    """An entry of `rules/gaps.yaml`."""

    kinds: tuple[str, ...]
    remedy: str
    needs_way_out: bool = False
    """It cannot change the result of an app that has no way to send anything."""


def gap_rules(catalog: Catalog) -> dict[str, GapRule]:
    """By kind. Get them with `catalog.view(gap_rules)`. A user's entry replaces ours."""
    return {kind: rule for rule in catalog.entries("gaps", GapRule) for kind in rule.kinds}
