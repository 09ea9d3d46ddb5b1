import pytest

import policycheck
from policycheck.android.formats.values import Element
from policycheck.android.network_security import read_network_security
from policycheck.android.resources import Resources
from policycheck.cli.main import main
from tests.android.builders import BUILT
from tests.checks.data_safety.forms import ANY, HEADER


@pytest.mark.parametrize("build", ["debug", "release"])
def test_each_flow_has_its_own_scheme_and_the_configuration_counts(build):
    report = policycheck.inspect_app(BUILT / f"postcard-{build}.apk")
    sent = {
        (f.data_type.split(".")[-1], f.host.split(".")[0], f.cleartext)
        for f in report.flows
        if f.host
    }
    assert sent == {
        ("password", "api", False),
        ("phone_number", "api", False),
        ("android_id", "api", True),
        ("precise", "places", True),
        ("phone_number", "legacy", True),
        ("android_id", "closed", False),
        ("android_id", "other", False),
        ("android_id", "192", False),
    }
    assert "/register" in report.sign_up


@pytest.mark.parametrize(
    ("attributes", "oldest", "target", "blocking"),
    [
        ({}, 21, 27, None),
        ({}, 21, 35, "from_android_9"),
        ({}, 28, 35, "always"),
        ({"usesCleartextTraffic": True}, 28, 35, None),
        ({"usesCleartextTraffic": False}, 24, 27, "always"),
    ],
)
def test_what_android_refuses_without_a_configuration(attributes, oldest, target, blocking):
    security = read_network_security(
        Element("application", attributes), Resources([]), oldest, target
    )
    assert security.blocking("acme.com") == blocking


def test_a_form_is_checked_without_a_policy(tmp_path, capsys):
    form = tmp_path / "form.csv"
    form.write_text(f"{HEADER}\n{ANY},,false,REQUIRED,\n")
    assert main(["scan", str(BUILT / "quiet-debug.apk"), "--data-safety", str(form)]) == 0
    assert "against the Data safety form form.csv" in capsys.readouterr().out
    report = policycheck.scan(BUILT / "postcard-debug.apk", data_safety=form)
    checks = {finding.check for finding in report.findings}
    assert checks == {"data-safety-undeclared", "cleartext", "account-deletion"}
    assert "The privacy policy." in report.coverage.not_examined
