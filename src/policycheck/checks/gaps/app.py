"""An app's gaps, as far as they can be judged without a policy."""

from policycheck.catalog import Catalog
from policycheck.catalog.code.gaps import gap_rules
from policycheck.catalog.code.naming import UNLABELLED
from policycheck.catalog.hosts import HostNames
from policycheck.catalog.ontology import within
from policycheck.model.app import INTERNET, AppReport, Flow
from policycheck.model.base import Gap

_WAYS_OUT = (INTERNET, "android.permission.SEND_SMS", "android.permission.BLUETOOTH")
"""Each stands for the permissions that begin with it."""
_ACCEPT = "Find out what that part sends, and accept the gap."


def settled(app: AppReport, catalog: Catalog) -> AppReport:
    """Give each gap a remedy, set the harmless ones aside, and mark the flows that they touch."""
    rules, confined = catalog.view(gap_rules), not _has_way_out(app)
    gaps: list[Gap] = []
    harmless: list[Gap] = []
    untyped = None
    for gap in app.gaps:
        rule = rules.get(gap.kind)
        if gap.cause == UNLABELLED:
            untyped = gap
        elif confined and rule and rule.needs_way_out:
            harmless.append(gap)
        else:
            remedy = gap.remedy or (rule.remedy if rule else _ACCEPT)
            gaps.append(gap.model_copy(update={"remedy": remedy}))
    hosts = catalog.view(HostNames)
    titles = hosts.of_label(app.label or "")
    flows = tuple(
        flow.model_copy(
            update={
                "lost": flow.lost or (not flow.leaves and any(_loses(x, flow) for x in gaps)),
                "unverified": flow.unverified and not hosts.bears(flow.host or "", titles),
            }
        )
        for flow in app.flows
    )
    sorted_gaps = {"gaps": tuple(gaps), "harmless_gaps": tuple(harmless), "untyped_text": untyped}
    return app.model_copy(update={"flows": flows, **sorted_gaps})


def _has_way_out(app: AppReport) -> bool:
    """Handing data to another app or a watch needs no permission, so it counts where it is seen."""
    return any(name.startswith(_WAYS_OUT) for name in app.permissions) or any(
        flow.channel in ("other_app", "bluetooth") and flow.handover != "user" for flow in app.flows
    )


def _loses(gap: Gap, flow: Flow) -> bool:
    """Data of unknown type may be any."""
    lost = gap.data_type or flow.data_type
    is_loss = gap.kind == "lost" or (gap.kind == "web" and gap.cause == "bridge")
    return is_loss and (within(lost, flow.data_type) or within(flow.data_type, lost))
