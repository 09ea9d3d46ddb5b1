"""Reads the user's files with clear errors, and writes files whole or not at all."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from policycheck.errors import InputError

_FORMATS = {".json": "json", ".html": "html", ".htm": "html", ".sarif": "sarif", ".md": "markdown"}


@contextmanager
def explained(path: Path, action: str) -> Iterator[None]:
    """Turn an OSError into an InputError such as "a.json: cannot be read: Permission denied"."""
    try:
        yield
    except OSError as error:
        raise InputError(f"{path}: cannot be {action}: {error.strerror or error}") from error


def read_file(path: Path) -> bytes:
    with explained(path, "read"):
        return path.read_bytes()


def check_output(path: Path | None, inputs: Iterable[str | Path | None] = ()) -> None:
    """Refuse, before any work, an output that cannot be written or that would replace an input."""
    if path is None:
        return
    with explained(path, "written"):
        if path.is_dir():
            raise InputError(f"{path}: cannot be written: it is a folder")
        if not path.parent.is_dir():
            raise InputError(f"{path}: cannot be written: the folder {path.parent} does not exist")
    for one in filter(None, inputs):
        with suppress(OSError, ValueError):
            if path.is_file() and path.samefile(one):
                raise InputError(f"{path}: is an input, and the report would replace it")


def write_file(path: Path, content: str | bytes) -> None:
    """Replace a file in one step, so that no reader and no crash sees half of it."""
    data = content.encode(errors="backslashreplace") if isinstance(content, str) else content
    with explained(path, "written"):
        if path.exists() and not path.is_file():  # A pipe or device cannot be replaced.
            path.write_bytes(data)
            return
        target = Path(os.path.realpath(path))
        draft = target.with_name(f".{os.urandom(8).hex()}.tmp")
        try:
            draft.write_bytes(data)
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def shown(path: Path) -> str:
    """Name a path relative to the working folder where it lies inside it."""
    absolute, here = Path(os.path.normpath(path.absolute())), Path.cwd()
    return (absolute.relative_to(here) if absolute.is_relative_to(here) else path).as_posix()


def format_of(path: Path) -> str:
    """Return the report format that a file's name implies."""
    return _FORMATS.get(path.suffix.lower(), "terminal")


def published(location: str | Path) -> str:
    """Name an input in a report, which others read: no folder outside the project is shown."""
    if "://" in str(location) or location == "-":
        return str(location)
    path, here = Path(os.path.normpath(Path(location).absolute())), Path.cwd()
    project = repository() or here
    if project == project.parent or not path.is_relative_to(project):
        return path.name
    return Path(os.path.relpath(path, here)).as_posix()


def repository() -> Path | None:
    """The root of the Git repository around the working folder."""
    here = Path.cwd()
    return next((folder for folder in (here, *here.parents) if (folder / ".git").exists()), None)
