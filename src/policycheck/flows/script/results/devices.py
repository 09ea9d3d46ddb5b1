"""Says what a Bluetooth device or a file picker gives, by what the call asks it for."""

from policycheck.catalog.code.devices import Devices, full_uuid
from policycheck.catalog.code.entries import Entries
from policycheck.flows.script.results.fields import FILES, picked
from policycheck.flows.script.solver.state.context import Context
from policycheck.flows.script.solver.state.values import HOLE, External


def name_readings(cx: Context, devices: Devices) -> None:
    for data in (each for each in cx.data if each.typed_by):
        uuids = [full_uuid(text) for cell in data.typed_by for text in cell.strings()]
        tables = devices.characteristics, devices.services
        known = [table[uuid] for table in tables for uuid in uuids if uuid and uuid in table]
        data.data_type = known[0] if known else data.data_type
        if data.data_type == FILES:
            # A package may have a constant for each kind, as `types.audio`.
            values = (value for cell in data.typed_by for value in cell.order)
            kinds = [
                x.path[-1].rstrip("s") + "/" if isinstance(x, External) and x.path else x
                for x in values
            ]
            texts = (each for each in kinds if isinstance(each, str) and each != HOLE)
            types = {picked(each, cx.catalog.view(Entries)) for each in texts}
            data.data_type = types.pop() if len(types) == 1 else FILES
