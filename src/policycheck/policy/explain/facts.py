"""The sentences that state what a check asks about, such as that the app is for children."""

import numpy as np

from policycheck.catalog.text.explain import FactRule
from policycheck.policy.explain.cues import SentencePicker


def stating(rule: FactRule, picker: SentencePicker) -> tuple[int, ...]:
    """Their indices, the best first."""
    found = picker.any_of(rule.find, rule.unless) & picker.statements
    if not found.any():
        return ()
    return tuple(
        dict.fromkeys([picker.best(found, rule.category), *np.flatnonzero(found).tolist()])
    )
