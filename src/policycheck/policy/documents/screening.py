"""Refuses a document that is no policy, so that it never counts as one that discloses nothing."""

import re

from policycheck.catalog.text.documents import DocumentRules
from policycheck.errors import InputError
from policycheck.policy.documents.draft import Draft, Reading

_SHORT = 500
"""Characters up to which a bare text is taken as a policy, however it is worded."""
_LONGEST_STAND_IN = 3600
_WALL = 120
"""Characters within which a saved block page or login wall says what it is."""
_ADDRESS = re.compile(r"(?:\[InternetShortcut\] ?)?(?:URL=)?https?://\S+")
_SMALL_PRINT = re.compile(r"^(?:©|copyright|last updated|effective date)|rights reserved", re.I)
_LOGIN = re.compile(r"password|(?:sign|log) ?in", re.I)
_COMMITS = re.compile(
    r"\b(?:we|i|collect\w*|is used|are used|personal (?:data|information))\b", re.I
)
_OF_A_POLICY = re.compile(
    r"\b(?:we|our|policy|opt.out|your (?:account|registration|consent))\b", re.I
)
_DATA_FILE = re.compile(r'[\[{]\s*["{\[]|<\?xml')


class NoPolicyError(InputError):
    """The document can be read, but holds no policy."""

    def __init__(self, message: str, elsewhere: str | None = None) -> None:
        super().__init__(message)
        self.elsewhere = elsewhere


def refuse_stand_ins(reading: Reading, rules: DocumentRules) -> None:
    """Refuse an empty document, or a page served in place of the policy, in any language."""
    texts = [draft.text for draft in reading.drafts]
    if sum(map(len, texts)) > _LONGEST_STAND_IN:
        return
    body = _body(reading)
    said = [d for d in body if rules.is_statement(d.text) and not rules.refusal(d.text)]
    headline = [reading.title, *(d.text for d in body if d.kind == "heading")][:2]
    titled = any(rules.has("title", text) for text in headline)
    loose = [draft.text for draft in body if draft.kind != "item" and not draft.cell]
    if _is_quotation(reading):
        # A sentence of a policy may speak of signing in or of bots; a wall says little else.
        loose = [text for text in loose if len(text) < _WALL and not rules.has("data", text)]
    if len(said) < (1 if titled else 3):
        clues = headline if said else (*headline, *loose[:40], reading.elsewhere or "")
        if refusal := next(filter(None, map(rules.refusal, clues)), None):
            raise NoPolicyError(refusal.message, reading.elsewhere)
    whole = " ".join(texts)
    if _ADDRESS.fullmatch(whole):
        raise InputError("it holds only an address; pass that URL as the policy")
    if _DATA_FILE.match(whole):
        raise InputError("this is a data file, not a policy; check the order of the arguments")
    if not said and reading.login and (not titled or _LOGIN.search(whole)):
        raise NoPolicyError(_message("login-wall", rules))
    if not _has_content(reading, rules):
        raise NoPolicyError(_why_empty(reading, rules), reading.elsewhere)


def refuse_other_pages(reading: Reading, rules: DocumentRules) -> None:
    """Refuse English text that is about something else, such as a home page."""
    if not _is_policy(reading, rules):
        raise NoPolicyError(
            "this is not a privacy policy: it says next to nothing about personal data; "
            "pass the policy's own page or file",
            reading.elsewhere,
        )


def _is_policy(reading: Reading, rules: DocumentRules) -> bool:
    drafts = reading.drafts
    size = sum(len(draft.text) for draft in drafts)
    linked = any(draft.origin.href is not None for draft in drafts)
    site = reading.links > 0 or (linked and bool(reading.title))
    headings = [draft.text for draft in drafts if draft.kind == "heading"]
    opening = [
        reading.title,
        *headings[:1],
        *[d.text[:60] for d in drafts[:1] if d.origin.href is None],
    ]
    if any(
        len(text) < 150 and rules.has("policy_title" if site else "title", text) for text in opening
    ):
        return True
    if size < _SHORT and not site:
        return True
    if _is_quotation(reading) and any(
        rules.has("data", d.text) or _OF_A_POLICY.search(d.text) for d in drafts
    ):
        return True
    said = [draft for draft in drafts if rules.is_statement(draft.text)]
    share = sum(len(draft.text) for draft in said) / size
    # Terms of service may have a privacy section.
    sectioned = any(rules.has("policy_title", text) for text in headings)
    # A home page or a licence also speaks of data, but commits its author to little.
    promised = sum(_COMMITS.search(draft.text) is not None for draft in said)
    if site:
        return promised >= 12 or share > 0.9 or (promised >= 3 and (sectioned or share > 0.4))
    return promised >= 8 or share > (0.3 if promised else 0.6) or (sectioned and bool(said))


def _is_quotation(reading: Reading) -> bool:
    """Whether it is a short run of text, with no sections and no sign of a site around it."""
    drafts = reading.drafts
    if reading.title or reading.links or reading.scripted or reading.login or reading.elsewhere:
        return False
    headings = sum(draft.kind == "heading" for draft in drafts)
    longest = _LONGEST_STAND_IN // 3 if headings else _LONGEST_STAND_IN
    return headings < 2 and sum(len(draft.text) for draft in drafts) <= longest


def _body(reading: Reading) -> list[Draft]:
    """Return the drafts, less a line or two that stand in the footer of every page of a site."""
    own = [d for d in reading.drafts if not d.origin.region or d.origin.region.kind != "furniture"]
    titled = any(
        draft.kind == "heading" and draft.rank == 1 for draft in {*reading.drafts} - {*own}
    )
    return reading.drafts if titled or len(reading.drafts) - len(own) > 4 else own


def _has_content(reading: Reading, rules: DocumentRules) -> bool:
    """Whether there is more than a title, a date and a copyright line."""
    in_site = bool(reading.scripted or reading.links or reading.elsewhere)
    if len(reading.drafts) == 1 and not (in_site or reading.title):
        text = reading.drafts[0].text
        if "@" in text or _SMALL_PRINT.search(text):
            return True  # One line of a policy, such as its date, is no page that lost its text.
    for draft in _body(reading):
        text = draft.text
        if not any(map(str.isalpha, text)) or (len(text) < 80 and _SMALL_PRINT.search(text)):
            continue
        brief = text.count(" ") < 3 and len(text) < 40 and not text.endswith((".", "。"))
        if draft.kind == "item" or draft.cell or (brief and rules.has("practice", text)):
            return True
        if in_site and (brief or draft.kind == "heading" or draft.origin.href is not None):
            continue
        if not (brief and rules.has("title", text)):
            return True
    return False


def _why_empty(reading: Reading, rules: DocumentRules) -> str:
    if reading.elsewhere:
        return f"the page holds no policy text, but points to {reading.elsewhere[:200]}; pass that"
    if reading.scripted:
        return _message("script-shell", rules)
    if refusal := next(filter(None, map(rules.refusal, reading.asides[:40])), None):
        return refusal.message
    return "the policy is empty" if not reading.drafts else "the policy has a title but no text"


def _message(name: str, rules: DocumentRules) -> str:
    return next(refusal.message for refusal in rules.refusals if refusal.id == name)
