"""Renders a page that scripts build, in the user's Chromium.

The browser itself is cut off from the network. Each request that it makes is answered through
`net.fetch`, so the limits and the guard against private addresses hold here too.
"""

import os
import shutil
import time
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from policycheck.errors import InputError
from policycheck.runtime import net

if TYPE_CHECKING:
    from playwright.sync_api import Page, Route

SECONDS = 45
MAX_REQUESTS = 200

_PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_OFFLINE = [
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
]
_NEEDED = frozenset({"document", "script", "xhr", "fetch"})
_OWN_HEADERS = frozenset({"host", "accept-encoding", "content-length", "user-agent", "connection"})


def render_page(served: net.Fetched) -> net.Fetched:
    """Return the page as it stands once its scripts have run."""
    try:
        from playwright.sync_api import Error, sync_playwright
    except ImportError as error:
        raise InputError("rendering needs an extra: pip install 'policycheck[browser]'") from error
    program = next(filter(None, map(shutil.which, _PROGRAMS)), None)
    if program is None:
        raise InputError("rendering needs Chromium or Chrome on the PATH, and found neither")
    relay = _Relay(served)
    try:
        with sync_playwright() as playwright:
            # Chromium's sandbox does not start for root, as in most containers.
            sandbox = not hasattr(os, "geteuid") or os.geteuid() != 0
            browser = playwright.chromium.launch(
                executable_path=program, args=_OFFLINE, chromium_sandbox=sandbox
            )
            context = browser.new_context(service_workers="block", accept_downloads=False)
            context.route("**/*", relay.answer)
            page = context.new_page()
            page.goto(served.url, wait_until="domcontentloaded", timeout=relay.milliseconds_left)
            html = _settled(page, relay)
            return replace(served, url=page.url, body=html.encode(errors="replace"))
    except Error as error:
        cause = error.message.partition("\n")[0]
        raise InputError(f"{served.url}: cannot be rendered: {cause}") from error


def _settled(page: "Page", relay: "_Relay") -> str:
    """Wait until requests and text have stopped changing, and return the markup."""
    from playwright.sync_api import TimeoutError as Late

    with suppress(Late):
        page.wait_for_load_state("networkidle", timeout=relay.milliseconds_left / 2)
    html = ""
    for _ in range(10):
        # Unlike page.content(), this gives up on a script that never yields.
        before, html = html, page.locator("html").inner_html(timeout=relay.milliseconds_left)
        if html == before and len(page.inner_text("body", timeout=relay.milliseconds_left)) > 40:
            break
        page.wait_for_timeout(400)
    return f"<html>{html}</html>"


class _Relay:
    def __init__(self, served: net.Fetched) -> None:
        self._served = served
        self._deadline = time.monotonic() + SECONDS
        self._requests = 0

    @property
    def milliseconds_left(self) -> float:
        return max(1000 * (self._deadline - time.monotonic()), 1)

    def answer(self, route: "Route") -> None:
        request = route.request
        wanted = request.resource_type in _NEEDED and request.method in ("GET", "POST")
        self._requests += wanted
        if not wanted or self._requests > MAX_REQUESTS:
            route.abort()
            return
        try:
            page = (
                self._served
                if self._requests == 1
                else net.fetch(
                    request.url,
                    net.FetchLimits(seconds=min(self.milliseconds_left / 1000, 10)),
                    origin=self._served.scope,
                    post=(request.post_data_buffer or b"") if request.method == "POST" else None,
                    headers={k: v for k, v in request.headers.items() if k not in _OWN_HEADERS},
                )
            )
        except InputError:
            route.abort()
        else:
            route.fulfill(body=page.body, content_type=page.content_type)
