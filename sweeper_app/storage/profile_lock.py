"""The lock that gives one process exclusive use of a profile."""

import contextlib
import os
from pathlib import Path

import locket

LOCK_FILE_NAME = "sweeper.lock"


class ProfileLock:
    """Once acquired, the lock is held until `release` or for the lifetime of this object.

    `locket` uses an OS-level lock, which is released when the process is killed. `QLockFile` tests
    the file's existence, so an undeletable stale file would block; `filelock` takes 70 ms to load.
    """

    def __init__(self, profile_directory: Path) -> None:
        self._path = profile_directory / LOCK_FILE_NAME
        self._lock = locket.lock_file(self._path, timeout=0)
        self._had_lock_file = os.path.lexists(self._path)

    def try_acquire(self) -> bool:
        """Return False only if another process holds the lock."""
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
        except locket.LockError:
            return False
        except OSError:
            pass  # a profile in a read-only directory or without lock support must still open
        return True

    def release(self, remove_created_file: bool = False) -> None:
        """With `remove_created_file`, delete the lock file unless it existed beforehand."""
        with contextlib.suppress(OSError, locket.LockError):
            self._lock.release()
            if remove_created_file and not self._had_lock_file:
                self._path.unlink()
