"""Runs jobs in processes that can be killed, so that one bad app fails alone.

A process does many jobs, one at a time, because starting it costs more than most scans.
"""

import shutil
import signal
import sys
import tempfile
import threading
from contextlib import suppress
from math import ceil
from pathlib import Path

from policycheck.batch.jobs import Answer, Job, JobLimits
from policycheck.errors import InputError
from policycheck.runtime.processes import Child, Parent

_RETIRE_MEGABYTES = 1024
_RETIRE_JOBS = 2000
_IDLE_SECONDS = 60
_GRACE_SECONDS = 10


class _Process:
    def __init__(self, limits: JobLimits) -> None:
        self.limits = limits
        self._scratch = tempfile.mkdtemp(prefix="policycheck-")
        self.child = Child(serve, limits.megabytes, self._scratch)

    def ask(self, job: Job) -> Answer:
        timer = threading.Timer(self.limits.seconds, self.child.kill)
        timer.daemon = True
        timer.start()
        try:
            for message in self.child.ask(job.model_dump(mode="json")):
                return Answer.model_validate(message)
            timer.join(0.1)
            timed_out = timer.finished.is_set()
        finally:
            timer.cancel()
        if timed_out:
            cause = f"not finished after the limit of {self.limits.seconds:g} s (--timeout)"
        else:
            cause = f"its process died, perhaps over the limit of {_memory(self.limits)}"
        return Answer(error=f"{job.location}: {cause}", retire=True)

    def close(self) -> None:
        self.child.close()
        shutil.rmtree(self._scratch, ignore_errors=True)


class Sandbox:
    """As many processes as there are threads that call `run`."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._idle: dict[_Process, threading.Timer] = {}
        self._busy: set[_Process] = set()
        self._closed = False

    def run(self, job: Job) -> Answer:
        process = self._take(job.limits)
        answer = process.ask(job)
        with self._lock:
            self._busy.discard(process)
            if answer.retire or self._closed:
                process.close()
            else:
                # A cluster's workers outlive the batch, and should get their memory back.
                timer = self._idle[process] = threading.Timer(_IDLE_SECONDS, self._drop, [process])
                timer.daemon = True
                timer.start()
        return answer

    def close(self) -> None:
        """End every process. Jobs that are running get an error for an answer."""
        with self._lock:
            self._closed = True
            for process in self._busy:
                process.child.kill()
        for process in list(self._idle):
            self._drop(process)

    def _take(self, limits: JobLimits) -> _Process:
        with self._lock:
            if self._closed:
                raise InputError("the batch was stopped")
            while self._idle:
                process, timer = self._idle.popitem()
                timer.cancel()
                if process.child.is_alive and process.limits == limits:
                    break
                process.close()
            else:
                process = _Process(limits)
            self._busy.add(process)
            return process

    def _drop(self, process: _Process) -> None:
        with self._lock:
            if timer := self._idle.pop(process, None):
                timer.cancel()
                process.close()


_WORKERS_SANDBOX = Sandbox()


def run_on_worker(job: Job) -> Answer:
    """The task that a cluster runs."""
    return _WORKERS_SANDBOX.run(job)


def serve(parent: Parent, megabytes: int, scratch: str) -> None:
    """The process: answer jobs until the parent goes away."""
    requests = parent.requests(lambda: shutil.rmtree(scratch, ignore_errors=True))
    _cap_memory(megabytes)
    for done, job in enumerate(map(Job.model_validate, requests), 1):
        _set_alarm(ceil(job.limits.seconds) + _GRACE_SECONDS)
        with tempfile.TemporaryDirectory(dir=scratch) as folder:
            answer = _answer(job, Path(folder))
        _set_alarm(0)
        if done >= _RETIRE_JOBS or _peak_megabytes() > min(_RETIRE_MEGABYTES, megabytes * 3 // 4):
            answer = answer.model_copy(update={"retire": True})
        parent.send(answer.model_dump(mode="json"))


def _answer(job: Job, scratch: Path) -> Answer:
    try:
        from policycheck.batch.work import perform

        return perform(job, scratch)
    except InputError as error:
        return Answer(error=str(error))
    except MemoryError:
        cause = f"needs more than the limit of {_memory(job.limits)}"
    except Exception as error:  # noqa: BLE001 (the other apps should still be scanned)
        sys.excepthook(type(error), error, error.__traceback__)
        cause = f"internal error: {type(error).__name__}: {error}"
    return Answer(error=f"{job.location}: {cause}", retire=True)


def _memory(limits: JobLimits) -> str:
    return f"{limits.megabytes:,} MB (--memory)"


def _cap_memory(megabytes: int) -> None:
    """Linux counts every private allocation as data. Other systems may ignore the cap."""
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError, OverflowError):  # A lower limit is in force already.
            resource.setrlimit(resource.RLIMIT_DATA, (megabytes << 20, megabytes << 20))


def _set_alarm(seconds: int) -> None:
    """End a job that hangs in native code even where its parent was killed first."""
    if sys.platform != "win32":
        signal.alarm(seconds)


def _peak_megabytes() -> int:
    """Linux's own figure, because `getrusage` would include the parent's peak before `exec`."""
    with suppress(OSError, IndexError):
        return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) >> 10
    return 0
