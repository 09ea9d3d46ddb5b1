"""One node's policy, as the chain checks question it."""

import re
from collections.abc import Sequence
from functools import cached_property

from policycheck.catalog import Catalog
from policycheck.catalog.text.chain import ChainRules
from policycheck.checks.chain.commitments import Commitments
from policycheck.model.policy import Judgement, Practice
from policycheck.policy.graph import affirms
from policycheck.policy.recipients import Recipient, Recipients
from policycheck.policy.report import PolicyReport
from policycheck.policy.verdicts import Verdicts

_SELF_DESCRIPTION = r"\b(?:we are|{company} is|{company},) an? ([^.,;]{{1,60}})"


class Undertakings:
    """What a policy says about transfers, deletion and retention."""

    def __init__(self, report: PolicyReport, company: str, catalog: Catalog) -> None:
        self.report = report
        self._company, self._catalog = company, catalog
        self._verdicts = Verdicts(report, catalog)

    @property
    def was_read(self) -> bool:
        return bool(self.report.sentences)

    @cached_property
    def denies_anything(self) -> bool:
        return any(practice.denied or practice.exclusive for practice in self.report.practices)

    @cached_property
    def commitments(self) -> Commitments:
        return Commitments(self.report, self._catalog)

    @cached_property
    def trades(self) -> frozenset[str]:
        """The lines of business that the company says it is in."""
        pattern = re.compile(_SELF_DESCRIPTION.format(company=re.escape(self._company)), re.I)
        found = (match[1] for one in self.report.sentences for match in pattern.finditer(one.text))
        return self._catalog.view(ChainRules).trades(" ".join(found))

    def judge(
        self, data_type: str, to: Recipient | None = None, *, direct: bool = False
    ) -> Judgement:
        """How the policy discloses the type going to another company, or else to its own."""
        return self._verdicts.judge_flow(data_type, to, direct=direct)

    def shared_with(self, company: Recipient) -> list[str]:
        """The types that the policy says go to a company, by name."""
        fit = self._catalog.view(Recipients).fit
        stated = (p for p in self.report.practices if not (p.unspecified or p.implied))
        return sorted({p.data_type for p in stated if affirms(p) and fit(company, p).is_named})

    def practices_of(self, sentences: Sequence[int]) -> list[Practice]:
        return [practice for practice in self.report.practices if practice.sentence in sentences]
