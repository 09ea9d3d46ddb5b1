"""Which of a policy's words for recipients mean one recipient."""

from collections import defaultdict
from functools import cached_property

from policycheck.model.policy import PolicyContent, Practice
from policycheck.policy.graph import CATCH_ALL, affirms
from policycheck.policy.recipients import Fit, Recipient, Recipients

# Services that work for the app as a back end does, once the policy says that it uses them.
_UTILITIES = {"push", "crash_reporting", "maps", "payment"}


class Audience:
    """The recipient side of a policy's graph, as one recipient sees it."""

    def __init__(self, report: PolicyContent, target: Recipient, recipients: Recipients) -> None:
        self.target = target
        self._report, self._recipients = report, recipients
        self._fits: dict[object, Fit] = {}
        self._product_fits: dict[tuple[str, int | None], Fit | None] = {}

    def gets(self, practice: Practice) -> Fit:
        """How well an affirmation describes the recipient."""
        fit = self._fit_in_block(practice)
        if practice.closed and practice.recipient_form != "name" and not self.target.is_any:
            # General words that introduce a closed list mean only those on it.
            return fit if self._mentioned else Fit.NONE
        return fit

    def is_denied(self, denial: Practice) -> Fit:
        """How well a denial of sharing describes the recipient."""
        fit = self._fit(denial)
        if self.target.is_any:  # A denial for some says nothing of third parties at large.
            return fit if fit is Fit.ANYONE else Fit.NONE
        return Fit.NONE if fit <= Fit.PROVIDER and self._works_for_us else fit

    @cached_property
    def is_named(self) -> bool:
        return any(fit.is_named for fit in self._mentioned)

    @cached_property
    def acknowledging(self) -> list[Practice]:
        """Where the policy names the recipient, its kind or service providers in general."""
        return [p for p in self._report.practices if self.gets(p) > Fit.ANYONE]

    @cached_property
    def _works_for_us(self) -> bool:
        kinds = self.target.main_kinds - {"service_provider"}
        is_used = any(fit > Fit.PROVIDER for fit in self._mentioned)
        return self.target.is_back_end or (is_used and bool(kinds) and kinds <= _UTILITIES)

    @cached_property
    def _mentioned(self) -> set[Fit]:
        """The ways in which affirmations speak of the recipient, general words left aside."""
        fits = {self._fit_in_block(practice) for practice in self._report.practices}
        return {fit for fit in fits if fit > Fit.PROVIDER}

    def _fit_in_block(self, practice: Practice) -> Fit:
        """Beside one of its products, a company's name means that product.

        Where it is not said which data the company gets, its products may be named anywhere.
        """
        if not self._discloses(practice):
            return Fit.NONE
        fit = self._fit(practice)
        if fit is not Fit.COMPANY:
            return fit
        company = practice.recipient or ""
        beside = self._product_fit(company, self._block(practice))
        if beside is None and practice.unspecified and self._product_fit(company, None) is Fit.NONE:
            return Fit.NONE
        return fit if beside is None else beside

    def _product_fit(self, company: str, block: int | None) -> Fit | None:
        """The best fit among a company's products that a block names, or else the policy."""
        if (company, block) not in self._product_fits:
            named = self._names_by_block[block].items()
            products = (p for name, p in named if self._recipients.is_product_of(name, company))
            self._product_fits[company, block] = max(map(self._fit, products), default=None)
        return self._product_fits[company, block]

    def _discloses(self, practice: Practice) -> bool:
        if practice.party != "third" or not affirms(practice):
            return False
        if practice.basis == "user_directed":  # The user can send data to a service, not an SDK.
            return practice.recipient_form == "name" and not (
                self.target.is_sdk or self.target.is_any
            )
        names_nothing = practice.data_type == CATCH_ALL and self._fit(practice) is Fit.ANYONE
        # "Data may be transferred" and "we share it as follows:" tell of no recipient at all.
        is_empty = not practice.recipient and not self.target.is_any
        return not practice.basis and not (
            names_nothing and (is_empty or practice.choice == "consent")
        )

    def _fit(self, practice: Practice) -> Fit:
        key = (
            practice.recipient,
            practice.recipient_form,
            practice.recipient_kinds,
            practice.purposes,
            practice.denied,
        )
        if key not in self._fits:
            self._fits[key] = self._recipients.fit(self.target, practice)
        return self._fits[key]

    def _block(self, practice: Practice) -> int:
        sentences = self._report.sentences
        return sentences[practice.sentence].block if sentences else practice.sentence

    @cached_property
    def _names_by_block(self) -> dict[int | None, dict[str, Practice]]:
        """Under None are those of the whole policy."""
        found: dict[int | None, dict[str, Practice]] = defaultdict(dict)
        for practice in self._report.practices:
            if practice.recipient_form == "name" and affirms(practice):
                for block in (self._block(practice), None):
                    found[block][practice.recipient or ""] = practice
        return found
