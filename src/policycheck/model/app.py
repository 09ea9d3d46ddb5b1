"""What an app does with personal data."""

from typing import Literal

from policycheck.model.base import Confidence, Frozen, Gap, Party, RecipientKind
from policycheck.model.base import Site as Site
from policycheck.model.pages import AppSubject, Page

Evidence = Literal["traced", "sdk", "observed", "access"]
Channel = Literal["network", "sms", "bluetooth", "other_app", "bridge", "log", "storage"]
Handover = Literal["user", "own_device"]
EndpointKind = Literal["intent", "provider", "gatt", "mqtt", "wear", "host"]
Blocking = Literal["always", "from_android_9"]

INTERNET = "android.permission.INTERNET"
LEAVING_CHANNELS = frozenset({"network", "sms", "bluetooth", "other_app"})
PLAIN_SCHEMES = frozenset({"http", "ws", "mqtt", "tcp", "ftp", "coap"})
"""Schemes without encryption. `tcp` is how MQTT clients name a plain broker."""


class Endpoint(Frozen):
    """An address at which data passes between apps or devices."""

    kind: EndpointKind
    address: str
    """An intent action, provider authority, characteristic UUID, topic, Wear path or host."""


class Flow(Frozen):
    """One data type on its way to one destination."""

    data_type: str
    evidence: Evidence
    channel: Channel | None
    party: Party = "first"
    recipient: str | None = None
    """The SDK's or company's name for a third party; otherwise the host, where it is known."""
    recipient_kind: RecipientKind | None = None
    host: str | None = None
    scheme: str | None = None
    """As `https`, where the code or the recording shows it."""
    cleartext: bool = False
    """The scheme has no encryption, and the app's network security settings let it through."""
    unverified: bool = False
    """The host is neither a known company's nor recognisably the app's own."""
    handover: Handover | None = None
    """The user hands the data on (a share sheet), or it goes to the user's device nearby."""
    confidence: Confidence = "high"
    source: Site | None = None
    sink: Site | None = None
    path: tuple[Site, ...] = ()
    """From source to sink, both included."""
    inlet: Endpoint | None = None
    """Where the data came in, if another app or device sent it."""
    outlet: Endpoint | None = None
    store: str | None = None
    """For the `storage` channel: `preferences`, `database:TABLE` or `file:NAME`."""
    detail: str | None = None
    """Evidence that has no code path: how an SDK starts, a field's label, a place in a request."""
    lost: bool = False
    """It is not seen to leave, but its data type has a `lost` gap, and so may."""

    @property
    def leaves(self) -> bool:
        return self.channel in LEAVING_CHANNELS


class Host(Frozen):
    """A host that the app's own code names, whether or not personal data goes there."""

    host: str
    scheme: str | None = None
    """The least safe of those with which it is named; None where it is named without one."""
    cleartext: bool = False
    """That scheme has no encryption."""
    blocked: Blocking | None = None
    """Where Android refuses such a connection."""
    party: Party = "first"
    owner: str | None = None
    """The SDK's or company's name for a third party."""
    kind: RecipientKind | None = None
    unverified: bool = False
    """It is neither a known company's nor recognisably the app's own."""
    local: bool = False
    """It is on the local network."""


class Sdk(Frozen):
    """A known SDK whose code is in the app."""

    name: str
    company: str
    kind: RecipientKind
    running: bool
    """Whether a reachable call or the manifest starts it."""
    evidence: str
    """How it was recognised, and how it starts."""
    version: str | None = None
    """As the app bundle lists it."""
    switched_off: tuple[str, ...] = ()
    """The data types that it would collect or derive, were it not for a flag in the manifest."""
    ineffective: tuple[str, ...] = ()
    """Its flags and permissions whose change would stop nothing in this app."""
    child_directed: bool | None = None
    """Whether the app sets its switch for children. None where renamed code hides that."""
    ungated_start: str | None = None
    """How it starts at launch, where nothing in the app could make it wait for consent."""


class AppReport(Frozen):
    """Flows, SDKs and gaps of one app."""

    package: str
    label: str | None = None
    version: str | None = None
    file: str = ""
    """The input's name, without its folder."""
    sha256: str = ""
    container: str = "apk"
    methods: int = 0
    """Methods with code."""
    permissions: tuple[str, ...] = ()
    service_permissions: tuple[str, ...] = ()
    """Those that guard its services, and so show their role, as of an accessibility service."""
    flows: tuple[Flow, ...] = ()
    hosts: tuple[Host, ...] = ()
    sign_up: str | None = None
    """What shows that the app creates accounts."""
    sdks: tuple[Sdk, ...] = ()
    """SDKs that run."""
    dormant_sdks: tuple[Sdk, ...] = ()
    """SDKs whose code is there, but which nothing starts."""
    inlets: tuple[Endpoint, ...] = ()
    """Addresses at which the app takes data from other apps and devices."""
    erased_stores: tuple[str, ...] = ()
    """Stores that reachable code can delete, named as in `Flow.store`."""
    loaded_urls: tuple[str, ...] = ()
    """Constant URLs that the app opens in a web view or requests."""
    sensitive_urls: tuple[Page, ...] = ()
    """Those of them that seem to be about a special category."""
    subject: AppSubject | None = None
    gaps: tuple[Gap, ...] = ()
    harmless_gaps: tuple[Gap, ...] = ()
    """Parts that were not read, and need not be: the app has no way to send anything."""
    untyped_text: Gap | None = None
    """Text that the user enters is sent, and nothing says what it is. The app was read, so this
    becomes a gap only in a scan whose policy or form denies all collection."""
