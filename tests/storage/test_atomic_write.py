"""Atomic file replacement with `replace_atomically`."""

import errno
import os
import sys
from pathlib import Path
from unittest import mock

import pytest

from sweeper_app.storage.atomic_write import replace_atomically


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "file").write_text("old")
    return path


def write_new_content(path):
    with replace_atomically(path) as temporary_path:
        temporary_path.write_text("new")


def read_directory_contents(path):
    return [file.read_text() for file in path.parent.iterdir()]


def test_temporary_file_is_synced_before_rename(path, monkeypatch):
    contents_at_fsync = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: contents_at_fsync.append(path.read_text()))
    write_new_content(path)
    assert (contents_at_fsync, read_directory_contents(path)) == (["old"], ["new"])


def test_failed_fsync_preserves_original_file(path, monkeypatch):
    monkeypatch.setattr(os, "fsync", mock.Mock(side_effect=OSError(errno.ENOSPC, "full")))
    with pytest.raises(OSError, match="full"):
        write_new_content(path)
    assert read_directory_contents(path) == ["old"]


def test_write_succeeds_when_fsync_is_unsupported(path, monkeypatch):
    monkeypatch.setattr(os, "fsync", mock.Mock(side_effect=OSError(errno.EINVAL, "unsupported")))
    write_new_content(path)
    assert read_directory_contents(path) == ["new"]


def test_read_only_target_raises_permission_error(path, monkeypatch):
    # Mock `os.access`, because root bypasses file permissions.
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    with pytest.raises(PermissionError, match="read-only"):
        write_new_content(path)
    assert read_directory_contents(path) == ["old"]


def test_rename_is_retried_after_permission_error(path, monkeypatch):
    monkeypatch.setattr("sweeper_app.storage.atomic_write.RETRY_TIMEOUT_S", 5)  # the Windows value

    def fail_once(temporary_path, target):
        monkeypatch.undo()
        raise PermissionError

    monkeypatch.setattr(Path, "replace", fail_once)
    write_new_content(path)
    assert read_directory_contents(path) == ["new"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX links and permissions")
def test_write_follows_symlink_and_preserves_permissions(path):
    path.chmod(0o600)
    (link := path.with_name("link")).symlink_to(path)
    write_new_content(link)
    assert link.is_symlink()
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("new", 0o600)
