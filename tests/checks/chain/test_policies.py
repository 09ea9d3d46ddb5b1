"""The four checks on chains that are known by their policies alone."""

import pytest

import policycheck
from policycheck.config import Config
from tests.checks.chain.makers import CLOUD, HEART, PHONE, WATCH, check, faults, three


def test_an_honest_chain_passes_and_says_whose_code_was_not_read(tmp_path):
    report = three(tmp_path)
    assert (report.exit_status, report.findings) == (0, ())
    assert [(gap.kind, gap.accepted) for gap in report.gaps] == [("code-not-read", True)] * 3
    assert "cloud (CardioCloud)" in report.gaps[2].message


@pytest.mark.parametrize(
    "sentence",
    [
        "The watch sends your heart rate to the phone app.",
        "The watch sends your heart rate to the Acme app on your phone.",
        "We send your heart rate to your phone.",
        "Your watch records your pulse and syncs it with the companion app.",
        "We share your heart rate with the Acme phone app.",
        "Acme collects health data.",
        "The Acme watch measures your heart rate and passes it to the Acme app.",
        "The band uploads heart rate readings.",
        "We collect your heart rate. We send your heart rate only to the Acme app.",
    ],
)
def test_one_companys_nodes_are_first_party(tmp_path, sentence):
    assert faults(three(tmp_path, watch=sentence)) == []


def test_a_company_is_the_same_however_it_is_spelled(tmp_path):
    nodes = {"a": ("Acme, Inc.", f"{WATCH} We never share it."), "b": ("ACME", WATCH)}
    assert faults(check(tmp_path, nodes, [("a", "b", HEART)])) == []


@pytest.mark.parametrize(
    ("partner", "sentence"),
    [
        ("Partner", "We share your heart rate with Partner."),
        ("Partner", "We send your heart rate to the Partner cloud for analysis."),
        ("Partner", "We share your heart rate with our partner, Partner Inc."),
        ("Beta Health", "We pass your heart rate on to Beta Health."),
        ("Northwind Analytics Ltd", "We forward health data to Northwind Analytics."),
        ("Northwind Analytics Ltd", "We share your heart rate with Northwind."),
        ("CardioCloud", "Your heart rate is uploaded to Cardio Cloud's servers."),
        ("CardioCloud", "CardioCloud receives your heart rate from us."),
        ("CardioCloud", "The app sends your heart rate to CardioCloud."),
        ("CardioCloud", "If you connect CardioCloud, we send it your heart rate."),
        ("CardioCloud", "With your consent, we share your heart rate with CardioCloud."),
        ("CardioCloud", "At your request, we share your heart rate with CardioCloud."),
        ("CardioCloud", "We never share your heart rate with anyone other than CardioCloud."),
        ("CardioCloud", "We do not share health data with third parties, except CardioCloud."),
        ("CardioCloud", "We share your heart rate with our service providers."),
        ("CardioCloud", "We share your heart rate with our cloud provider."),
        ("CardioCloud", "We share your heart rate with analytics providers."),
        ("CardioCloud", "We share it with CardioCloud. We never share it with anyone else."),
        ("CardioCloud", "We share it with CardioCloud. We never share it with advertisers."),
        ("CardioCloud", "We work with CardioCloud. They receive your heart rate."),
        ("CardioCloud", "We use CardioCloud to analyse your heart rate."),
        ("CardioCloud", "Our partner CardioCloud processes your heart rate."),
        ("CardioCloud", "We share your heart rate with CardioCloud and no one else."),
        ("CardioCloud", "Apart from CardioCloud, we do not share your heart rate with anyone."),
        ("Sure Insurance", "We share your heart rate with insurers."),
        ("B", "We share your heart rate with B."),
        ("Google", "We share your heart rate with Google."),
    ],
)
def test_a_disclosed_hop_is_no_finding(tmp_path, partner, sentence):
    assert faults(three(tmp_path, phone=f"{WATCH} {sentence}", partner=partner)) == []


@pytest.mark.parametrize(
    ("sentence", "severity", "verdict"),
    [
        ("", "strong", "omitted"),
        ("We share your email address with CardioCloud.", "strong", "omitted"),
        ("We share your heart rate with Globex.", "strong", "omitted"),
        ("We receive your heart rate from CardioCloud.", "strong", "omitted"),
        ("CardioCloud sends us your heart rate.", "strong", "omitted"),
        ("We may disclose your heart rate to the police if the law requires.", "strong", "omitted"),
        ("We never share health data.", "strong", "denied"),
        ("We never send your heart rate to CardioCloud.", "strong", "denied"),
        ("We share your heart rate only with Globex.", "strong", "denied"),
        ("We share your heart rate with third parties.", "strong", "vague"),
        ("We share information with CardioCloud.", "strong", "vague"),
    ],
)
def test_the_sender_must_disclose_the_hop(tmp_path, sentence, severity, verdict):
    report = three(tmp_path, phone=f"{WATCH} {sentence}")
    assert faults(report) == [f"{severity} disclosure phone"]
    (finding,) = report.findings
    assert (finding.verdict, finding.company) == (verdict, "Acme")
    assert finding.path == ("watch", "phone", "cloud")
    assert CLOUD in [quote.text for quote in finding.evidence.quotes]


@pytest.mark.parametrize(
    ("data", "cloud", "severity"),
    [(HEART, {}, "strong"), (HEART, {"kind": "hosting"}, "weak"), ("home.energy", {}, "weak")],
)
def test_a_vague_hop_is_strong_for_sensitive_data(tmp_path, data, cloud, severity):
    both = "your heart rate and energy use"
    nodes = {
        "phone": ("Acme", f"We share {both} with third parties."),
        "cloud": ("Globex", f"We collect {both}.", cloud),
    }
    report = check(tmp_path, nodes, [("phone", "cloud", data)])
    assert faults(report) == [f"{severity} disclosure phone"]


@pytest.mark.parametrize("partner", ["Mixpanel", "Google AdMob", "Supabase", "Globex"])
@pytest.mark.parametrize(
    "sentence",
    [
        "We share your heart rate with {}.",
        "We share your heart rate with analytics providers.",
        "We share your heart rate with service providers.",
        "We share your heart rate only with Braze.",
        "We never share it with third parties.",
        "We use {}.",
    ],
)
def test_a_chain_gives_the_verdict_of_a_scan(tmp_path, partner, sentence):
    text = f"{WATCH} {sentence.format(partner)}"
    nodes = {"phone": ("Acme", text), "cloud": (partner, WATCH)}
    (hop,) = check(tmp_path, nodes, [("phone", "cloud", HEART)]).hops
    alone = policycheck.read_policy(tmp_path / "policy0.txt")
    assert hop.sender_verdict == alone.verdict(HEART, "third", partner)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Acme sends us your heart rate.", []),
        ("Acme shares your heart rate with us.", []),
        ("Acme sends your heart rate to CardioCloud.", []),
        ("CardioCloud receives health data from its partners.", []),
        ("We process heart rate data on behalf of Acme.", []),
        ("We store the heart rate readings that the Acme app sends us.", []),
        ("We collect your email address.", ["strong disclosure cloud"]),
        ("We do not receive health data.", ["strong disclosure cloud"]),
        ("We collect personal information.", ["strong disclosure cloud"]),
        ("We collect health data, such as your step count.", ["weak disclosure cloud"]),
    ],
)
def test_the_receiver_must_disclose_the_receipt(tmp_path, text, expected):
    assert faults(three(tmp_path, cloud=text)) == expected


@pytest.mark.parametrize(
    "promise",
    [
        "We never share health data.",
        "The watch never shares your health data with anyone.",
        "Your heart rate is never shared with third parties.",
        "We will not disclose your personal information to any other company.",
        "Your heart rate never leaves your devices.",
        "Your heart rate stays on your watch and phone.",
        "We share your heart rate only with Globex.",
        "We never send your heart rate to CardioCloud.",
        "Your health data never leaves Acme.",
        "Your health data stays within Acme.",
        "Nobody outside Acme gets your health data.",
    ],
)
def test_an_onward_transfer_breaks_a_promise(tmp_path, promise):
    report = three(tmp_path, watch=f"{WATCH} {promise}")
    assert faults(report) == ["strong promise phone"]
    finding = report.findings[0]
    assert finding.path == ("watch", "phone", "cloud")
    assert [(quote.node, quote.text) for quote in finding.evidence.quotes][-2:] == [
        ("watch", promise),
        ("phone", "We share your heart rate with CardioCloud."),
    ]


@pytest.mark.parametrize(
    "sentence",
    [
        "We never sell your health data.",
        "We never share your location.",
        "We do not share health data with advertisers or insurers.",
        "We do not share health data without your consent.",
        "We do not share health data, except with our service providers.",
        "We share your heart rate only with CardioCloud.",
        "We never share health data with Globex.",
    ],
)
def test_a_promise_about_something_else_is_kept(tmp_path, sentence):
    assert faults(three(tmp_path, watch=f"{WATCH} {sentence}")) == []


def test_a_promise_about_a_kind_of_recipient(tmp_path):
    watch = f"{WATCH} We never share health data with advertisers."
    phone = PHONE.replace("CardioCloud", "AdWorks")
    assert faults(three(tmp_path, watch, phone, partner="AdWorks")) == ["strong promise phone"]
    cloud = f"We are an advertising network. {CLOUD}"
    assert faults(three(tmp_path, watch, cloud=cloud)) == ["strong promise phone"]


def test_a_policy_that_admits_to_passing_the_data_on(tmp_path):
    watch = f"{WATCH} We never share health data with advertisers."
    report = three(tmp_path, watch, cloud=f"{CLOUD} We share your heart rate with advertisers.")
    assert faults(report) == ["strong promise cloud"]
    assert report.findings[0].path == ("watch", "phone", "cloud", "advertisers")
    other = f"{CLOUD} We share your email address with advertisers."
    assert faults(three(tmp_path, watch, cloud=other)) == []


def test_a_promise_binds_only_the_data_that_comes_from_its_maker(tmp_path):
    nodes = {
        "watch": ("Acme", f"{WATCH} We never share health data."),
        "phone": ("Acme", f"{WATCH} We share your weight with Globex."),
        "cloud": ("Globex", "We receive your weight."),
    }
    links = [("watch", "phone", HEART), ("phone", "cloud", "health.weight")]
    assert faults(check(tmp_path, nodes, links)) == []


def test_a_cycle_ends_and_each_fault_is_found_once(tmp_path):
    nodes = {
        "a": ("Acme", "We share your heart rate only with Globex. We keep it for 30 days."),
        "b": ("Globex", "We share your heart rate with Initech. We keep it for 30 days."),
        "c": ("Initech", "We share your heart rate with Acme. We keep it for a year."),
    }
    report = check(tmp_path, nodes, [("a", "b", HEART), ("b", "c", HEART), ("c", "a", HEART)])
    assert faults(report) == ["strong promise b", "strong retention c"]
    assert {finding.path for finding in report.findings} == {("a", "b", "c")}


DELETIONS = [
    "We will delete your data when you ask us to.",
    "You can delete your data at any time.",
    "You can ask us to delete your personal information by emailing us.",
    "You have the right to request deletion of your personal data.",
    "You have the right to erasure.",
    "On request, we erase all of your data.",
    "When you delete your account, we delete all your health data.",
    "When you delete your account we delete it.",
    "If you close your account, your heart rate history is permanently removed.",
    "Deleting your account removes all data from our servers and from our partners.",
    "We delete your data within 30 days of your request.",
    "We honour deletion requests.",
    "To have your data deleted, send us your email address.",
    "We will delete your account on request.",
    "We delete it when Acme tells us to.",
    "We erase everything on request, including backups.",
    "We delete your data on request, but we cannot delete invoices.",
    "We delete your data on request, unless the law requires us to keep it.",
    "We never keep your data after you ask us to delete it.",
    "Ask us, and we will wipe your readings.",
    "If you no longer want us to have your data, we will delete it.",
    "If you do not want us to keep your heart rate, ask us to delete it.",
    "We delete your heart rate data on request and do not keep a copy.",
    "Deletion is permanent: we erase your data and it cannot be recovered.",
]
STORES = "We store your heart rate."


@pytest.mark.parametrize("promise", DELETIONS)
def test_deletion_must_carry_through(tmp_path, promise):
    phone = f"{PHONE} {promise}"
    report = three(tmp_path, phone=phone, cloud=f"{CLOUD} {STORES}")
    assert faults(report) == ["strong deletion cloud"]
    assert [quote.text for quote in report.findings[0].evidence.quotes] == [promise, STORES]
    assert faults(three(tmp_path, phone=phone, cloud=f"{CLOUD} {STORES} {promise}")) == []


@pytest.mark.parametrize(
    "text",
    [
        "",
        "We cannot delete data once it has been uploaded.",
        "We do not offer deletion.",
        "Your data is never deleted.",
        "We keep your heart rate even after you delete your account.",
        "Deleting your account does not remove your heart rate.",
        "You can delete your data, but heart rate readings cannot be deleted.",
        "You can delete your email address in the settings.",
        "You can delete cookies in your browser.",
        "You can delete the app at any time.",
        "If we learn that a child gave us data, we delete that data.",
        "We protect your data against unauthorised deletion.",
        "We keep your data indefinitely and do not delete it on request.",
        "Requests to delete your data are not accepted.",
        "We do not promise, and you should not expect, that your data will always remain private.",
        "We disclaim any responsibility for the deletion of your data.",
    ],
)
def test_these_promise_no_deletion(tmp_path, text):
    report = three(tmp_path, phone=f"{PHONE} {DELETIONS[0]}", cloud=f"{CLOUD} {text}")
    assert faults(report) == ["strong deletion cloud"]
    assert faults(three(tmp_path, phone=f"{PHONE} {text}")) == []


@pytest.mark.parametrize(
    "text",
    [
        "We do not store your heart rate.",
        "We do not store it.",
        "It is never stored.",
        "We process it in real time and keep no copy.",
        "We do not retain any data.",
        "We analyse your heart rate without storing it.",
        "We discard it immediately after processing.",
        "We keep nothing.",
        "We delete it after 7 days.",
    ],
)
def test_a_node_that_keeps_no_copy_needs_no_promise(tmp_path, text):
    phone = f"{PHONE} {DELETIONS[0]} We keep your data for 30 days."
    assert three(tmp_path, phone=phone, cloud=f"{CLOUD} {text}").findings == ()


def test_a_promise_that_leaves_out_the_partner_is_honest(tmp_path):
    limit = "We cannot delete the data that CardioCloud holds."
    assert faults(three(tmp_path, phone=f"{PHONE} {DELETIONS[0]} {limit}")) == []


def test_users_teach_a_verb_of_deletion(tmp_path):
    (tmp_path / "rules" / "chain").mkdir(parents=True)
    (tmp_path / "rules" / "chain" / "cues.yaml").write_text(
        '- {id: delete, patterns: ["zorble[sd]?"]}\n- {id: aside, patterns: [weather]}'
    )
    texts = {
        "phone": f"{PHONE} {DELETIONS[0]}",
        "cloud": f"{CLOUD} We zorble your data on request.",
    }
    assert faults(three(tmp_path, **texts, config=Config(rules=(tmp_path / "rules",)))) == []


def test_a_silent_relay_is_only_a_note(tmp_path):
    report = three(tmp_path, f"{WATCH} {DELETIONS[0]}", cloud=f"{CLOUD} {DELETIONS[0]}")
    assert [(f.severity, f.node) for f in report.findings] == [("note", "phone")]


MONTH = "We keep your heart rate for 30 days."


@pytest.mark.parametrize(
    ("upstream", "downstream"),
    [
        (MONTH, "We keep your data for 31 days."),
        (MONTH, "We keep it for two years."),
        (MONTH, "Records are kept for five years."),
        (MONTH, "We retain readings for at least 5 years."),
        (MONTH, "Our retention period is 6 months."),
        (MONTH, "The retention period for health data is 24 months."),
        (MONTH, "We keep your data indefinitely."),
        (MONTH, "Your data is stored permanently."),
        (MONTH, "We store heart rate data with no time limit."),
        (MONTH, "Heart rate data is deleted after ninety (90) days."),
        (MONTH, "We keep your data for 2 years after you close your account."),
        (MONTH, "We keep your data for 7 days, but heart rate for a year."),
        (MONTH, "We keep heart rate for 7 years, as required by law."),
        (MONTH, "We keep your data for a decade."),
        (MONTH, "Data retention: 2 years."),
        (MONTH, "Data from partners is kept for 2 years."),
        (MONTH, "Data sent by Acme is kept for 2 years."),
        (MONTH, "We keep heart rate logs for 2 years."),
        (MONTH, "We do not sell your data and keep it for 2 years."),
        (MONTH, "We keep it for 5 years and delete it when you ask."),
        (MONTH, "We store it for 5 years, or until you ask us to delete it."),
        (MONTH, "We keep your data for 5 years. We delete it within 10 days of your request."),
        (MONTH, "\n\nWe keep data as follows:\n\n- Email address: 7 days\n- Heart rate: 3 years"),
        ("We do not keep your heart rate for more than 30 days.", "We keep it for a year."),
        ("We never store your data longer than one year.", "We keep it for 13 months."),
        ("We keep it for no longer than 12 months.", "We keep it for up to 2 years."),
        ("We delete your heart rate after 30 days.", "We keep it for a year."),
        ("We keep heart rate for 30 days and purchases for 7 years.", "We keep it for a year."),
        ("Neither we nor our partners keep it for more than 30 days.", "We keep it for a year."),
        ("We and our partners keep your data for 30 days.", "We keep it for a year."),
    ],
)
def test_a_longer_period_outlasts_the_promise(tmp_path, upstream, downstream):
    report = three(tmp_path, phone=f"{PHONE} {upstream}", cloud=f"{CLOUD} {downstream}")
    assert faults(report) == ["strong retention cloud"]
    assert [quote.node for quote in report.findings[0].evidence.quotes] == ["phone", "cloud"]


@pytest.mark.parametrize(
    ("upstream", "downstream"),
    [
        (MONTH, "We keep it for one month."),
        (MONTH, "We keep it for 48 hours."),
        ("We keep it for a year.", "We keep it for 12 months."),
        (MONTH, "We keep heart rate for 30 days and purchase history for 7 years."),
        (MONTH, "We keep your data for 7 years. We keep heart rate for 14 days."),
        (MONTH, "We keep it for 14 days. We keep billing records for 7 years."),
        (MONTH, "We keep it for 14 days. We keep aggregated statistics indefinitely."),
        (MONTH, "We keep it for 14 days. Some data is kept for 7 years, as the law requires."),
        (MONTH, "We keep it for 14 days, and then delete it permanently."),
        (MONTH, "We keep it for 14 days. We do not keep your data indefinitely."),
        (MONTH, "We keep it for 14 days. We delete your data within 45 days of your request."),
        (MONTH, "We keep it for 14 days. We keep your name for 5 years."),
        (MONTH, "We keep it for 14 days. You must be 18 years old. We reply within 45 days."),
        (MONTH, "We keep it for as long as necessary."),
        (MONTH, "We keep information on serious cases for fifteen years."),
        (MONTH, "If you are banned, we keep your data for six years."),
        ("We keep your email address for 30 days.", "We keep it for a year."),
        ("We keep your data for at least 30 days.", "We keep it for a year."),
        ("We keep 7 days of heart rate on your phone.", "We keep it for a year."),
        (f"{MONTH} CardioCloud keeps it for a year.", "We keep it for a year."),
        (
            "We delete your data within 30 days of your request.",
            "We keep it for a year. We delete it when you ask.",
        ),
    ],
)
def test_these_periods_do_not_outlast_the_promise(tmp_path, upstream, downstream):
    report = three(tmp_path, phone=f"{PHONE} {upstream}", cloud=f"{CLOUD} {downstream}")
    assert faults(report) == []


@pytest.mark.parametrize(("period", "count"), [("14 days", 0), ("3 years", 1), ("Indefinitely", 1)])
def test_a_period_in_a_table(tmp_path, period, count):
    table = (
        f"<h1>Privacy policy</h1><p>{CLOUD}</p><table><tr><th>Data</th><th>Retention</th></tr>"
        f"<tr><td>Heart rate</td><td>{period}</td></tr>"
        "<tr><td>Email address</td><td>9 years</td></tr></table>"
    )
    report = three(tmp_path, phone=f"{PHONE} {MONTH}", cloud=table)
    assert faults(report) == ["strong retention cloud"] * count


def test_a_doubtful_period_is_only_weak(tmp_path):
    cloud = f"{CLOUD} We keep your data for 14 days. Other data is kept for 2 years."
    assert faults(three(tmp_path, phone=f"{PHONE} {MONTH}", cloud=cloud)) == [
        "weak retention cloud"
    ]


def test_the_sentences_that_remedies_offer_mend_the_chain(tmp_path):
    texts = {"phone": f"{WATCH} {MONTH} {DELETIONS[0]}", "cloud": "We collect your name."}
    report = three(tmp_path, **texts)
    assert len(report.findings) == 4
    for finding in report.findings:
        texts[finding.node] += f" {finding.remedy.options[0].snippet}"
    assert three(tmp_path, **texts).findings == ()
