"""Connects to a Dask cluster that the user has started."""

import logging
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Executor, Future, wait
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

from policycheck.errors import InputError

_CONNECT_SECONDS = 10
_QUEUED_PER_SLOT = 3
_LOOK_SECONDS = 2.0
_LOGGERS = (
    "distributed", "distributed.client", "distributed.utils", "tornado", "tornado.application",
    "asyncio",
)  # fmt: skip

T = TypeVar("T")
R = TypeVar("R")


@dataclass(frozen=True)
class Pool:
    """Somewhere to run tasks."""

    executor: Executor
    slots: Callable[[], int]
    """How many tasks can run at once, which changes as workers come and go.

    It raises InputError once the scheduler is lost.
    """
    share: Callable[[Any], Any] = lambda value: value
    """Send a large argument once. Tasks get the value where they are given what this returns."""

    def map(self, function: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
        """Like `map`: in order, and reading only a little ahead."""
        shared = self.share(_Parcel(function))
        running: deque[Future[R]] = deque()
        try:
            for item in items:
                running.append(self.executor.submit(_apply, shared, _Parcel(item)))
                while len(running) >= _QUEUED_PER_SLOT * max(self.slots(), 1):
                    yield self._result(running.popleft())
            while running:
                yield self._result(running.popleft())
        except CancelledError as error:
            raise InputError("the cluster cancelled the work, or its scheduler was lost") from error

    def _result(self, future: Future[R]) -> R:
        # Dask never settles a future whose result was on its way when the scheduler was lost.
        while not wait([future], _LOOK_SECONDS).done:
            self.slots()
        return future.result()


class _Parcel:
    """Keeps Dask from searching a long list for tasks."""

    def __init__(self, content: Any) -> None:
        self.content = content


def _apply(function: _Parcel, item: _Parcel) -> Any:
    return function.content(item.content)


def _itself(value: T) -> T:
    return value


@contextmanager
def connect(scheduler: str) -> Iterator[Pool]:
    """Dask runs a task again elsewhere if its worker dies."""
    try:
        from distributed import Client
    except ImportError:
        raise InputError("--scheduler needs Dask; pip install 'policycheck[cluster]'") from None
    # Dask logs a traceback for each lost connection; the error below says it in a line.
    for name in _LOGGERS:
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        client = Client(scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, RuntimeError, ImportError) as error:
        raise InputError(f"{scheduler}: no Dask scheduler answers there: {error}") from error

    def slots() -> int:
        try:
            if client.status == "running":
                return sum(client.nthreads().values())  # type: ignore[no-untyped-call]
        except (OSError, RuntimeError):
            pass
        raise InputError(f"{scheduler}: the connection to the Dask scheduler was lost")

    def share(value: object) -> object:
        """A task's result, unlike scattered data, can be made again when a worker is lost."""
        with warnings.catch_warnings(action="ignore"):  # Dask would advise scattering.
            return client.submit(_itself, value, pure=False)

    with client:
        yield Pool(client.get_executor(pure=False), slots, share)  # type: ignore[no-untyped-call]
