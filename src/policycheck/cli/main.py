"""The `policycheck` command. All else is imported where Ctrl-C is already caught."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import NoReturn

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status. Without `argv`, this is the whole process."""
    try:
        if argv is None:
            return _run_as_process()
        from policycheck.cli.dispatch import run_guarded

        return run_guarded(argv)
    except KeyboardInterrupt:
        with suppress(OSError, AttributeError):
            sys.stderr.write("policycheck: interrupted\n")
        return _INTERRUPTED


def _run_as_process() -> int:
    status = _INTERRUPTED
    # Registered first, this runs after every other exit handler, and skips only the slow
    # teardown of spaCy's and NumPy's modules.
    atexit.register(lambda: _exit_now(status))
    from policycheck.cli.dispatch import run_guarded
    from policycheck.runtime.processes import collect_garbage_rarely

    collect_garbage_rarely()
    if sys.argv[1:2] in (["scan"], ["app"], ["policy"]):
        gc.disable()  # These end before freeing anything could pay.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Starting a pool costs more than it saves.
    status = run_guarded(sys.argv[1:])
    return status


def _exit_now(status: int) -> NoReturn:
    for stream in filter(None, (sys.stdout, sys.stderr)):
        with suppress(OSError, ValueError):
            stream.flush()
    os._exit(status)
