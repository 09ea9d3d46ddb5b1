import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from policycheck import InputError
from policycheck.catalog import load_catalog
from policycheck.catalog.data_safety import PlayForm
from policycheck.catalog.ontology import Ontology
from policycheck.catalog.sdks import Sdks
from policycheck.checks.data_safety import draft_form, read_form, undeclared
from policycheck.checks.scan.case import Case
from policycheck.checks.scan.disclosures import disclosures
from policycheck.policy.report import PolicyReport
from tests.checks.builders import ADMOB, app, flow, sdk_flow
from tests.checks.data_safety.forms import (
    ANY,
    APPROX,
    DEVICE_ID,
    FITNESS,
    HEADER,
    PRECISE,
    answers,
    form,
    ticks,
    usage,
)

CATALOG = load_catalog()
OLD_QUESTION = ("PSL_DATA_COLLECTION_USER_REQUEST_DELETE", "")


@pytest.fixture(scope="module")
def draft(tmp_path_factory):
    def draft(report, existing=None):
        path = tmp_path_factory.getbasetemp() / "draft.csv"
        path.write_text(draft_form(report, existing, CATALOG), encoding="utf-8")
        return read_form(path)

    return draft


def test_a_quiet_app_gets_the_whole_form_left_open(draft):
    assert draft_form(app(), None, CATALOG).startswith(f"{HEADER}\n")
    assert len(draft(app()).rows) == 782
    assert answers(draft(app())) == {}


def test_only_what_the_code_shows_is_ticked(draft):
    report = app(flow(), flow("device.wifi_network"), flow("content.contacts", channel="log"))
    assert answers(draft(report)) == {(ANY, ""): "true"} | ticks(PRECISE, "collected")


def test_an_ad_network_adds_sharing_purposes_and_derived_location(draft):
    ticked = answers(draft(app(sdk_flow(), sdks=(ADMOB,)))).keys()
    for row in (DEVICE_ID, APPROX):
        assert ticks(row, "collected", "shared").keys() <= ticked
        assert (usage(row, "DATA_USAGE_SHARING_PURPOSE"), "PSL_ADVERTISING") in ticked


def test_existing_answers_stay_and_a_false_no_is_corrected(draft):
    kept = ticks(FITNESS, "collected") | {("PSL_DATA_DELETION_URL", ""): 'https://a.io/?a,"b"'}
    result = draft(app(flow("health.weight")), form(kept, collects="false"))
    assert answers(result) == kept | {(ANY, ""): "true"}


def test_an_old_export_stays_an_old_form(draft):
    result = draft(app(flow()), form({OLD_QUESTION: "true"}))
    assert result.rows[OLD_QUESTION].value == "true"
    assert ("PSL_ACCOUNT_DELETION_URL", "") not in result.rows
    assert result.rows[PRECISE].value == "true"


TYPES = st.sampled_from(list(CATALOG.view(Ontology).types))
FLOWS = st.builds(
    flow, TYPES, channel=st.sampled_from(["network", "sms", "bluetooth", "other_app"])
) | st.builds(sdk_flow, TYPES, st.sampled_from(list(CATALOG.view(Sdks).by_name)))


@settings(derandomize=True, max_examples=40, deadline=None)
@given(flows=st.lists(FLOWS, max_size=8))
def test_a_draft_passes_the_check_and_drafting_again_changes_nothing(draft, flows):
    case = Case(app(*flows), PolicyReport(), CATALOG)
    first = draft(case.app)
    assert {f.severity for f in undeclared.find(case, disclosures(case), first)} <= {"note"}
    again = draft(case.app, first)
    assert answers(again) == answers(first)


def test_a_users_mapping_must_name_a_row_of_the_form(tmp_path):
    (tmp_path / "data_safety").mkdir()
    (tmp_path / "data_safety/mapping.yaml").write_text("- {data: home, rows: [PSL_HOME]}")
    with pytest.raises(InputError, match=r"mapping.yaml: entry 1 \(home\): .*PSL_HOME"):
        load_catalog([tmp_path]).view(PlayForm)
