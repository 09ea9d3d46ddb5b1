"""Files by location: a local path, or a URL that fsspec opens."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from policycheck.errors import InputError
from policycheck.runtime.files import explained, write_file
from policycheck.runtime.sites import is_url

INSTALL = "pip install 'policycheck[cluster]'"
MAX_DOWNLOAD = 4 * 2**30


def is_web(location: str) -> bool:
    return location.lower().startswith(("http://", "https://"))


def absolute(location: str) -> str:
    return location if is_url(location) else str(Path(location).absolute())


def join(folder: str, name: str) -> str:
    return f"{folder.rstrip('/')}/{name}" if is_url(folder) else str(Path(folder, name))


def beside(file: str, name: str) -> str:
    """Resolve a name that a file gives. URLs and absolute paths stand as they are."""
    if is_url(name) or Path(name).is_absolute():
        return name
    return join(file.rpartition("/")[0] if is_url(file) else str(Path(file).parent), name)


def read(location: str, limit: int = -1) -> bytes:
    if not is_url(location):
        with explained(Path(location), "read"), Path(location).open("rb") as file:
            return file.read(limit)
    with _remote(location, "read") as (system, path), system.open(path, "rb") as remote:
        return bytes(remote.read(limit))


def read_if_there(location: str) -> bytes | None:
    with suppress(InputError):
        return read(location)
    return None


def write(location: str, content: bytes) -> None:
    """Write a file, unless it has this content already."""
    if read_if_there(location) == content:
        return
    if is_url(location):
        with _remote(location, "written") as (system, path):
            system.pipe_file(path, content)
    else:
        write_file(Path(location), content)


def remove(location: str) -> None:
    if is_url(location):
        with _remote(location, "removed") as (system, path), suppress(FileNotFoundError):
            system.rm_file(path)
    else:
        with explained(Path(location), "removed"):
            Path(location).unlink(missing_ok=True)


def make_folder(location: str) -> None:
    if is_url(location):
        with _remote(location, "written") as (system, path):
            system.makedirs(path, exist_ok=True)
    else:
        with explained(Path(location), "written"):
            Path(location).mkdir(parents=True, exist_ok=True)


def local_copy(location: str, scratch: Path) -> Path:
    """Return a file or folder on this machine, downloading it to `scratch` if need be."""
    if not is_url(location):
        with explained(local := Path(location), "read"):
            local.stat()
        if not (local.is_file() or local.is_dir()):  # Opening a pipe would wait for ever.
            raise InputError(f"{location}: is neither a file nor a folder")
        return local
    with _remote(location, "read") as (system, path):
        is_folder = system.info(path)["type"] == "directory"
        if (system.du(path) if is_folder else system.size(path) or 0) > MAX_DOWNLOAD:
            raise InputError(f"{location}: larger than the limit of {MAX_DOWNLOAD >> 30} GB")
        copy = scratch / (Path(path.partition("?")[0]).name.strip(".") or "download")
        if is_folder:
            system.get(path, str(copy), recursive=True)
        else:
            system.get_file(path, str(copy))
    return copy


@contextmanager
def _remote(url: str, action: str) -> Iterator[tuple[Any, str]]:
    """Yield the file system and the path in it, and turn its errors into InputErrors."""
    try:
        from fsspec import url_to_fs
    except ImportError:
        raise InputError(f"{url}: a URL needs fsspec; {INSTALL}") from None
    try:
        yield url_to_fs(url)
    except (InputError, MemoryError):
        raise
    except Exception as error:  # Each file system has exceptions of its own.
        cause = "no such file" if isinstance(error, FileNotFoundError) else error
        raise InputError(f"{url}: cannot be {action}: {cause}") from error
