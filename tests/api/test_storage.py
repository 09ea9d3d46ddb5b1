"""The cache, and files that are written whole or not at all."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from policycheck import InputError
from policycheck.model.app import AppReport
from policycheck.runtime import cache
from policycheck.runtime.files import write_file


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("POLICYCHECK_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


def package(inputs, if_made):
    return cache.remember(AppReport, inputs, lambda: AppReport(package=if_made)).package


def test_a_report_is_kept_for_its_inputs(folder):
    assert [package(1, "a"), package(1, "b"), package(2, "c")] == ["a", "a", "c"]


@pytest.mark.parametrize(
    "damage", [lambda b: b[:-9], lambda b: b"", lambda b: b.replace(b'"kept"', b'"other"')]
)
def test_a_damaged_entry_is_made_again(folder, damage):
    package(1, "kept")
    [entry] = folder.rglob("*.jsonl")
    entry.write_bytes(damage(entry.read_bytes()))
    assert [package(1, "fresh"), package(1, "unused")] == ["fresh", "fresh"]


def test_a_cache_that_cannot_be_written_is_harmless(folder):
    folder.write_text("a file stands where the folder should")
    assert [package(1, "a"), package(1, "b")] == ["a", "b"]


def test_concurrent_runs_leave_one_whole_entry(folder):
    name = "a" * 200_000
    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(package, [1] * 32, [name] * 32)) == {name}
    assert len([path for path in folder.rglob("*") if path.is_file()]) == 1


def test_unused_entries_are_dropped(folder):
    package(1, "a")
    [entry] = folder.rglob("*.jsonl")
    old = entry.rename(entry.with_name("old.jsonl"))
    os.utime(old, (0, 0))
    package(1, "a")
    assert list(folder.rglob("*.jsonl")) == [entry]


def test_a_failed_write_keeps_the_old_file(tmp_path, monkeypatch):
    target = tmp_path / "report.json"
    target.write_text("old")

    def fill_the_disk(path, data):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    with pytest.raises(InputError, match="No space left"):
        write_file(target, "new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_writing_keeps_links_and_permissions(tmp_path):
    target, link = tmp_path / "real", tmp_path / "link"
    target.touch(0o600)
    link.symlink_to(target)
    write_file(link, "new")
    assert (link.is_symlink(), target.read_text(), target.stat().st_mode & 0o777) == (
        1,
        "new",
        0o600,
    )


def test_the_code_version_covers_every_module_but_no_bytecode(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_PACKAGE", tmp_path)
    versions = []
    for name in ("readers.py", "new/module.py", "__pycache__/readers.pyc"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("pass")
        versions.append(cache.code_version.__wrapped__())
    assert versions[0] != versions[1] == versions[2]
