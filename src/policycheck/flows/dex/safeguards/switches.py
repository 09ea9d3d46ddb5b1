"""Whether an app sets an SDK's switch for children, and whether it can wait for consent."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property, partial

from policycheck.android.sdks.internals import internals
from policycheck.catalog.safeguards import Switches, SwitchRule, any_of
from policycheck.catalog.sdks import SdkRule, Sdks, spellings
from policycheck.flows.dex.own_code import OwnCode, Place
from policycheck.flows.dex.platform.android import Android
from policycheck.flows.dex.platform.switches import SwitchCalls
from policycheck.flows.dex.safeguards.launch import Launch
from policycheck.flows.engine.context import Context
from policycheck.flows.engine.limits import Limits
from policycheck.model.app import Flow, Sdk
from policycheck.model.prose import short


class SdkSwitches:
    def __init__(self, own: OwnCode, limits: Limits) -> None:
        self._own, self._program, self._limits = own, own.program, limits
        self._manifest, catalog = own.program.app.manifest, own.program.catalog
        self._switches, self._known = catalog.view(Switches), catalog.view(Sdks).by_name
        self._is_shown = cache(self._is_shown_by_app)

    def marked(self, sdks: Sequence[Sdk], flows: Sequence[Flow]) -> tuple[Sdk, ...]:
        """Return the running SDKs with `child_directed` and `ungated_start`."""
        rules = [self._known[sdk.name] for sdk in sdks]
        told = [self._is_child_directed(rule) for rule in rules]
        # An ad network passes the setting on to those that it starts through adapters.
        passed = {t for t, rule in zip(told, rules, strict=True) if rule.kind == "advertising"}
        marked = []
        for sdk, rule, is_told in zip(sdks, rules, told, strict=True):
            if rule.kind == "advertising" and not is_told and not self._own.calls_into(rule):
                is_told = True if True in passed else None if None in passed else False
            start = None if self._is_gated(rule) else self._start(rule, flows)
            marked.append(
                sdk.model_copy(update={"child_directed": is_told, "ungated_start": start})
            )
        return tuple(marked)

    def _is_child_directed(self, sdk: SdkRule) -> bool | None:
        rules = self._switches.of(sdk.name, "children")
        if self._is_used(sdk, rules):
            return True
        program = self._program
        if program.mapped or not program.minified:
            return False
        # R8 leaves no trace of an inlined setter, but the vendor's rules may have kept its name.
        calls = [call for rule in rules for call in rule.calls] or sdk.starts.calls
        return False if program.sdks.names.methods(calls) else None

    def _is_gated(self, sdk: SdkRule) -> bool:
        flags = self._manifest.metadata
        is_off = any(flags.get(o.flag, "").lower() == str(o.value).lower() for o in sdk.opt_outs)
        return is_off or self._is_used(sdk, self._switches.of(sdk.name, "consent"))

    def _is_used(self, sdk: SdkRule, rules: Sequence[SwitchRule]) -> bool:
        listed = {title for rule in rules for call in rule.calls for title in spellings(call)}
        others = (title.rpartition(".")[2] for title in self._own.calls_into(sdk) - listed)
        is_named = any_of(pattern for rule in rules for pattern in rule.methods).search
        return any(map(is_named, others)) or any(map(self._is_shown, rules))

    def _is_shown_by_app(self, rule: SwitchRule) -> bool:
        own, program = self._own, self._program
        places = (place for call in rule.calls for place in own.calls_of(call))
        packages = tuple(f"{package}." for package in rule.packages)
        marked = (m for text in rule.markers if program.minified for m in program.holding(text))
        texts = (*own.wording, *own.callees.values()) if rule.words else ()
        return (
            not self._manifest.metadata.keys().isdisjoint(rule.flags)
            or any(rule.given is None or self._given(p) in (None, rule.given) for p in places)
            or any(title.startswith(packages) for title in own.callees.values() if packages)
            or any(program.reachability.methods[method] for method in marked)
            or any(map(any_of(rule.words).search, texts))
        )

    def _given(self, place: Place) -> bool | None:
        """A place that a mapping shows may hold the inlined body, and not the call."""
        if self._program.mapped:
            return None
        calls, found = self._constants, list[bool | None]()
        site = self._program.function(place[0]), place[1]
        cause = calls.cx.work.collect(found, lambda: [calls.given(site)])
        return None if cause else found[0]

    @cached_property
    def _constants(self) -> SwitchCalls:
        return SwitchCalls(self._program, Context(partial(Android, self._program), self._limits))

    @cached_property
    def _launch(self) -> Launch:
        return Launch(self._program)

    def _start(self, sdk: SdkRule, flows: Iterable[Flow]) -> str | None:
        """How an SDK starts at every launch, if it does."""
        if self._starts_itself(sdk):
            return "it starts with the app, through the manifest"
        title = self._program.index.method_title
        for call in sdk.starts.calls:
            for method, offset in self._own.calls_of(call):
                if self._launch.runs(method, offset):
                    return f"{short(title(method))} calls {short(call)} at every launch"
        renamed = (f.source for f in flows if f.evidence == "sdk" and f.recipient == sdk.name)
        for site in filter(None, renamed) if not self._program.mapped else ():
            methods = (m for m in self._launch.methods if title(m) == site.method)
            if any(self._launch.runs(method, site.offset) for method in methods):
                return f"{short(site.method)} starts it at every launch"
        return None

    def _starts_itself(self, sdk: SdkRule) -> bool:
        """An app that takes the SDK's provider out of the manifest starts the SDK when it likes."""
        program = self._program
        declared = {c.name for c in self._manifest.components if c.enabled}
        needs = (each.self_start for each in internals(program.catalog) if sdk.name in each.sdks)
        providers = {need.provider for need in needs if need and need.provider}
        return (
            not any(rule.waits_for_call for rule in self._switches.of(sdk.name, "consent"))
            and not (declared | self._manifest.metadata.keys()).isdisjoint(sdk.starts.manifest)
            and not any(map(program.sdks.names.holds, providers - declared))
        )
