"""What a policy says."""

from typing import Literal

from policycheck.model.base import Frozen, Gap, Party, RecipientKind, Verdict
from policycheck.model.document import Block, BlockKind, Source
from policycheck.model.explanation import Aspect, Explanation

Action = Literal["collect", "use", "share", "retain", "delete"]
RecipientForm = Literal["name", "kind", "anyone"]
Basis = Literal["legal", "merger", "aggregate", "user_directed"]


class TableCell(Frozen):
    """Where in a table a sentence stands."""

    table: int
    row: int
    column: int
    header: bool = False
    column_heading: str | None = None

    @classmethod
    def of(cls, block: Block) -> "TableCell | None":
        return None if block.table is None else cls.model_validate(block, from_attributes=True)


class Sentence(Frozen):
    """One sentence, with its place in the policy."""

    text: str
    kind: BlockKind = "paragraph"
    block: int = 0
    """Sentences of one paragraph, item or cell share this number."""
    parent: int | None = None
    """Index of the sentence that introduces this one: its lead-in, else its heading."""
    headings: tuple[str, ...] = ()
    source: int = 0
    line: int | None = None
    page: int | None = None
    number: str | None = None
    """Of its clause or list item, as the document shows it: "2.", "(a)"."""
    cell: TableCell | None = None
    sensitive: bool = False
    topics: tuple[str, ...] = ()
    categories: tuple[str, ...] = ()
    vagueness: float = 0.0


class Practice(Frozen):
    """Who does what with which data, affirmed or denied."""

    data_type: str
    action: Action
    party: Party
    """`third` where we share the data or another company collects it."""
    recipient: str | None = None
    recipient_kinds: tuple[RecipientKind, ...] = ()
    denied: bool = False
    sentence: int
    purposes: tuple[str, ...] = ()
    choice: Literal["consent", "opt_out"] | None = None
    retention_days: int | None = None
    unspecified: bool = False
    """The sentence says only "information" or "data", and `data_type` is `personal`.

    Denied, this stands for every type: "we collect no data".
    """
    recipient_form: RecipientForm | None = None
    """Whether `recipient` is a name, a kind ("insurers") or anyone ("third parties")."""
    basis: Basis | None = None
    """Why the data is shared, where that reason discloses no SDK's flow."""
    on_device: bool = False
    """The data stays on the device; with `retain` or `delete`, it is about the copy there."""
    exceptions: tuple[int, ...] = ()
    """Sentences whose affirmations are exceptions to this denial."""
    residual: bool = False
    """The denial covers only what the policy does not affirm: "no other data"."""
    implied: bool = False
    """The sentence takes the practice for granted. That discloses, but contradicts no denial."""
    limited: bool = False
    """The denial holds only for its `purposes`: "not shared for advertising"."""
    refers: bool = False
    """It is about all that the policy lists: "the information that we collect"."""
    closed: bool = False
    """The recipient is a general word that introduces a closed list, and means only that list."""
    exclusive: bool = False
    """The data goes to no one but the recipients of this sentence: "only with Acme"."""
    period: Literal["at_least", "indefinite"] | None = None
    """How the data is kept, where `retention_days` is no upper limit."""
    on_request: bool = False
    """The deletion, or the period, starts when the user asks or leaves."""


class Parties(Frozen):
    """Names that a reader is told beforehand, as the companies of a chain are."""

    own: tuple[str, ...] = ()
    others: tuple[str, ...] = ()


class Inclusion(Frozen):
    """An edge that the policy adds to the ontology: "device information, such as your IMEI"."""

    parent: str
    data_type: str
    sentence: int


class Contradiction(Frozen):
    """Two sentences of which one affirms what the other denies."""

    data_type: str
    party: Party
    affirming: int
    denying: int


class Judgement(Frozen):
    """A verdict with the sentences that it rests on."""

    verdict: Verdict
    reason: str
    """One plain sentence that says why."""
    affirming: tuple[int, ...] = ()
    denying: tuple[int, ...] = ()


class PolicyContent(Frozen):
    """Sentences, practices and gaps of one policy."""

    sources: tuple[Source, ...] = ()
    sentences: tuple[Sentence, ...] = ()
    practices: tuple[Practice, ...] = ()
    inclusions: tuple[Inclusion, ...] = ()
    contradictions: tuple[Contradiction, ...] = ()
    aspects: tuple[Aspect, ...] = ()
    explanation: Explanation | None = None
    gaps: tuple[Gap, ...] = ()
