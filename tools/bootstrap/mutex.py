"""Serializes setup: `run.py generate | run.py info -` starts two processes concurrently."""

import errno
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bootstrap.console import log_message

MUTEX_FILENAME = "setup.lock"


@contextmanager
def hold_setup_lock(directory: Path) -> Iterator[None]:
    """Hold an OS file lock in `directory`. The OS releases it if the process is killed."""
    directory.mkdir(exist_ok=True)
    with (directory / MUTEX_FILENAME).open("wb") as file:
        if not _try_lock(file.fileno()):
            log_message("Waiting for another setup to finish.")
            while not _try_lock(file.fileno()):
                time.sleep(0.2)
        yield


def _try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # Any other errno means that the file system has no locks, so continue without one.
        return error.errno not in (errno.EAGAIN, errno.EACCES)
    return True
