"""Reads an app in a second process while the first one reads the policy."""

import gc
import threading
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from policycheck.config import Config
from policycheck.errors import InputError
from policycheck.runtime.processes import Child, Parent

if TYPE_CHECKING:
    from policycheck.model.app import AppReport


class AppWorker:
    """Starts reading at once. Leaving the `with` block ends the process."""

    def __init__(self, app: Path, config: Config, progress: Callable[[str], None] | None) -> None:
        self._app = app
        self._progress = progress
        self._answer: dict[str, Any] = {}
        job = {
            "app": app,
            "mapping": config.mapping,
            "source": config.source,
            "rules": config.rules,
            "own_hosts": config.own_hosts,
            "own_packages": config.own_packages,
            "device_data": dict(config.device_data),
            "cache": config.cache,
        }
        self._child = Child(serve)
        self._listener = threading.Thread(target=self._converse, args=(job,), daemon=True)
        self._listener.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._child.kill()
        self._listener.join()
        self._child.close()

    @property
    def is_busy(self) -> bool:
        return self._listener.is_alive()

    def result(self) -> "AppReport | None":
        """Wait for the report. None means that the interpreter could not start the work."""
        from policycheck.model.app import AppReport

        self._listener.join()
        if "report" in self._answer:
            return AppReport.model_validate(self._answer["report"])
        if "error" in self._answer:
            raise InputError(self._answer["error"])
        if "crash" in self._answer:
            error = RuntimeError(self._answer["crash"])
            error.add_note(self._answer["traceback"])
            raise error
        if "started" in self._answer:
            raise InputError(f"{self._app}: its analysis was killed, perhaps for lack of memory")
        return None

    def _converse(self, job: dict[str, Any]) -> None:
        for message in self._child.ask(job):
            self._answer |= message
            if (step := self._answer.pop("progress", None)) and self._progress:
                self._progress(step)
            if self._answer.keys() - {"started"}:
                return


def serve(parent: Parent) -> None:
    """The second process: answer one job."""

    def send(**message: object) -> None:
        parent.send(message)

    send(started=True)
    gc.disable()
    job = next(parent.requests())
    try:
        send(report=_read(job, lambda step: send(progress=step)).model_dump(mode="json"))
    except InputError as error:
        send(error=str(error))
    except Exception as error:  # noqa: BLE001 (the parent raises it again)
        import traceback

        send(crash=f"{type(error).__name__}: {error}", traceback=traceback.format_exc())


def _read(job: dict[str, Any], progress: Callable[[str], None]) -> "AppReport":
    from policycheck.api import readers

    config = Config(
        mapping=job["mapping"] and Path(job["mapping"]),
        source=job["source"] and Path(job["source"]),
        rules=tuple(map(Path, job["rules"])),
        own_hosts=tuple(job["own_hosts"]),
        own_packages=tuple(job["own_packages"]),
        device_data=job["device_data"],
        cache=job["cache"],
    )
    return readers.read_app(Path(job["app"]), config, readers.catalog_for(config), progress)
