"""Feeds jobs to a pool: each policy once, and each app when its policy has been read."""

import hashlib
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait

from policycheck.batch.cluster import Pool
from policycheck.batch.jobs import Answer, Job
from policycheck.batch.listing import Row, locate
from policycheck.errors import InputError

_QUEUED_PER_SLOT = 4
_LOOK_SECONDS = 2.0


class Dispatcher:
    """Keeps only a few jobs for each slot in the pool, so the list's length costs no memory."""

    def __init__(
        self,
        pool: Pool,
        task: Callable[[Job], Answer],
        template: Job,
        list_location: str,
        on_idle: Callable[[], None],
    ) -> None:
        """`template` holds what all jobs share. `on_idle` is called while there is no worker."""
        self._pool, self._task, self._template = pool, task, template
        self._list, self._on_idle = list_location, on_idle
        self._running: dict[Future[Answer], Row | str | None] = {}
        self._policies: dict[str, Answer] = {}
        self._waiting: dict[str, list[Row]] = {}
        self._slots, self._looked = 0, -_LOOK_SECONDS

    def answers(self, rows: Sequence[Row]) -> Iterator[tuple[Row, Answer]]:
        """Yield each row with its answer, as they finish."""
        pending, is_first_round = deque(rows), True
        while pending or self._running:
            window = _QUEUED_PER_SLOT * max(self._count_slots(), 1)
            while pending and len(self._running) < window:
                row = pending.popleft()
                if answer := self._start(row):
                    yield row, answer
            if is_first_round:
                # Slots that would only wait for a shared policy get ready meanwhile.
                for _ in range(min(self._slots, len(rows)) - len(self._running)):
                    self._submit(None, kind="warm-up")
                is_first_round = False
            for future in wait(self._running, _LOOK_SECONDS, FIRST_COMPLETED).done:
                subject, answer = self._running.pop(future), self._result(future)
                if isinstance(subject, Row):
                    yield subject, answer
                elif subject is not None:
                    self._policies[subject] = answer
                    pending.extendleft(reversed(self._waiting.pop(subject)))

    def _start(self, row: Row) -> Answer | None:
        """Submit what the row needs next, or return the reason why it cannot be scanned."""
        if row.fault:
            return Answer(error=row.fault)
        policy = locate(self._list, row.policy)
        name = hashlib.sha256(ascii(policy).encode()).hexdigest()[:24]
        if (read := self._policies.get(policy)) is None:
            if policy not in self._waiting:
                self._submit(policy, kind="policy", location=policy, name=name)
            self._waiting.setdefault(policy, []).append(row)
        elif read.error:
            return read
        else:
            app = {"location": locate(self._list, row.app), "name": row.name, "shown": row.app}
            self._submit(row, kind="app", policy_name=name, policy_digest=read.digest, **app)
        return None

    def _submit(self, subject: Row | str | None, **fields: str) -> None:
        job = self._template.model_copy(update=fields)
        self._running[self._pool.executor.submit(self._task, job)] = subject

    def _result(self, future: Future[Answer]) -> Answer:
        if future.cancelled():
            raise InputError("the cluster cancelled the batch; run it again to resume")
        if error := future.exception():
            return Answer(error=f"its worker failed: {type(error).__name__}: {error}")
        return future.result()

    def _count_slots(self) -> int:
        if time.monotonic() - self._looked >= _LOOK_SECONDS:
            self._slots, self._looked = self._pool.slots(), time.monotonic()
            if not self._slots:
                self._on_idle()
        return self._slots
