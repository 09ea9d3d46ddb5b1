"""Every request here goes to a mock or to the test's own loopback server."""

import gzip
import hashlib
import shutil
import time
from contextlib import suppress
from dataclasses import replace

import httpx
import pytest

from policycheck.errors import InputError
from policycheck.policy.documents import load_policy
from policycheck.policy.documents.browser import render_page
from policycheck.runtime import net
from tests.policy.documents.makers import POLICY

PAGE = f"<p>{POLICY}</p>"
PUBLIC = "93.184.216.34"


def test_the_final_url_time_and_hash_are_recorded(server):
    server.pages = {"/": (302, {"Location": "/privacy"}, ""), "/privacy": (200, {}, PAGE)}
    document = load_policy([server.url])
    source = document.sources[0]
    assert (source.location, document.blocks[0].text) == (f"{server.url}/privacy", POLICY)
    assert source.sha256 == hashlib.sha256(PAGE.encode()).hexdigest()
    assert source.retrieved_at.endswith("+00:00")


def test_a_page_that_only_redirects_is_followed(server):
    hop = '<html><meta http-equiv="refresh" content="0; url=/privacy"><p>Redirecting…</p>'
    server.pages = {"/": (200, {}, hop), "/privacy": (200, {}, PAGE)}
    assert load_policy([server.url]).blocks[0].text == POLICY


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        ((404, {}, PAGE), "HTTP 404 Not Found; check"),
        ((403, {}, PAGE), "HTTP 403 Forbidden; .*save it"),
        ((302, {"Location": "/"}, ""), "more than 10 redirects"),
        ((200, {"Content-Length": "9999"}, PAGE), "cannot be fetched"),
    ],
)
def test_http_failures(server, page, cause):
    server.pages = {"/": page}
    with pytest.raises(InputError, match=cause):
        load_policy([server.url])


def test_the_size_limit_counts_after_decompression(server):
    server.pages = {"/": (200, {"Content-Encoding": "gzip"}, gzip.compress(bytes(2**22)))}
    with pytest.raises(InputError, match="larger than the limit of 1 MB"):
        net.fetch(server.url, net.FetchLimits(size=2**20))


@pytest.mark.parametrize("start", [b"", b"HTTP/1.0 200 OK\r\nX: ", b"HTTP/1.0 200 OK\r\n\r\n"])
def test_a_server_that_stalls_or_drips_meets_the_deadline(server, start):
    def drip(handler):
        with suppress(OSError):
            handler.wfile.write(start)
            for _ in range(200):
                handler.wfile.write(b"x" if start else b"")
                time.sleep(0.05)

    server.pages = {"/": drip}
    with pytest.raises(InputError, match=r"did not finish within 0\.3 seconds"):
        net.fetch(server.url, net.FetchLimits(seconds=0.3))


def test_the_proxy_is_used(server, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", server.url)
    monkeypatch.setattr(net, "resolve", lambda host: [])
    server.pages = {"http://policy.example/": (200, {}, PAGE)}
    assert net.fetch("http://policy.example/").body == PAGE.encode()


def redirecting(monkeypatch, hops):
    """Return a mock transport that redirects along `hops`, and the URLs that it is asked for."""
    names = {
        "public.example": [PUBLIC],
        "inner.example": ["10.0.0.5"],
        "both.example": [PUBLIC, "::1"],
    }
    monkeypatch.setattr(net, "resolve", lambda host: names.get(host, []))
    asked = []

    def answer(request):
        asked.append(str(request.url))
        if len(asked) > len(hops):
            return httpx.Response(200, text=PAGE)
        return httpx.Response(302, headers={"Location": hops[len(asked) - 1]})

    return httpx.MockTransport(answer), asked


@pytest.mark.parametrize(
    "target",
    [
        "http://127.0.0.1/",
        "http://localhost/",
        "http://192.168.0.1/",
        "http://169.254.1.1/",
        "http://0.0.0.0/",
        "http://[::ffff:10.0.0.1]/",
        "http://[64:ff9b::a00:1]/",
        "http://inner.example/",
        "http://both.example/",
        "file:///policy.txt",
    ],
)
def test_a_public_url_cannot_redirect_inwards(monkeypatch, target):
    transport, asked = redirecting(monkeypatch, [target])
    with pytest.raises(InputError, match="refused"):
        net.fetch("http://public.example/", transport=transport)
    assert asked == ["http://public.example/"]


def test_a_private_url_may_redirect_outwards_but_not_back(monkeypatch):
    transport, asked = redirecting(monkeypatch, ["http://public.example/", "http://inner.example/"])
    with pytest.raises(InputError, match="private address"):
        net.fetch("http://inner.example/", transport=transport)
    assert len(asked) == 2


def test_a_name_that_resolves_differently_the_second_time(server, monkeypatch):
    monkeypatch.setattr(net, "resolve", lambda host: [PUBLIC])
    with pytest.raises(InputError, match="private address"):
        net.fetch(f"http://localhost:{server.server_port}/", origin="public")
    assert server.asked == []


needs_chromium = pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")


def shell(source):
    return f"""<div id=r></div><script>fetch("{source}").then(r => r.text())
    .catch(() => "<p>The request for the policy was refused by the guard.</p>")
    .then(t => r.innerHTML = t)</script>"""


@needs_chromium
def test_a_script_built_page_is_rendered(server):
    server.pages = {"/": (200, {}, shell("/text")), "/text": (200, {}, PAGE * 2)}
    with pytest.raises(InputError, match="--render"):
        load_policy([server.url])
    assert load_policy([server.url], render=True).blocks[0].text == POLICY


@needs_chromium
def test_a_public_pages_scripts_cannot_reach_a_private_address(server):
    socket = f'<script>new WebSocket("{server.url.replace("http", "ws")}/socket")</script>'
    server.pages = {"/": (200, {}, socket + shell("/text")), "/text": (200, {}, PAGE)}
    rendered = render_page(replace(net.fetch(server.url), scope="public"))
    assert b'<div id="r"><p>The request for the policy was refused' in rendered.body
    assert server.asked == ["/"]


def test_rendering_without_chromium(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(InputError, match="needs Chromium"):
        render_page(net.Fetched("http://policy.example/", "text/html", b"", "", "public"))
