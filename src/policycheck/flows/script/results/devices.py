"""Says what a Bluetooth device sends, by the UUIDs that the call names."""

from policycheck.catalog.code.devices import Devices, full_uuid
from policycheck.flows.script.solver.context import Context


def name_readings(cx: Context, devices: Devices) -> None:
    for data in (each for each in cx.data if each.typed_by):
        uuids = [full_uuid(text) for cell in data.typed_by for text in cell.strings()]
        tables = devices.characteristics, devices.services
        known = [table[uuid] for table in tables for uuid in uuids if uuid and uuid in table]
        data.data_type = known[0] if known else data.data_type
