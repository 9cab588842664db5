"""Context managers that restrict access to a file or directory on each operating system."""

import errno
import os
import sys
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from unittest import mock

_SHARE_READ = 1


@contextmanager
def _change_mode(path, mode):
    path.chmod(mode)
    try:
        yield
    finally:
        path.chmod(0o700)


@contextmanager
def _open_windows_handle(path, share_mode):
    import _winapi

    handle = _winapi.CreateFile(str(path), _winapi.GENERIC_READ, share_mode, 0, 3, 0, 0)
    try:
        yield
    finally:
        _winapi.CloseHandle(handle)


@contextmanager
def _restrict_each_file(path, restrict_file):
    """Apply `restrict_file` to the file `path`, or to each file in the directory `path`.

    Windows ignores a directory's read-only attribute, and Explorer sets it on the files instead.
    """
    with ExitStack() as stack:
        for file in path.iterdir() if path.is_dir() else [path]:
            stack.enter_context(restrict_file(file))
        yield


@contextmanager
def _set_read_only_attribute(file):
    with _change_mode(file, 0o400), ExitStack() as stack:
        with suppress(PermissionError):
            file.open("ab").close()
            # Wine ignores the attribute for root, so deny writes with an open handle instead.
            stack.enter_context(_open_windows_handle(file, _SHARE_READ))
        yield


def make_read_only(path):
    if sys.platform == "win32":
        return _restrict_each_file(path, _set_read_only_attribute)
    return _change_mode(path, 0o500 if path.is_dir() else 0o400)


def make_unreadable(path):
    if sys.platform == "win32":
        return _restrict_each_file(path, lambda file: _open_windows_handle(file, share_mode=0))
    return _change_mode(path, 0)


def hold_open(path):
    """Hold `path` open like a virus scanner. Outside Windows, mock the resulting rename error."""
    if sys.platform == "win32":
        return _open_windows_handle(path, _SHARE_READ)
    error = PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    return mock.patch.object(Path, "replace", side_effect=error)
