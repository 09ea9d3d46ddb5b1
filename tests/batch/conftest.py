import http.server
import threading

import pytest

from tests.batch.support import misbehaving_path
from tests.checks.builders import HONEST_POLICY


@pytest.fixture
def misbehaviour(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", misbehaving_path(tmp_path_factory.mktemp("site")))


@pytest.fixture
def policy_server():
    """Serves the honest policy at `url`, and counts the visits."""

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            server.visits += 1
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(HONEST_POLICY.read_bytes() + b"<!-- %d -->" % server.visits)

        def log_message(self, *arguments):
            pass

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.visits, server.url = 0, f"http://127.0.0.1:{server.server_port}/privacy"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()
