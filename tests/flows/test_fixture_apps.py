"""Every build of every fixture app gives the flows that were written down from its source."""

from functools import cache

import pytest

from benchmarks.fixture_flows import builds, expected_triples, leaving
from policycheck.catalog.code.devices import UNTYPED
from policycheck.checks.scan.case import receiver

BUILDS = {build.name: build for build in builds()}
FIELDS = ("data_type", "channel", "party", "recipient", "handover", "unverified", "host")
MAPPED = [build.app for build in BUILDS.values() if build.kind == "mapped"]


@cache
def report_of(build):
    return BUILDS[build].read()


def matches(flow, entry, fields):
    return all(getattr(flow, name) == entry[name] for name in fields if name in entry)


def entries(table, kinds=("debug", "release", "mapped")):
    return [
        pytest.param(name, entry, id=f"{name}-{entry.get('data_type', UNTYPED)}-{number}")
        for name, build in BUILDS.items()
        for number, entry in enumerate(build.expected.get(table, ()))
        if build.kind in kinds and not (build.kind == "release" and entry.get("needs_mapping"))
    ]


@pytest.mark.parametrize(("build", "entry"), entries("flows"))
def test_a_true_flow_is_found(build, entry):
    # Without a mapping, a renamed library may hide the host.
    fields = FIELDS[:5] if BUILDS[build].kind == "release" else FIELDS
    assert any(matches(flow, entry, fields) for flow in leaving(report_of(build))), entry["why"]


@pytest.mark.parametrize(("build", "entry"), entries("absent"))
def test_a_near_miss_is_no_flow(build, entry):
    fields = ("data_type", "channel", "host")
    assert not [f for f in leaving(report_of(build)) if matches(f, entry, fields)], entry["why"]


@pytest.mark.parametrize("build", BUILDS)
def test_nothing_else_leaves(build):
    report = report_of(build)
    # What a running SDK collects by itself may also be traced, where R8 moved its code.
    is_guessed = BUILDS[build].kind == "release"
    by_sdks = {(f.data_type, f.recipient) for f in report.flows if f.evidence == "sdk"}
    found = {
        (flow.data_type, flow.channel, flow.party)
        for flow in leaving(report)
        if flow.data_type != UNTYPED
        if not (is_guessed and (flow.data_type, flow.recipient) in by_sdks)
    }
    assert found <= expected_triples(BUILDS[build].expected)


@pytest.mark.parametrize("build", BUILDS)
def test_the_gaps_are_those_of_the_source(build):
    expected = BUILDS[build].expected
    wanted = {(gap["kind"], gap.get("data_type")) for gap in expected.get("gaps", ())}
    found = {(gap.kind, gap.data_type) for gap in report_of(build).gaps}
    if BUILDS[build].kind == "release":
        # Data whose way out only a mapping shows may be reported as lost.
        hidden = [flow for flow in expected.get("flows", ()) if flow.get("needs_mapping")]
        hidden += (each for each in expected.get("absent", ()) if each.get("lost_without_mapping"))
        found -= {("lost", flow["data_type"]) for flow in hidden}
    assert found == wanted


@pytest.mark.parametrize("name", ["backup", "fleet", "homehub", "puzzle", "watch", "wellness"])
def test_a_flow_that_only_a_mapping_shows_is_a_gap_without_it(name):
    report, expected = report_of(f"{name}-release"), BUILDS[f"{name}-release"].expected
    hidden = {flow["data_type"] for flow in expected["flows"] if flow.get("needs_mapping")}
    assert hidden
    assert hidden <= {gap.data_type for gap in report.gaps}


@pytest.mark.parametrize(("build", "entry"), entries("untyped", ("debug", "mapped")))
def test_untyped_device_data_is_reported_with_its_inlet(build, entry):
    flows = [flow for flow in leaving(report_of(build)) if flow.data_type == UNTYPED]
    assert {(f.inlet.address, f.channel, f.host) for f in flows} == {
        (entry["inlet"], entry["channel"], entry["host"])
    }


@pytest.mark.parametrize("app", MAPPED)
def test_a_mapping_gives_the_debug_builds_finding_ids(app):
    def ids(report):
        return {(f.data_type, receiver(f.party, f.recipient)) for f in report.flows if f.leaves}

    debug, mapped = report_of(f"{app}-debug"), report_of(f"{app}-mapped")
    assert ids(mapped) == ids(debug)
    assert [sdk.name for sdk in mapped.sdks] == [sdk.name for sdk in debug.sdks]
