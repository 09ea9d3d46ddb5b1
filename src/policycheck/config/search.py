"""Finds the configuration file. Its slower reader is imported only if there is one."""

from pathlib import Path

from policycheck.config import FILE_NAME, Config, StrPath
from policycheck.errors import InputError
from policycheck.runtime.files import read_file, shown


def load_config(file: StrPath | None = None, *, start: StrPath = ".") -> Config:
    """Read a configuration file, or the nearest one at or above the folder `start`."""
    path = find_config(Path(start)) if file is None else Path(file)
    if path is None:
        return Config()
    from policycheck.config.file import read_config

    return read_config(path)


def find_config(start: Path) -> Path | None:
    """Look upward as far as the repository's root."""
    start = start.resolve()
    for folder in (start, *start.parents):
        own, project = folder / FILE_NAME, folder / "pyproject.toml"
        in_project = project.is_file() and _has_table(read_file(project))
        if own.is_file() and in_project:
            raise InputError(f"{own} and {project} both configure policycheck; keep one")
        if own.is_file() or in_project:
            return Path(shown(project if in_project else own))
        if (folder / ".git").exists():
            break
    return None


def _has_table(pyproject: bytes) -> bool:
    import tomllib

    try:
        return "policycheck" in tomllib.loads(pyproject.decode("utf-8-sig")).get("tool", {})
    except ValueError:  # Ours to report only if it holds our settings.
        return b"tool.policycheck" in pyproject
