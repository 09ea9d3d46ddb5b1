"""Words the gaps for web pages and loaded code."""

from collections.abc import Callable, Iterable, Iterator

from policycheck.catalog.code.devices import UNTYPED
from policycheck.catalog.ontology import Ontology
from policycheck.flows.arrivals import Arrival
from policycheck.flows.dex.platform.reflection import Reflection
from policycheck.flows.dex.sites import Sites
from policycheck.flows.dex.unread.base import Search
from policycheck.flows.dex.unread.bridges import Bridges
from policycheck.flows.dex.unread.grants import Grants
from policycheck.flows.dex.unread.loading import Loading
from policycheck.flows.dex.unread.natives import Natives
from policycheck.flows.dex.unread.screens import MainScreen
from policycheck.flows.dex.unread.views import WebViews
from policycheck.flows.engine.frames import Place
from policycheck.flows.gaps import lost
from policycheck.flows.readings import Unread
from policycheck.model.base import Gap

_REMEDY = (
    "Disclose the data in the policy if the pages send it. If their scripts or a recording given "
    "with --traffic show that they do not, accept the gap."
)


class UnreadFinder(Search):
    def __init__(self, reflection: Reflection, sites: Sites) -> None:
        super().__init__(reflection.program, reflection.cx)
        self._views, self._loading = WebViews(self.program, self.cx), Loading(reflection)
        self._bridges, self._sites = Bridges(self._views), sites
        self.natives = Natives(self._views, sites)
        self._known = {gap.kind for gap in self.program.app.gaps}
        self._has_own_pages = self._known.isdisjoint(self.rules.frameworks)

    def corrected(self, arrivals: Iterable[Arrival]) -> list[Arrival]:
        return list(self._bridges.corrected(arrivals))

    def explains(self, arrival: Arrival) -> bool:
        """Whether data that ends here is a `web` gap's concern, and so is not `lost` as well."""
        return self._has_own_pages and self._bridges.is_crossed(arrival)

    def gaps(self, arrivals: list[Arrival]) -> list[Gap]:
        searches: list[Callable[[], Iterable[Gap]]] = [self._loaded]
        if self._has_own_pages:
            searches += self._main_screen, lambda: self._given(arrivals)
        found: list[Gap] = []
        cause = self.cx.work.collect(found, lambda: (gap for each in searches for gap in each()))
        if cause:
            found += lost((), [Unread(None, cause)], self._sites.of, self.program.catalog)
        return found

    def _loaded(self) -> Iterator[Gap]:
        if places := self._loading.places():
            first, *others = dict.fromkeys(self._sites.of(place).method for place in places)
            more = f" It also does so in {', '.join(others)}." if others else ""
            message = f"The app loads code that is not in the file, in {first}.{more}"
            yield self._gap("dynamic-code", message, places[0])

    def _main_screen(self) -> Iterator[Gap]:
        screen = MainScreen(self._views)
        if place := screen.web_view():
            message = "The app's main screen is a web view. Its pages and scripts were not read."
            yield self._gap("web", message, place, cause="main-screen")
        if "web-app" not in self._known and (place := screen.browser()):
            message = (
                "The app opens a Trusted Web Activity. The website that it shows was not read."
            )
            yield self._gap("web-app", message, place)

    def _given(self, arrivals: list[Arrival]) -> Iterator[Gap]:
        """One gap for each data type. A value with a telling name is no data until it is sent."""
        first: dict[str, tuple[Place, str, str]] = {}
        for arrival in filter(self.explains, arrivals):
            if not arrival.reading.by_name and arrival.data_type != UNTYPED:
                first.setdefault(arrival.data_type, (arrival.end.place, "bridge", "hands it"))
        for data_type, place in Grants(self._views).find():
            first.setdefault(data_type, (place, "permission", "lets it have"))
        label = self.program.catalog.view(Ontology).label
        for data_type, (place, cause, verb) in sorted(first.items(), key=lambda pair: pair[0]):
            message = f"A web page was not read, and the app {verb} {label(data_type)}."
            gap = self._gap("web", message, place, cause=cause)
            yield gap.model_copy(update={"data_type": data_type, "remedy": _REMEDY})

    def _gap(self, kind: str, message: str, place: Place, cause: str | None = None) -> Gap:
        return Gap(kind=kind, message=message, site=self._sites.of(place), cause=cause)
