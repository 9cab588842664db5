"""Atomic file replacement through a temporary file and a rename."""

import contextlib
import errno
import os
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from sweeper_app.language import translate

# Windows denies access while a virus scanner or backup program has the file open.
RETRY_TIMEOUT_S = 5.0 if sys.platform == "win32" else 0.0


def retry_on_permission_error[T](operation: Callable[[], T]) -> T:
    """Call `operation`. On `PermissionError`, retry every 50 ms for up to `RETRY_TIMEOUT_S`."""
    deadline = time.monotonic() + RETRY_TIMEOUT_S
    while True:
        try:
            return operation()
        except PermissionError:
            if time.monotonic() >= deadline:
                raise
            time.sleep(0.05)


@contextlib.contextmanager
def replace_atomically(path: Path) -> Iterator[Path]:
    """Yield a temporary path, which replaces `path` unless the `with` block raises.

    The block must write and close the temporary file. If `path` is a symbolic link, its target is
    replaced. The permissions of `path` are preserved. Failures raise `OSError`.
    """
    path = Path(os.path.realpath(path))
    # A rename ignores the target's read-only flag, so check write access explicitly.
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, translate("Errors", "the file is read-only"))
    temporary_path = _build_temporary_path(path)
    try:
        yield temporary_path
        retry_on_permission_error(lambda: _sync_and_replace(temporary_path, path))
    finally:
        with contextlib.suppress(OSError):
            temporary_path.unlink()


def _build_temporary_path(path: Path) -> Path:
    # `path.name` is truncated to keep the result within the file name length limit.
    return path.parent / f"{path.name[:50]}.draft-{os.urandom(6).hex()}"


def _sync_and_replace(temporary_path: Path, path: Path) -> None:
    # Without fsync, a power failure after the rename can leave an empty file.
    with temporary_path.open("rb+") as file:
        try:
            os.fsync(file.fileno())
        except OSError as error:
            if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # fsync is unsupported
                raise
    # `copymode` fails if `path` does not exist yet or the file system has no permissions.
    with contextlib.suppress(OSError):
        shutil.copymode(path, temporary_path)
    temporary_path.replace(path)
