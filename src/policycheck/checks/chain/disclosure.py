"""`chain-disclosure`: the sender's policy discloses each hop, and the receiver's each receipt."""

from collections.abc import Iterator

from policycheck.catalog.checks import Sentences
from policycheck.catalog.code.devices import UNTYPED
from policycheck.checks.chain.findings import add_sentence, finding, named
from policycheck.checks.chain.members import Member
from policycheck.checks.chain.routes import Chain, Route
from policycheck.checks.grading import grade
from policycheck.model.chain import ChainFinding, Hop
from policycheck.model.findings import Option, Severity
from policycheck.model.policy import Judgement
from policycheck.policy.recipients import Recipient, words_of

CHECK = "chain-disclosure"
_FAULTS = {
    "vague": "says so only vaguely",
    "contradicted": "both states and denies it",
    "omitted": "does not say so",
    "denied": "denies it",
}


def judgements(chain: Chain, hop: Hop) -> tuple[Judgement | None, Judgement | None]:
    """How the sender's policy and the receiver's disclose a hop."""
    sender, receiver = chain.members[hop.sender], chain.receiver(hop)
    if hop.data_type == UNTYPED:
        return None, None
    to = chain.addressee(hop) if hop.third_party else None
    direct = hop.local or (receiver is not None and receiver.is_device)
    sent = sender.policy.judge(hop.data_type, to, direct=direct) if sender.policy.was_read else None
    if receiver is None or not receiver.policy.was_read:
        return sent, None
    got = receiver.policy.judge(hop.data_type)
    if not receiver.is_device:
        return sent, got
    # A device's "it stays on your phone" admits to the receipt. It is a promise about what follows.
    got = _admitting(receiver, got)
    if sent and not hop.third_party and allows_device(sender, sent, receiver):
        sent = _admitting(sender, sent)
    return sent, got


def allows_device(member: Member, judgement: Judgement, device: Member) -> bool:
    """Whether each denial counts the device among the places where the data stays."""
    places = {"devices", *(word.lower() for word in words_of(device.name))}
    local = {p.sentence for p in member.policy.practices_of(judgement.denying) if p.on_device}
    sentences = member.policy.report.sentences
    return all(
        index in local and places & {word.lower() for word in words_of(sentences[index].text)}
        for index in judgement.denying
    )


def _admitting(member: Member, judgement: Judgement) -> Judgement:
    denials = [p for p in member.policy.practices_of(judgement.denying) if p.denied]
    if not denials or not all(practice.on_device for practice in denials):
        return judgement
    return Judgement(
        verdict="clear",
        reason="The policy says that the data stays on the user's devices.",
        affirming=(*judgement.affirming, *judgement.denying),
    )


def find(chain: Chain) -> Iterator[ChainFinding]:
    for number, hop in enumerate(chain.hops):
        if hop.data_type == UNTYPED:
            if not hop.local or not hop.outside:
                yield _untyped(chain, hop)
            continue
        sent, got = judgements(chain, hop)
        if sent and sent.verdict != "clear":
            yield _sending(chain, number, sent, got)
        if got and got.verdict != "clear":
            yield _receiving(chain, number, got, sent)


def destination(chain: Chain, hop: Hop) -> str:
    receiver = chain.receiver(hop)
    return named(receiver) if receiver else hop.receiver


def _sending(chain: Chain, number: int, sent: Judgement, got: Judgement | None) -> ChainFinding:
    hop = chain.hops[number]
    sender, receiver = chain.members[hop.sender], chain.receiver(hop)
    data, to = chain.label(hop.data_type), chain.addressee(hop)
    sentence = chain.catalog.view(Sentences).disclosing(
        data, "third" if hop.third_party else "first", to.name, hop.recipient_kind
    )
    severity, remark = _severity(chain, number, sent, sender, to if hop.third_party else None)
    stop = f"{sender.company}: stop {sender.name} from sending {data} to {hop.receiver}."
    return finding(
        CHECK,
        chain.whole_route(number),
        key=(hop.sender, hop.receiver, "sender"),
        severity=severity,
        title=f"{named(sender)} sends {data} to {destination(chain, hop)}, "
        f"and its policy {_FAULTS[sent.verdict]}",
        reason=sent.reason + remark,
        quotes=(
            *sender.quotes(sent.affirming, sent.denying),
            *(receiver.quotes(got.affirming[:2]) if receiver and got else ()),
        ),
        silent=[sender] if sent.verdict == "omitted" else [],
        fixer=sender,
        fix=f"disclose the transfer in the policy of {sender.name}, or stop it",
        options=(
            add_sentence(sender, sentence, sent.denying),
            Option(kind="remove_call", text=stop),
        ),
        verdict=sent.verdict,
        party="third" if hop.third_party else "first",
        confidence=hop.confidence,
    )


def _receiving(chain: Chain, number: int, got: Judgement, sent: Judgement | None) -> ChainFinding:
    hop = chain.hops[number]
    sender, receiver = chain.members[hop.sender], chain.members[hop.receiver]
    data = chain.label(hop.data_type)
    origin = sender.company if hop.third_party else f"your {sender.name}"
    severity, remark = _severity(chain, number, got, receiver)
    return finding(
        CHECK,
        chain.whole_route(number),
        key=(hop.sender, hop.receiver, "receiver"),
        severity=severity,
        title=f"{named(receiver)} receives {data} from {named(sender)}, "
        f"and its policy {_FAULTS[got.verdict]}",
        reason=got.reason + remark,
        quotes=(
            *(sender.quotes(sent.affirming[:2]) if sent else ()),
            *receiver.quotes(got.affirming, got.denying),
        ),
        silent=[receiver] if got.verdict == "omitted" else [],
        fixer=receiver,
        fix=f"disclose the receipt in the policy of {receiver.name}, or stop taking the data",
        options=[add_sentence(receiver, f"We receive your {data} from {origin}.", got.denying)],
        verdict=got.verdict,
        party="third" if hop.third_party else "first",
        confidence=hop.confidence,
    )


def _severity(
    chain: Chain, number: int, judgement: Judgement, member: Member, to: Recipient | None = None
) -> tuple[Severity, str]:
    """The severity, and a sentence that says why where the verdict alone does not."""
    hop = chain.hops[number]
    if chain.stays_local(number):
        denials = member.policy.practices_of(judgement.denying)
        if not hop.outside and any(practice.on_device for practice in denials):
            return "weak", " It goes no further than the user's other device."
        return "note", " The data stays with the user, so this is no collection by a company."
    if judgement.verdict == "omitted" and member.policy.report.gaps:
        return "strong", " Part of the policy was not read, and may disclose it."
    severity, remark = grade(judgement.verdict, hop.data_type, to, chain.ontology)
    return severity, f" {remark}".rstrip()


def _untyped(chain: Chain, hop: Hop) -> ChainFinding:
    sender = chain.members[hop.sender]
    return finding(
        CHECK,
        Route(UNTYPED, (hop,)),
        key=(hop.sender, hop.receiver),
        severity="note",
        title=f"{named(sender)} sends device data of unknown type to {destination(chain, hop)}",
        reason="Nothing shows what the data means, so no policy was checked for it.",
        quotes=(),
        fixer=sender,
        fix="give its type under `data` on a link, or under `device-data` in the configuration",
    )
