"""Paths as people type them in a configuration or a list."""

import os


def typed_path(text: str) -> str:
    """Expand `~`, and let a path that was typed on Windows work on any system."""
    return os.path.expanduser(text.replace("\\", "/"))  # noqa: PTH111 (Path's raises on unknown users)
