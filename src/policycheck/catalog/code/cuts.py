"""Why data was not followed further, in words."""

from policycheck.catalog.loader import Catalog, Rule


class CutRule(Rule):
    """An entry of `rules/cuts.yaml`."""

    causes: tuple[str, ...]
    reason: str
    remedy: str


class Cuts:
    """Get one with `catalog.view(Cuts)`."""

    def __init__(self, catalog: Catalog) -> None:
        rules = catalog.entries("cuts", CutRule)
        self._by_cause = {cause: rule for rule in rules for cause in rule.causes}

    def of(self, cause: str) -> CutRule:
        return self._by_cause[cause]
