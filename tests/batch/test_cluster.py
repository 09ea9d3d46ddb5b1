"""A real scheduler and two workers, on loopback."""

import json
import os
import subprocess
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from policycheck import InputError
from policycheck.batch.cluster import Pool
from policycheck.cli.main import main
from tests.batch.support import misbehaving_path, summary, wait_for, write_list, written

distributed = pytest.importorskip("distributed")
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """The tests share it, so those that kill a part of it come last."""
    tmp_path = tmp_path_factory.mktemp("cluster")
    environment = {**os.environ, "PYTHONPATH": misbehaving_path(tmp_path)}
    with ExitStack() as stack:

        def dask(*arguments):
            command = [sys.executable, "-m", "dask", *arguments, *LOOPBACK]
            process = stack.enter_context(
                subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL)
            )
            stack.callback(process.kill)
            return process

        file = tmp_path / "scheduler.json"
        scheduler = dask("scheduler", "--port", "0", "--scheduler-file", file)
        address = json.loads(wait_for(lambda: file.exists() and file.read_text()))["address"]
        options = "--nthreads", "1", "--no-nanny", "--local-directory", tmp_path / "dask"
        workers = [dask("worker", address, *options) for _ in range(2)]
        with distributed.Client(address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
        yield SimpleNamespace(address=address, scheduler=scheduler, workers=workers)


def test_urls_gives_the_same_report_on_a_cluster(tmp_path, cluster, capsys):
    paths = ("diabetes-symptoms", "garden-tools", "church-prayer")
    file = tmp_path / "urls.txt"
    file.write_text(
        "".join(f"https://s{n % 50}.example/{paths[n % 3]}/{n}\n" for n in range(25_000))
    )
    assert main(["urls", str(file), "--format", "json"]) == 0
    alone = capsys.readouterr().out
    assert main(["urls", file.as_uri(), "--format", "json", "--scheduler", cluster.address]) == 0
    assert capsys.readouterr().out == alone


def test_a_worker_is_killed_midway(tmp_path, cluster, policy_server):
    listing = write_list(tmp_path, [(f"slow{n}.apk", policy_server.url) for n in range(12)])
    out = tmp_path / "out"
    command = ["batch", listing.as_uri(), "-o", out.as_uri(), "--scheduler", cluster.address]
    with ThreadPoolExecutor() as threads:
        status = threads.submit(main, command)
        wait_for(lambda: status.done() or len(written(out)) >= 3)
        cluster.workers[0].kill()
        assert len(written(out)) < 12
        assert status.result() == 0
    assert [row["outcome"] for row in summary(out)] == ["passed"] * 12
    assert len(written(out)) == 12
    assert policy_server.visits == 1


def test_a_killed_scheduler_gives_a_line_and_no_traceback(tmp_path, cluster, policy_server):
    listing = write_list(tmp_path, [(f"slow{n}.apk", policy_server.url) for n in range(60)])
    options = ["-o", tmp_path / "out", "--scheduler", cluster.address]
    command = [sys.executable, "-m", "policycheck", "batch", listing, *options]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as batch:
        wait_for(lambda: written(tmp_path / "out"))
        cluster.scheduler.kill()
        lines = batch.communicate()[1].splitlines()
    assert batch.returncode == 2
    assert [line for line in lines if not line.startswith("policycheck: ")] == []


def test_a_result_that_never_comes_is_not_waited_for():
    slots = [1]

    def count():
        if not slots:
            raise InputError("lost")
        return slots.pop()

    pool = Pool(SimpleNamespace(submit=lambda *_: Future()), count)
    with pytest.raises(InputError, match="lost"):
        list(pool.map(str, [1]))
