"""The risk label, the notice items and the choices, and the examples in their rules."""

from pathlib import Path

import pytest

from policycheck import InputError
from policycheck.catalog import load_catalog
from policycheck.catalog.text.explain import ExplainRules

RULES = load_catalog().view(ExplainRules)
LEVELS = [(aspect, risk) for aspect in RULES.aspects for risk in ("low", "medium", "high")]
SILENT = "This privacy policy is governed by the law of Ireland."


def aspect(report, name):
    return next(one for one in report.aspects if one.id == name)


def test_the_label_has_the_eleven_aspects(policy):
    assert " ".join(one.id for one in policy.aspects) == (
        "collection children sharing security retention aggregation control settings deletion "
        "breach changes"
    )


@pytest.mark.parametrize(("name", "risk"), LEVELS)
def test_each_criterion_rates_its_example(read, name, risk):
    level = RULES.aspects[name].level(risk)
    found = aspect(read(level.example), name)
    assert (found.risk, found.sentence, found.meaning) == (risk, 0, level.meaning)


def test_the_manual_gives_every_criterion():
    manual = (Path(__file__).parents[3] / "docs" / "explaining.md").read_text(encoding="utf-8")
    assert [
        key for key in LEVELS if RULES.aspects[key[0]].level(key[1]).criterion not in manual
    ] == []


def test_silence_has_no_sentence_and_its_own_risk(read):
    assert [(one.sentence, one.risk) for one in read(SILENT).aspects] == [
        (None, rule.silent) for rule in RULES.aspects.values()
    ]


def test_silence_is_harmless_where_nothing_is_collected(read):
    report = read("We do not collect any personal information.")
    assert {one.risk for one in report.aspects} == {"low"}
    assert aspect(report, "breach").sentence is None


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("breach", "You must notify us of any security breach of your account."),
        ("breach", "We use your data to prevent security breaches."),
        ("aggregation", "Our aggregate liability for your data is limited."),
        ("settings", "You may opt out of this agreement to arbitrate."),
        ("sharing", "You have the right to know whether we sell your personal information."),
        ("settings", "You can turn off your heating, which needs the location of your phone."),
        ("security", "Standard contractual clauses protect data that is sent abroad."),
        ("security", "| Data | Collected | Sold |\n|---|---|---|\n| Location | Yes | No |"),
        ("changes", "If you are accepted into the programme, we will notify you via email."),
        ("changes", "Should the two versions of this policy differ, the French version prevails."),
        ("retention", "We keep the amount of information that we use to a minimum."),
        ("deletion", "We learn whether you open or delete an email from us."),
        ("deletion", "You can delete cookies in your browser."),
        ("deletion", "# How do I delete my account?\n\nWe collect your name."),
    ],
)
def test_near_misses_are_silence(read, name, text):
    assert aspect(read(text), name).sentence is None


@pytest.mark.parametrize(
    ("name", "text", "risk"),
    [
        (
            "retention",
            "We keep closed accounts for a year before permanently deleting them.",
            "low",
        ),
        (
            "retention",
            "We delete your credit card data after 30 days. We keep other data as long as needed.",
            "medium",
        ),
        (
            "children",
            "Our app is not intended for children. Parents can set up accounts for their children.",
            "medium",
        ),
        (
            "children",
            "Our app is not intended for children. We will delete any child's account.",
            "low",
        ),
        (
            "children",
            "We do not knowingly collect data from children outside of supervised accounts.",
            "medium",
        ),
        ("security", "We regularly audit the third parties that help to protect data.", "medium"),
        (
            "sharing",
            "We do not share your data. In a merger, it may be transferred to our affiliates.",
            "low",
        ),
        (
            "changes",
            "We may change this policy at any time. We may email periodic reminders of it.",
            "high",
        ),
        ("changes", "We will notify you of changes to this policy by posting it here.", "high"),
        ("breach", "If a data breach occurs:\n\n- we will notify you within 72 hours", "low"),
        ("control", "You have the right to:\n\n- access your data\n- correct your data", "low"),
        ("sharing", "We do not share your data with advertisers.", "low"),
        ("sharing", "We never share your data. Advertisers can promote public channels.", "low"),
        ("sharing", "We share your data with Google Analytics.", "medium"),
        ("sharing", "We never sell data. We work with third parties to send codes.", "medium"),
        ("collection", "We collect the messages that you exchange with other users.", "high"),
        ("collection", "We collect your messages when you contact us.", "medium"),
        ("security", "We encrypt your data. It is kept in ISO 27001 data centers.", "medium"),
        ("deletion", "Logs are deleted automatically. Email us to delete your data.", "medium"),
        ("deletion", "There is an option to delete your account.", "low"),
        ("settings", "You can opt out through the Tailored Ads setting.", "low"),
        (
            "breach",
            "In case of a data leak we will prevent more incidents and inform you.",
            "medium",
        ),
        (
            "control",
            "You have a right to request a copy of your data, or amend your data (section 9).",
            "low",
        ),
    ],
)
def test_levels(read, name, text, risk):
    assert aspect(read(text), name).risk == risk


@pytest.mark.parametrize(
    ("name", "weak", "strong"),
    [
        ("sharing", "These include advertisers.", "We share your data with advertisers."),
        (
            "collection",
            "We do not store your contacts, and delete them after they are used.",
            "We collect your heart rate.",
        ),
        ("collection", "Your videos look best in daylight.", "We collect your heart rate."),
        (
            "deletion",
            "You can delete a photo in the app.",
            "You can delete your account in the app.",
        ),
    ],
)
def test_the_label_quotes_the_sentence_that_says_it_outright(read, name, weak, strong):
    assert aspect(read(f"{weak} {strong}"), name).sentence == 1


@pytest.mark.parametrize("name", RULES.notices)
def test_each_notice_item_finds_its_example(read, name):
    notices = read(RULES.notices[name].example).explanation.notices
    assert {notice.sentence for notice in notices if notice.id == name} == {0}


def test_notice_items_are_missing_from_a_silent_policy(read):
    notices = read(SILENT).explanation.notices
    assert {(notice.law, notice.sentence) for notice in notices} == {("GDPR", None), ("CCPA", None)}


@pytest.mark.parametrize("rule", RULES.choices, ids=lambda rule: rule.kind)
def test_each_kind_of_choice_finds_its_example(read, rule):
    assert [choice.kind for choice in read(rule.example).explanation.choices] == [rule.kind]


def test_withdrawing_consent_is_an_opt_out(read):
    report = read("You can withdraw your consent to our use of your location at any time.")
    assert [choice.kind for choice in report.explanation.choices] == ["opt_out"]


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("If you choose to delete your account, we delete your photos within 30 days.", []),
        ("If you allow it, we collect your precise location.", ["consent"]),
    ],
)
def test_a_choice_shows_in_its_sentence(read, text, kinds):
    assert [choice.kind for choice in read(text).explanation.choices] == kinds


def test_a_refused_opt_out_is_no_choice(read):
    assert read("You may not unsubscribe from service emails.").explanation.choices == ()


def user_rules(tmp_path, words):
    (tmp_path / "rules" / "explain").mkdir(parents=True)
    (tmp_path / "rules" / "explain" / "notices.yaml").write_text(
        "- {id: updates, title: Support period, laws: {PSTI: Schedule 1}, category: security,"
        f" example: x, find: [{{words: ['{words}']}}]}}"
    )
    return (tmp_path / "rules",)


def test_users_can_add_a_law(read, tmp_path):
    rules = user_rules(tmp_path, "security updates ... NUMBER")
    notice = read("We provide security updates until 2030.", rules).explanation.notices[-1]
    assert (notice.law, notice.sentence) == ("PSTI", 0)


@pytest.mark.parametrize("words", ["(open", "... first", "a.*b", "(a (b|c)|d)"])
def test_a_bad_phrase_is_named(read, tmp_path, words):
    with pytest.raises(InputError, match=r"notices\.yaml: entry 1 .* is no phrase"):
        read(SILENT, user_rules(tmp_path, words))
