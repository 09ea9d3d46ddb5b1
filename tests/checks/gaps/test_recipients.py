"""SDKs and hosts of which too little is known."""

import pytest

from policycheck.catalog import load_catalog
from policycheck.catalog.recipients import Owner, recipient_of
from policycheck.checks.compare import compare
from policycheck.model.app import Sdk
from policycheck.model.traffic import Contact, TrafficReport
from tests.checks.builders import ADMOB, flow, policy, scan
from tests.checks.gaps.makers import COLLECTS, NEVER_SHARES, NOTHING, TEADS, ids, read

HOST = "in.geobroker.io"
TO_BROKER = flow(host=HOST, recipient=HOST, unverified=True)
NIELSEN = Sdk(name="Nielsen", company="Nielsen", kind="analytics", running=True, evidence="")
PUSH = Sdk(name="JPush", company="Aurora", kind="push", running=True, evidence="")


@pytest.mark.parametrize(
    ("sdk", "text", "gaps"),
    [
        (TEADS, NOTHING, ["sdk:teads"]),
        (TEADS, "We do not use Teads.", ["sdk:teads"]),
        (TEADS, "We never share data with advertising partners.", ["sdk:teads"]),
        (TEADS, "We share your IP address with analytics providers.", ["sdk:teads"]),
        (TEADS, "We share your IP address with service providers.", ["sdk:teads"]),
        (TEADS, "We share your IP address with Google AdMob.", ["sdk:teads"]),
        (TEADS, "We share your IP address with Teads.", []),
        (TEADS, "We collect your name.\n\nThe app includes:\n\n- Teads\n- Sentry", []),
        (TEADS, "We share your IP address with advertising partners.", []),
        (NIELSEN, NOTHING, ["sdk:nielsen"]),
        (NIELSEN, "We share your IP address with service providers.", []),
        (ADMOB, NOTHING, []),
        (PUSH, NOTHING, []),
    ],
)
def test_an_undocumented_tracker_is_a_gap_until_the_policy_mentions_it(sdk, text, gaps):
    assert ids(scan(read(sdks=(sdk,)), text)) == gaps


def test_an_sdk_that_nothing_starts_is_no_gap():
    assert scan(read(dormant_sdks=(TEADS,)), NOTHING).exit_status == 0


def test_coverage_does_not_claim_an_undocumented_collection():
    coverage = scan(read(sdks=(TEADS, ADMOB))).coverage
    assert "1 known SDK that" in " ".join(coverage.examined)
    assert "The undocumented collection of Teads." in coverage.not_examined


@pytest.mark.parametrize(
    ("sent", "text", "gaps"),
    [
        (TO_BROKER, NEVER_SHARES, [f"recipient:location.precise:{HOST}"]),
        (flow(), NEVER_SHARES, ["recipient:location.precise:unknown"]),
        (flow(host="api.acme.com"), NEVER_SHARES, []),
        (flow(channel="sms"), NEVER_SHARES, []),
        (flow(host="192.168.1.2", handover="own_device"), NEVER_SHARES, []),
        (TO_BROKER, COLLECTS, []),
        (TO_BROKER, f"{COLLECTS} We do not sell your location.", []),
        (TO_BROKER, f"{COLLECTS} We never share your email address.", []),
        (TO_BROKER, NOTHING, []),
    ],
)
def test_a_doubtful_host_is_a_gap_where_the_policy_denies_sharing(sent, text, gaps):
    assert ids(scan(read(sent), text)) == gaps


@pytest.mark.parametrize(("seen", "status"), [("location.precise", 0), ("personal.name", 3)])
def test_a_recording_of_the_data_settles_an_unknown_host(seen, status):
    flows = (flow(seen, evidence="observed", host="api.acme.com"),)
    traffic = TrafficReport(file="a.har", sha256="", format="har", flows=flows)
    text = f"We collect your name. {NEVER_SHARES}"
    assert scan(read(flow()), text, traffic=traffic).exit_status == status


@pytest.mark.parametrize(
    ("package", "host", "own"),
    [
        ("com.acme.scale", "api.acme.co.uk", True),
        ("com.acme.scale", "getacme.io", True),
        ("com.acmehealth.app", "acme.io", True),
        ("com.acme.weather", "acme-weather.net", True),
        ("io.github.kim.sunrise", "sunrise-api.onrender.com", True),
        ("com.acme.scale", "acme-production.up.railway.app", True),
        ("com.acme.scale", "us-central1-acme-4f2.cloudfunctions.net", True),
        ("com.acme.scale", "acme.s3.eu-west-1.amazonaws.com", True),
        ("com.acme.scale", "nas.internal", True),
        ("com.acme.scale", "acme.geobroker.io", False),
        ("com.acme.scale", "geobroker.herokuapp.com", False),
        ("com.acme.location", "ingest.location-broker.com", False),
        ("com.acme.weather", "weatherstack.com", False),
        ("com.acme.datalogger", "data.com", False),
        ("io.github.kim.sunrise", "api.github.com", False),
    ],
)
def test_a_package_names_its_own_hosts(package, host, own):
    assert recipient_of(host, Owner(package), load_catalog()).unverified != own


@pytest.mark.parametrize(
    ("label", "own"),
    [("Geo Broker", True), ("GeoBroker: Find It", True), ("Geo", False), ("Stock Broker", False)],
)
def test_a_label_names_its_own_hosts(label, own):
    assert read(TO_BROKER, label=label).flows[0].unverified != own


@pytest.mark.parametrize(
    ("sentence", "own"),
    [
        ("Contact us at privacy@geobroker.io.", True),
        ("Email: privacy@mail.geobroker.io", True),
        ("Our website is https://www.geobroker.io/about.", True),
        ("Contact us at privacy@acme.com.", False),
        ("To leave our partner's panel, write to them at privacy@geobroker.io.", False),
        ("See https://geobroker.io/privacy for more.", False),
    ],
)
def test_a_policy_names_its_own_hosts(sentence, own):
    report = scan(read(TO_BROKER), f"{NEVER_SHARES}\n\n{sentence}")
    noted = any(finding.check == "recipient-unverified" for finding in report.findings)
    assert (report.exit_status, noted) == ((0, False) if own else (3, True))


@pytest.mark.parametrize(
    ("address", "host", "own"),
    [
        ("https://legal.geobroker.io/privacy", HOST, True),
        ("https://kim.github.io/privacy", "kim.github.io", True),
        ("https://kim.github.io/privacy", "lee.github.io", False),
        ("https://github.com/kim/app/PRIVACY.md", "api.github.com", False),
    ],
)
def test_a_policy_is_published_on_its_authors_site(address, host, own):
    text = policy(NEVER_SHARES)
    sources = (text.sources[0].model_copy(update={"location": address}),)
    traffic = TrafficReport(
        file="a.har",
        sha256="",
        format="har",
        flows=(flow(evidence="observed", host=host, unverified=True),),
        contacts=(Contact(host=host, unverified=True),),
    )
    published = text.model_copy(update={"sources": sources})
    report = compare(read(), published, load_catalog(), traffic=traffic)
    assert (not report.gaps, not report.traffic.contacts[0].unverified) == (own, own)
