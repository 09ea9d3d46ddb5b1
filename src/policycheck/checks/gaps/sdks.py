"""Tracking SDKs that run, whose collection is unknown, and of which the policy says nothing."""

import re
from collections.abc import Iterator

from policycheck.catalog.sdks import SdkRule, Sdks
from policycheck.checks.scan.case import Case
from policycheck.model.app import INTERNET
from policycheck.model.base import Gap, RecipientKind
from policycheck.model.policy import Practice
from policycheck.policy.recipients import Recipients, short_name

_TRACKING: tuple[RecipientKind, ...] = ("advertising", "analytics", "attribution")
_NEGATION = re.compile(r"\b(?:no|not|never|without|neither)\b|n['\u2019]t\b", re.IGNORECASE)


def find(case: Case) -> Iterator[Gap]:
    if INTERNET not in case.app.permissions:
        return
    rules = case.catalog.view(Sdks).by_name
    for sdk in filter(None, (rules.get(running.name) for running in case.app.sdks)):
        if sdk.kind in _TRACKING and not sdk.is_documented and not _is_mentioned(sdk, case):
            yield Gap(
                kind="sdk",
                message=f"The {sdk.kind} SDK {sdk.name} runs, and what it collects is unknown. "
                f"The policy names neither it nor {sdk.kind} companies.",
                subject=sdk.name,
                remedy=f"Name {sdk.name} in the policy, with the data that its vendor says it "
                "collects, or remove the SDK. An entry in a rules folder that lists this data "
                "gets it checked.",
            )


def _is_mentioned(sdk: SdkRule, case: Case) -> bool:
    practices = case.policy.practices
    if any(
        p.party == "third" and not (p.denied or p.basis) and _fits(sdk, p, case) for p in practices
    ):
        return True
    # Many policies only list their SDKs, which states no practice.
    names = "|".join(re.escape(short_name(name)) for name in (sdk.name, *sdk.aliases))
    named = re.compile(rf"(?<!\w)(?:{names})(?!\w)")
    sentences = case.policy.sentences
    return any(
        not _NEGATION.search(
            f"{'' if one.parent is None else sentences[one.parent].text} {one.text}"
        )
        for one in sentences
        if named.search(one.text)
    )


def _fits(sdk: SdkRule, practice: Practice, case: Case) -> bool:
    kinds = {sdk.kind, *sdk.also} & {*_TRACKING}
    if sdk.kind == "attribution":  # Policies count it under either of the others.
        kinds = {*_TRACKING}
    serves = not kinds.isdisjoint(practice.purposes)
    if practice.recipient_form == "name":
        meant = case.catalog.view(Recipients).sdks(practice.recipient or "")
        # "Google, for sign-in" is another of the company's products.
        return sdk in meant and (len(meant) == 1 or serves or not practice.purposes)
    is_provider = "service_provider" in practice.recipient_kinds and sdk.kind != "advertising"
    return serves or is_provider or not kinds.isdisjoint(practice.recipient_kinds)
