"""Tests of the cached build directories."""

import pytest

from bootstrap.build_cache import ensure_directory


def test_ensure_directory_recreates_only_after_key_change_or_failure(tmp_path):
    target_directory = tmp_path / "build" / "component"
    created_directories = []

    def create_directory(directory):
        directory.mkdir()
        created_directories.append(directory)

    def fail_creation(directory):
        directory.mkdir()
        raise OSError("network error")

    for cache_key in 1, 1, 2:
        assert ensure_directory(target_directory, cache_key, create_directory) == target_directory
    assert len(created_directories) == 2
    with pytest.raises(OSError, match="network"):
        ensure_directory(target_directory, 3, fail_creation)
    ensure_directory(target_directory, 2, create_directory)
    assert len(created_directories) == 3
