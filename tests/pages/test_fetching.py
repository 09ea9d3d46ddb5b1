import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import pairwise

import pytest

from policycheck.pages.reading import fetching
from policycheck.runtime import net

PAGE = "<title>Chemotherapy</title><p>Cancer treatment for patients"


@pytest.fixture
def site(monkeypatch):
    """A loopback server. `answers` maps a path to status and body; `seen` logs requests."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.seen.append((self.path, time.monotonic()))
            status, body = server.answers.get(self.path, (200, PAGE))
            self.send_response(status)
            self.send_header("Content-Type", "image/png" if "png" in self.path else "text/html")
            if status == 302:
                self.send_header("Location", body)
            self.end_headers()
            self.wfile.write(body.encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.seen, server.answers = [], {"/robots.txt": (404, "")}
        server.list = lambda *paths: "".join(
            f"http://127.0.0.1:{server.server_port}/{path}\n" for path in paths
        )
        server.paths = lambda: [path for path, _ in server.seen]
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_nothing_is_fetched_unless_asked(urls, site):
    _, report = urls(site.list("1"))
    assert (site.seen, report["sensitive"]["pages"]) == ([], 0)


def test_a_fetched_page_is_judged_by_its_text(urls, site):
    site.answers["/2"] = (404, PAGE)
    _, report = urls(site.list("1", "2", "3.png"), "--fetch", "--delay", 0)
    assert report["fetched"] == {"read": 1, "failed": 1, "not_text": 1}
    assert report["sensitive"]["pages"] == 1


def test_each_page_says_whether_it_was_really_fetched(urls, site):
    site.answers |= {"/2": (404, PAGE), "/3": (200, "<script>start()</script>")}
    _, table = urls(site.list("1", "2", "3"), "--fetch", "--delay", 0, "--format", "csv")
    assert [line.split(",")[-3:-1] for line in table.splitlines()[1:]] == [
        ["text", "read"],
        ["address", "failed"],
        ["address", "empty"],
    ]


def test_robots_txt_is_read_once_and_obeyed(urls, site):
    site.answers["/robots.txt"] = (200, "User-agent: *\nDisallow: /a\nAllow: /a/1\nDisallow: /*.x$")
    _, report = urls(site.list("a/1", "a/2", "b.x"), "--fetch", "--delay", 0)
    assert site.paths() == ["/robots.txt", "/a/1"]
    assert report["fetched"] == {"forbidden": 2, "read": 1}


def test_a_forbidden_page_is_not_requested_after_a_redirect(urls, site):
    site.answers |= {
        "/robots.txt": (200, "User-agent: policycheck\nDisallow: /a"),
        "/1": (302, "/a"),
    }
    _, report = urls(site.list("1"), "--fetch", "--delay", 0)
    assert (report["fetched"], report["sensitive"]["pages"]) == ({"forbidden": 1}, 0)
    assert site.paths() == ["/robots.txt", "/1"]


def test_a_redirect_waits_its_turn_without_using_up_the_time_limit(urls, site, monkeypatch):
    monkeypatch.setattr(fetching, "_LIMITS", net.FetchLimits(seconds=1))
    site.answers |= {"/1": (302, "/2"), "/2": (302, "/3")}
    _, report = urls(site.list("1"), "--fetch", "--delay", 0.4)
    assert (report["fetched"], len(site.seen)) == ({"read": 1}, 4)
    assert min(later - earlier for (_, earlier), (_, later) in pairwise(site.seen)) >= 0.4


def test_a_failing_robots_txt_allows_nothing(urls, site):
    site.answers["/robots.txt"] = (500, "")
    urls(site.list("1", "2"), "--fetch", "--delay", 0)
    assert site.paths() == ["/robots.txt"]


def test_too_many_requests_ends_the_visit(urls, site):
    site.answers["/1"] = (429, "")
    urls(site.list("1", "2"), "--fetch", "--delay", 0)
    assert site.paths() == ["/robots.txt", "/1"]


@pytest.mark.parametrize(("delay", "robots"), [(0.2, ""), (0, "User-agent: *\nCrawl-delay: 0.2")])
def test_requests_keep_their_distance(urls, site, delay, robots):
    site.answers["/robots.txt"] = (200, robots)
    urls(site.list("1", "2"), "--fetch", "--delay", delay)
    pauses = [later - earlier for (_, earlier), (_, later) in pairwise(site.seen)]
    assert len(pauses) == 2
    assert min(pauses) >= 0.2


def test_only_web_addresses_are_fetched(urls, tmp_path):
    (tmp_path / "page.html").write_text(PAGE)
    _, report = urls(f"file://localhost{tmp_path}/page.html\n", "--fetch")
    assert report["fetched"] == {"failed": 1}
