"""Users' own types, phrases and verbs are read without retraining."""

import pytest

from policycheck import InputError
from policycheck.catalog import load_catalog
from policycheck.policy.verdicts import Verdicts
from tests.policy.extract.support import read


def test_users_add_types_phrases_and_verbs(tmp_path):
    (tmp_path / "data_types.yaml").write_text("- {id: health.oxygen, label: blood oxygen}")
    (tmp_path / "phrases.yaml").write_text(
        "- {type: health.weight, phrases: [scale (score|tally)]}"
    )
    (tmp_path / "language.yaml").write_text("- {tag: verb, value: share, phrases: [whisper]}")
    catalog = load_catalog([tmp_path])
    text = "We whisper your blood oxygen and scale tallies to Mixpanel."
    verdicts = Verdicts(read(text, catalog=catalog), catalog)
    assert verdicts.judge("health.oxygen", "third", "Mixpanel").verdict == "clear"
    assert verdicts.judge("health.weight", "third", "Mixpanel").verdict == "clear"
    assert read(text).verdict("health.weight") == "omitted"


@pytest.mark.parametrize(
    ("name", "rule", "message"),
    [
        ("phrases", "{type: health.wieght, phrases: [mass]}", "did you mean 'health.weight'"),
        ("phrases", "{type: health, phrases: [(a|(b|c))]}", "none inside another"),
        ("phrases", "{type: health, phrases: [(vitals|)]}", "no words at all"),
        ("phrases", "{type: health, phrases: [" + "(a|b|c)" * 9 + "]}", "over 5000 phrases"),
        ("language", "{tag: recipient, value: shops, phrases: [shops]}", "is one of"),
    ],
)
def test_a_bad_rule_is_refused_with_its_cause(tmp_path, name, rule, message):
    (tmp_path / f"{name}.yaml").write_text(f"- {rule}")
    with pytest.raises(InputError, match=message):
        read("We collect your name.", catalog=load_catalog([tmp_path]))


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("We collect your quillon reading.", "clear"),
        ("We never collect your quillon reading.", "denied"),
        ("Your quillon reading stays on your device.", "denied"),
    ],
)
def test_a_type_in_words_that_the_encoder_never_met(tmp_path, text, verdict):
    (tmp_path / "data_types.yaml").write_text("- {id: home.quillon, label: quillon reading}")
    catalog = load_catalog([tmp_path])
    assert Verdicts(read(text, catalog=catalog), catalog).judge("home.quillon").verdict == verdict


def test_users_add_recipients_and_false_friends(tmp_path):
    (tmp_path / "phrases.yaml").write_text("- {type: null, phrases: [shipping weight]}")
    (tmp_path / "language.yaml").write_text(
        "- {tag: recipient, value: analytics, phrases: [insight guilds]}"
    )
    catalog = load_catalog([tmp_path])
    text = "We collect the shipping weight. We share your IMEI with insight guilds."
    verdicts = Verdicts(read(text, catalog=catalog), catalog)
    assert verdicts.judge("health.weight").verdict == "omitted"
    assert verdicts.judge("identifier.device.imei", "third", "Mixpanel").verdict == "clear"


def test_a_rules_folder_with_parts_of_speech_still_opens(tmp_path):
    (tmp_path / "language.yaml").write_text(
        "- {tag: adverb, value: hedge, phrases: [habitually]}\n"
        "- {tag: verb, value: manage, phrases: [tweak]}\n"
        "- {tag: cue, value: kind.analytics, phrases: [tally]}\n"
    )
    report = read("We collect your name.", catalog=load_catalog([tmp_path]))
    assert report.verdict("personal.name") == "clear"
