"""The short version of a long policy, and what the digest calls a promise."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from policycheck.catalog import load_catalog
from policycheck.catalog.ontology import Ontology
from policycheck.model.policy import Practice, Sentence, TableCell
from policycheck.policy.explain.digest import digest
from policycheck.policy.explain.short import short_version
from policycheck.policy.report import PolicyReport

LONG = " ".join(["word"] * 40)
TYPES = ("location", "location.precise", "health.sleep", "personal.name")


def practice(data_type="location", action="collect", sentence=0, **fields):
    party = "third" if action == "share" else "first"
    return Practice(data_type=data_type, action=action, party=party, sentence=sentence, **fields)


def long_policy(practices, *opening):
    rest = (Sentence(text=LONG, block=100 + n, sensitive=True) for n in range(100))
    return PolicyReport(sentences=(*opening, *rest), practices=tuple(practices))


@settings(derandomize=True, max_examples=40, deadline=None)
@given(
    st.lists(
        st.builds(
            practice,
            st.sampled_from(TYPES),
            st.sampled_from(("collect", "share", "delete")),
            st.integers(0, 99),
            denied=st.booleans(),
            implied=st.booleans(),
            retention_days=st.integers(1, 500),
        ),
        max_size=120,
    )
)
def test_a_long_policy_shrinks_and_holds_each_type_for_each_party(practices):
    short = short_version(long_policy(practices))
    held = [one for one in practices if one.sentence in short.sentences]
    assert short.words <= 0.35 * short.full_words
    assert {(p.data_type, p.party, p.denied) for p in held} == {
        (p.data_type, p.party, p.denied) for p in practices
    }


def test_one_sentence_that_says_it_all_is_preferred():
    practices = [practice(one, sentence=50 + n) for n, one in enumerate(TYPES)]
    practices += [practice(one, sentence=70) for one in TYPES]
    assert [i for i in short_version(long_policy(practices)).sentences if i >= 50] == [70]


def test_a_sentence_keeps_its_exception_its_antecedent_and_its_row():
    def cell(text, row, column):
        place = TableCell(table=0, row=row, column=column, header=not row)
        return Sentence(text=text, kind="cell", block=10 + 2 * row + column, cell=place)

    opening = (
        *(Sentence(text=LONG, block=n) for n in range(3)),
        Sentence(text="We never share this data.", block=2),
        *(cell("Data", 0, 0), cell("Shared", 0, 1)),
        *(cell("Age", 1, 0), cell("No", 1, 1)),
        *(cell("Your full name", 2, 0), cell("Yes", 2, 1)),
    )
    practices = [
        practice(action="share", sentence=3, denied=True, exceptions=(0,)),
        practice("personal.name", "share", 9),
    ]
    kept = short_version(long_policy(practices, *opening)).sentences
    assert [index for index in kept if index < 10] == [0, 2, 3, 4, 5, 8, 9]


ADS = {"recipient": "advertisers", "recipient_form": "kind", "recipient_kinds": ("advertising",)}


@pytest.mark.parametrize(
    ("denial", "other", "promised"),
    [
        (practice(action="retain"), practice(action="retain", retention_days=2190), []),
        (practice(action="retain"), practice(), ["location not kept"]),
        (practice(), practice("location.precise", "use"), []),
        (practice("location.precise"), practice(), ["precise location not collected"]),
        (practice(action="share"), practice(action="share", **ADS), []),
        (
            practice(action="share"),
            practice(action="share", basis="legal"),
            ["location not shared"],
        ),
        (
            practice(action="share", **ADS),
            practice(action="share", recipient="Sentry", recipient_form="name"),
            ["location not shared with advertisers"],
        ),
        (
            practice(action="share", limited=True, purposes=("advertising",)),
            practice(action="share"),
            ["location not shared for advertising"],
        ),
        (practice(action="delete"), practice(), []),
    ],
)
def test_the_digest_promises_only_what_holds_throughout(denial, other, promised):
    report = long_policy([denial.model_copy(update={"denied": True}), other])
    rows = digest(report, load_catalog().view(Ontology), {})
    assert [one.text for row in rows for one in row.denials] == promised


def test_the_digest_names_each_recipient_once_and_as_a_party():
    written = ("Service Providers", "third-party service provider", "providers", "ads", "Ads")
    shares = [practice(action="share", recipient=one, recipient_form="kind") for one in written]
    (row,) = digest(long_policy(shares), load_catalog().view(Ontology), {})
    assert [one.text for one in row.recipients] == ["Service Providers", "advertisers"]
