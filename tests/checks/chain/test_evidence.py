"""Links that code and traffic show, with stand-ins for what the app reader finds."""

import json

import pytest

from policycheck.api import readers
from policycheck.checks.chain.links import meets
from policycheck.model.app import AppReport, Endpoint
from policycheck.model.base import Gap
from policycheck.report.content.chain import sender_verdict
from tests.checks.builders import flow, sdk_flow
from tests.checks.chain.makers import CLOUD, HEART, PHONE, WATCH, check, faults

PATH = Endpoint(kind="wear", address="/samples")
DELETES = "We delete your data when you ask."
TO_PHONE = {"channel": "bluetooth", "handover": "own_device", "outlet": PATH}
TO_CLOUD = {"host": "in.cardiocloud.example", "unverified": True}
STORED = {"channel": "storage", "store": "database:samples"}


@pytest.fixture
def app(tmp_path, monkeypatch):
    """Make an app with flows of its own, that does each of `onward` with what it receives."""
    apps = {}

    def read_app(path, config, catalog, progress, received=()):
        own, onward, fields = apps[path.name]
        inlets = fields.get("inlets", ())
        arriving = [(i, t) for at, t in received for i in inlets if at in (None, i)]
        arriving += [(inlet, "device_data") for inlet in inlets]
        passed = [flow(t, inlet=inlet, **way) for inlet, t in arriving for way in onward]
        return AppReport(package="com.acme", file=path.name, flows=(*own, *passed), **fields)

    def make(*own, onward=(), **fields):
        name = f"app{len(apps)}.apk"
        apps[name] = own, onward, fields
        (tmp_path / name).touch()
        return {"app": name}

    monkeypatch.setattr(readers, "read_app", read_app)
    return make


def nodes(app, *onward, watch=WATCH, phone=PHONE, cloud=CLOUD, own=(), **fields):
    return {
        "watch": ("Acme", watch, app(flow(HEART, **TO_PHONE))),
        "phone": ("Acme", phone, app(*own, onward=onward, inlets=[PATH], **fields)),
        "cloud": ("CardioCloud", cloud),
    }


def hops(report):
    return [(hop.sender, hop.receiver, hop.data_type) for hop in report.hops]


@pytest.mark.parametrize(
    ("kind", "outlet", "inlet", "expected"),
    [
        ("intent", "com.acme.READING", "com.acme.READING", True),
        ("intent", "com.acme.READING", "com.acme.OTHER", False),
        ("intent", "android.intent.action.SEND", "android.intent.action.SEND", False),
        ("provider", "com.acme.data", "com.acme.data", True),
        ("mqtt", "home/plug/power", "home/+/power", True),
        ("mqtt", "home/+/power", "home/plug/#", True),
        ("mqtt", "home/plug/power", "home/+", False),
        ("wear", "/samples/heart", "/samples", True),
        ("wear", "/samples2", "/samples", False),
    ],
)
def test_where_a_sink_meets_a_source(kind, outlet, inlet, expected):
    assert (
        meets(Endpoint(kind=kind, address=outlet), Endpoint(kind=kind, address=inlet)) is expected
    )


def test_links_are_inferred_and_received_data_is_typed_by_its_sender(tmp_path, app):
    report = check(tmp_path, nodes(app, TO_CLOUD))
    assert hops(report) == [("watch", "phone", HEART), ("phone", "cloud", HEART)]
    assert report.hops[0].addresses == (PATH,)
    assert (report.exit_status, report.findings) == (0, ())
    assert [node.code_read for node in report.nodes] == [True, True, False]


def test_a_link_without_data_takes_the_flows_that_can_only_be_for_it(tmp_path, app):
    chain = nodes(app, {"host": "api.elsewhere.example", "unverified": True}, phone=WATCH)
    report = check(tmp_path, chain, [("phone", "cloud")])
    assert faults(report) == ["strong disclosure phone"]
    assert report.findings[0].path == ("watch", "phone", "cloud")


def test_a_link_that_nothing_fills_is_a_gap_until_it_is_accepted(tmp_path, app):
    ways = ({"host": f"{name}.example", "unverified": True} for name in ("one", "two"))
    chain = nodes(app, *ways)
    report = check(tmp_path, chain, [("phone", "cloud")])
    assert (report.exit_status, report.gaps[0].kind) == (3, "link-data-unknown")
    accept = '[[accept]]\ngap = "link-data-unknown"\nreason = "Checked by hand."'
    assert check(tmp_path, chain, [("phone", "cloud")], accept).exit_status == 0


def test_listed_hosts_tell_which_node_a_flow_goes_to(tmp_path, app):
    chain = nodes(app, {"host": "eu.ingest.example", "unverified": True})
    assert check(tmp_path, chain).gaps[0].kind == "node-unlinked"
    chain["cloud"] += ({"hosts": ["ingest.example"]},)
    assert hops(check(tmp_path, chain))[-1] == ("phone", "cloud", HEART)


def test_evidence_counts_beside_declared_data(tmp_path, app):
    chain = nodes(app, TO_CLOUD, own=[flow("location.precise", **TO_CLOUD)])
    report = check(tmp_path, chain, [("phone", "cloud", HEART)])
    assert faults(report) == ["strong disclosure cloud", "strong disclosure phone"]
    assert {finding.data_type for finding in report.findings} == {"location.precise"}


def test_passing_received_data_to_an_sdk_breaks_a_promise(tmp_path, app):
    to_ads = {"party": "third", "recipient": "Google AdMob", "recipient_kind": "advertising"}
    watch = f"{WATCH} We never share health data with advertisers."
    phone = f"{PHONE} We share health data with advertisers."
    report = check(tmp_path, nodes(app, TO_CLOUD, to_ads, watch=watch, phone=phone))
    assert faults(report) == ["strong promise phone"]
    assert report.findings[0].path == ("watch", "phone", "Google AdMob")


def test_an_apps_own_reading_is_not_bound_by_the_promise(tmp_path, app):
    watch = f"{WATCH} We never share health data."
    assert faults(check(tmp_path, nodes(app, watch=watch, own=[flow(HEART, **TO_CLOUD)]))) == []


def test_an_undisclosed_sdk_fails_the_chain(tmp_path, app):
    report = check(tmp_path, nodes(app, TO_CLOUD, own=[sdk_flow()]))
    assert faults(report) == ["strong disclosure phone"]


def test_data_that_stays_on_the_users_devices_gives_notes(tmp_path, app):
    chain = nodes(app, watch="We collect your name.", phone="We collect your name.")
    del chain["cloud"]
    report = check(tmp_path, chain)
    assert [finding.severity for finding in report.findings] == ["note", "note"]
    chain = nodes(app, TO_CLOUD, watch="We collect your name.")
    assert faults(check(tmp_path, chain)) == ["strong disclosure watch"]


@pytest.mark.parametrize(
    ("erased", "expected"),
    [
        ([], ["strong deletion phone"]),
        (["preferences", "file:*", "database:other"], ["strong deletion phone"]),
        (["database:samples"], []),
        (["database:*"], []),
        (["*"], []),
    ],
)
def test_the_code_must_be_able_to_delete_the_store(tmp_path, app, erased, expected):
    texts = {"watch": f"{WATCH} {DELETES}", "phone": f"{WATCH} {DELETES}"}
    chain = nodes(app, STORED, erased_stores=erased, **texts)
    del chain["cloud"]
    assert faults(check(tmp_path, chain)) == expected


def test_an_app_that_stores_nothing_needs_no_promise(tmp_path, app):
    chain = nodes(app, TO_CLOUD, watch=f"{WATCH} {DELETES}", cloud=f"{CLOUD} {DELETES}")
    assert check(tmp_path, chain).findings == ()


def test_an_app_that_was_not_read_whole_never_passes(tmp_path, app):
    report = check(tmp_path, nodes(app, TO_CLOUD, gaps=[Gap(kind="flutter", message="Dart.")]))
    assert (report.exit_status, report.gaps[0].message) == (3, "phone: Dart.")


def test_data_goes_round_a_cycle_of_apps(tmp_path, app):
    at = [Endpoint(kind="intent", address=f"com.acme.TO_{n}") for n in range(3)]
    ways = [{"channel": "other_app", "outlet": at[(n + 1) % 3]} for n in range(3)]
    own = [[flow(HEART, **ways[0])], [], [flow("health.weight", **ways[2])]]
    chain = {
        f"n{n}": ("Acme", "We collect health data.", app(*own[n], onward=[ways[n]], inlets=[at[n]]))
        for n in range(3)
    }
    report = check(tmp_path, chain)
    assert len(set(hops(report))) == 6
    assert report.findings == ()


def test_recorded_traffic_stands_in_for_a_devices_code(tmp_path):
    request = {
        "method": "POST",
        "url": "https://in.cardiocloud.example/v1",
        "headers": [],
        "postData": {"mimeType": "application/json", "text": '{"heart_rate": 72}'},
    }
    (tmp_path / "band.har").write_text(json.dumps({"log": {"entries": [{"request": request}]}}))
    chain = {"band": ("Acme", WATCH, {"traffic": "band.har"}), "cloud": ("CardioCloud", CLOUD)}
    report = check(tmp_path, chain, [("band", "cloud")])
    assert faults(report) == ["strong disclosure band"]
    assert report.findings[0].evidence.flows[0].evidence == "observed"
    assert "recorded traffic" in report.gaps[0].message


@pytest.mark.parametrize(
    ("data_type", "phone", "gaps"),
    [
        ("personal.name", PHONE, ["lost:personal.name"]),
        # The node's partner may be the one that gets it.
        ("personal.name", f"{PHONE} We collect your name.", ["lost:personal.name"]),
        (HEART, PHONE, []),
    ],
)
def test_lost_data_is_a_gap_where_sending_it_would_fail(tmp_path, app, data_type, phone, gaps):
    lost = Gap(kind="lost", message="Unread.", data_type=data_type, remedy="Review it.")
    report = check(tmp_path, nodes(app, TO_CLOUD, phone=phone, gaps=(lost,)))
    found = [gap for gap in report.gaps if not gap.accepted]
    assert [gap.id for gap in found] == gaps
    assert all((gap.message, gap.remedy) == ("phone: Unread.", "Review it.") for gap in found)


@pytest.mark.parametrize(("host", "status"), [("in.geobroker.io", 3), ("api.acme.io", 0)])
def test_a_host_outside_the_chain_may_break_a_denial(tmp_path, app, host, status):
    own = [flow("personal.name", host=host, unverified=True)]
    phone = f"{PHONE} We collect your name. We never share your name."
    report = check(tmp_path, nodes(app, TO_CLOUD, phone=phone, own=own))
    [hop] = [hop for hop in report.hops if hop.outside]
    shown = "unverified" if status else "clear"
    assert (report.exit_status, sender_verdict(hop)) == (status, shown)
