"""Runs a few lines of Dart. A comment names the data that must be sent from its line."""

from textwrap import dedent

from policycheck.catalog import load_catalog
from policycheck.catalog.code.devices import Devices
from policycheck.flows.script.dart.inputs.sources import File, Sources
from policycheck.flows.script.dart.program.modules import Modules
from policycheck.flows.script.solver.state.context import ScriptLimits
from policycheck.flows.script.tracing import trace

LIMITS = ScriptLimits()
# Stands on the first line, so that the others keep their numbers.
_START = (
    "import 'package:http/http.dart' as http; import 'package:geolocator/geolocator.dart' as geo;"
    " import 'package:image_picker/image_picker.dart' as picker; {imports}"
    " here() => geo.Geolocator.getCurrentPosition(); photo() => picker.ImagePicker().pickImage();"
    " const url = 'https://api.acme.io/v1';"
)


def run(text, packages="", catalog=None, limits=LIMITS, **others):
    """`others` are further files, by name. `here()` and `photo()` are sources."""
    imports = " ".join(
        f"import '{name}';" if "." in name else f"import 'package:{name}/{name}.dart';"
        for name in packages.split()
    )
    texts = {"main": _START.format(imports=imports) + dedent(text), **others}
    files = {
        f"package:app/{name}.dart": File(f"lib/{name}.dart", each.encode())
        for name, each in texts.items()
    }
    catalog = catalog or load_catalog()
    program = Modules(Sources("app", files), catalog, catalog.view(Devices)).program()
    return trace(program, catalog, limits=limits)


def check(text, packages="", **others):
    result = run(text, packages, **others)
    assert not (result.unread or [gap for gap in result.gaps if gap.cause != "unlabelled"]), result
    expected = {
        (number, name)
        for number, line in enumerate(text.split("\n"), 1)
        for name in line.partition("  // ")[2].split()
    }
    sent = [flow for flow in result.flows if flow.leaves]
    found = {(flow.sink.line, flow.data_type.rpartition(".")[2]) for flow in sent}
    assert found == expected, f"missed {expected - found}, false {found - expected}"
    return result
