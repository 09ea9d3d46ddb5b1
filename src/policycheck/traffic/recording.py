"""What the readers of HAR files and packet captures have in common.

These values hold captured data, so none of them may reach a report or an error message.
"""

from dataclasses import dataclass, field

from policycheck.model.base import Gap
from policycheck.traffic.unread import Cause, Unread

Headers = list[tuple[str, str]]
"""Names are in lower case."""


@dataclass(slots=True, repr=False)
class Message:
    """An HTTP request, a WebSocket or MQTT message, or bytes of another clear-text protocol."""

    place: str
    """How the user finds it in the file: "entry 12", "packet 40"."""
    host: str
    url: str = ""
    headers: Headers = field(default_factory=list)
    body: bytes = b""
    part: str = "body"
    """What to call the body."""
    fault: Cause | None = None
    """Why the body is not all that was sent."""
    scheme: str | None = None
    """As `https` or `mqtt`. A packet capture shows only what travels without encryption."""
    topic: str | None = None
    logins: tuple[str, ...] = ()
    """The MQTT client's id and user name, which a topic may repeat."""
    page: "Page | None" = None
    """The page that this request loaded, if it loaded one."""
    from_page: str | None = None
    """The URL of the page that made this request, where the recording says so."""
    lasting_cookies: frozenset[str] = frozenset()
    """Names of the cookies here, sent or set, that outlive the visit."""

    def header(self, name: str) -> str:
        return next((value for key, value in self.headers if key == name), "")


@dataclass(slots=True, repr=False)
class Page:
    title: str | None = None
    html: str | None = None


@dataclass(frozen=True, slots=True)
class Connection:
    """One way in which a host was contacted."""

    host: str
    protocol: str
    encrypted: bool | None = None
    unread: bool = False


@dataclass(repr=False)
class Recording:
    messages: list[Message] = field(default_factory=list)
    links: set[Connection] = field(default_factory=set)
    subscriptions: list[Message] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    """What was sent, and is in no message."""
    gaps: list[Gap] = field(default_factory=list)
    """What was lost before its recipient was known."""
