"""Adds an app's hosts and safeguards to its report."""

from collections.abc import Iterable

from policycheck.flows.dex.own_code import OwnCode
from policycheck.flows.dex.safeguards.accounts import sign_up
from policycheck.flows.dex.safeguards.hosts import hosts, with_cleartext
from policycheck.flows.dex.safeguards.switches import SdkSwitches
from policycheck.flows.engine.limits import Limits
from policycheck.model.app import AppReport


def with_safeguards(
    report: AppReport, own: OwnCode, limits: Limits, named: Iterable[str] = ()
) -> AppReport:
    """`named` are URLs in code other than DEX."""
    manifest = own.program.app.manifest
    flows = tuple(with_cleartext(flow, manifest.network_security) for flow in report.flows)
    guards = {c.permission for c in manifest.components if c.kind == "service" and c.permission}
    return report.model_copy(
        update={
            "flows": flows,
            "hosts": tuple(hosts(own, flows, named)),
            "sdks": SdkSwitches(own, limits).marked(report.sdks, flows),
            "sign_up": sign_up(own, flows),
            "service_permissions": tuple(sorted(guards)),
        }
    )
