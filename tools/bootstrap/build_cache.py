"""Directories that are created once, and again when their cache key changes."""

import shutil
from collections.abc import Callable
from pathlib import Path

from bootstrap.console import log_message


def is_cached(directory: Path, cache_key: object) -> bool:
    stamp_path = _get_stamp_path(directory)
    return (
        directory.is_dir()
        and stamp_path.is_file()
        and stamp_path.read_text("utf-8") == repr(cache_key)
    )


def ensure_directory(directory: Path, cache_key: object, create: Callable[[Path], object]) -> Path:
    """Return `directory`. Unless it is cached, first delete it and call `create` with it."""
    if not is_cached(directory, cache_key):
        log_message(f"Creating {directory}")
        directory.parent.mkdir(parents=True, exist_ok=True)
        _get_stamp_path(directory).unlink(missing_ok=True)
        if directory.exists():
            shutil.rmtree(directory)
        create(directory)
        _get_stamp_path(directory).write_text(repr(cache_key), "utf-8")
    return directory


def _get_stamp_path(directory: Path) -> Path:
    return directory.with_name(f"{directory.name}.stamp")
