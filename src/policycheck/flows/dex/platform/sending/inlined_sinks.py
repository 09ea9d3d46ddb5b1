"""Notices data arriving at a library's code that R8 put in place of the app's call of it."""

from policycheck.catalog.code.endpoints import Sink
from policycheck.catalog.code.libraries import Model
from policycheck.flows.dex.base import AppCode
from policycheck.flows.dex.code.inlined import InlinedCall
from policycheck.flows.dex.platform.keeping.stores import KEYED, Stores
from policycheck.flows.dex.platform.sending.receivers import Receivers
from policycheck.flows.engine import paths
from policycheck.flows.engine.frames import Frame, Place
from policycheck.flows.engine.graph import Hit, Step
from policycheck.flows.engine.operations import Value
from policycheck.flows.engine.paths import Path
from policycheck.flows.engine.steps.summaries import is_serialised


class InlinedSinks(AppCode):
    def __init__(self, stores: Stores, receivers: Receivers) -> None:
        super().__init__(stores.program, stores.cx)
        self._stores, self._receivers = stores, receivers

    def take(self, step: Step, place: Place, path: Path) -> bool:
        """Handle an instruction that may be part of such code. True if the data goes no further."""
        program, inlined, frame = self.program, self.program.inlined, place[0]
        if not inlined or not (call := inlined.at(place)):
            return False
        rules = (r for each in call.frames for r in inlined.rules(each, program.endpoints.sinks))
        for rule in rules:
            if rule.intent or rule.renamed_only or "result" in rule.data:
                continue
            if not rule.store:
                step.hit(_hit(frame, call, rule, call.inputs()))
                return True
            if rule.store in KEYED and (keys := call.keys()):
                self._stores.write(step, _hit(frame, call, rule, keys), path)
                return rule.store != "extra"
        models = inlined.rules(call.frames[0], program.libraries.models)
        if models:
            _convert(step, frame, call, models[0], path)
        elif not path and call.frames[0].name not in program.libraries.neutral_methods:
            for result in call.texts_made():
                step.add(frame, result, ())
        if receiver := self._receivers.of_original(call.frames[0]):
            start = frame, call.ops[0]
            step.hit(Hit(start, receiver.rule, sdk=receiver.sdk, confidence=receiver.confidence))
        return receiver is not None


def _hit(frame: Frame, call: InlinedCall, rule: Sink, address: Value) -> Hit:
    """The call's operands cannot be told apart any more, so its address may be any of several."""
    anywhere = rule.model_copy(update={"address": None if rule.address is None else "this"})
    return Hit((frame, call.ops[0]), anywhere, (frame, call.as_call(address)))


def _convert(step: Step, frame: Frame, call: InlinedCall, model: Model, path: Path) -> None:
    """Carry data through a serialiser or a parser. Other code shows by itself what it does."""
    for move in (move for move in model.moves if move.target == "result"):
        if move.parses and all(field.is_library for field in paths.fields(path)):
            convert = paths.parsed
        elif not move.parses and move.serialises and is_serialised(path):
            convert = paths.serialised
        else:
            continue
        for result in call.results():
            step.add(frame, result, convert(path))
