"""Builds an app of a few SDK stand-ins, and reads it."""

import policycheck
from tests.android.builders import LAUNCHER, apk
from tests.android.dex_writer import write_dex

NETWORK = "java.net.URL.openConnection"
AD_ID = "identifier.device.advertising_id"
AD_PERMISSION = "com.google.android.gms.permission.AD_ID"
MAIN = "org.example.quiet.MainActivity"


def stand_ins(*calls):
    """Classes whose static methods have these names, and send something."""
    classes = {}
    for owner, _, name in (call.rpartition(".") for call in calls):
        classes.setdefault(owner, {})[f"static {name}"] = [NETWORK]
    return classes


def inspect(folder, *calls, classes=None, flags=None, permissions=(AD_PERMISSION,), target=34):
    """Read an app whose start screen makes the calls, which start an SDK."""
    code = {MAIN: {"<init>": list(calls)}} | stand_ins(*calls) | (classes or {})
    names = ("android.permission.INTERNET", *permissions)
    root = "".join(f"<uses-permission name='{name}'/>" for name in names)
    root += f"<uses-sdk targetSdkVersion='{target}'/>"
    entries = (f"<meta-data name='{k}' value='{v}'/>" for k, v in (flags or {}).items())
    path = folder / f"app{len(list(folder.iterdir()))}.apk"
    application = LAUNCHER + "".join(entries)
    path.write_bytes(apk({"classes.dex": write_dex(code)}, application=application, root=root))
    report = policycheck.inspect_app(path)
    assert report.sdks
    return report


def collected(report):
    return {flow.data_type: flow.confidence for flow in report.flows if flow.evidence == "sdk"}
