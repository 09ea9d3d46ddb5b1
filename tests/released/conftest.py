import shutil
from pathlib import Path

import pytest

from tests.checks.builders import FIXTURES


@pytest.fixture
def project(tmp_path, monkeypatch):
    """The working folder of a user of 0.1.0."""
    folder = shutil.copytree(Path(__file__).with_name("0.1.0"), tmp_path / "project")
    for name in ("scale-release.apk", "scale-release.map", "offline-release.apk"):
        shutil.copy(FIXTURES / "built" / name, folder)
    monkeypatch.chdir(folder)
    return folder
