"""Blocks every write to a profile that holds data of a higher version than this release reads."""

import threading
from collections.abc import Callable

from sweeper_app.rules.errors import NewerVersionError


class WriteGuard:
    """Thread-safe. Code that changes a file in the profile calls `is_writable` first."""

    def __init__(self, on_blocked: Callable[[NewerVersionError], None] | None = None) -> None:
        self._on_blocked = on_blocked
        self._version_error: NewerVersionError | None = None
        self._check_thread: threading.Thread | None = None
        self._lock = threading.Lock()
        # The callbacks that wait for the background check. None while no check is running.
        self._pending_callbacks: list[Callable[[], object]] | None = None

    def block_writes(self, error: NewerVersionError) -> None:
        """Make the profile read-only for the rest of the process. The first `error` is kept."""
        if self._version_error is None:
            self._version_error = error
            if self._on_blocked:
                self._on_blocked(error)

    def run_check(self, check: Callable[[], None]) -> None:
        """Call `check`, and block writes if it raises `NewerVersionError`."""
        try:
            check()
        except NewerVersionError as error:
            self.block_writes(error)

    def start_background_check(self, check: Callable[[], None]) -> None:
        """Like `run_check`, on a new thread. Call it at most once, before the first write."""
        self._pending_callbacks = []
        self._check_thread = threading.Thread(
            target=self._run_background_check, args=(check,), name="profile version check"
        )
        self._check_thread.start()

    def wait_for_check(self) -> None:
        if self._check_thread and self._check_thread is not threading.current_thread():
            self._check_thread.join()

    def is_writable(self) -> bool:
        """Wait for the background check, and return whether writes are allowed."""
        self.wait_for_check()
        return self._version_error is None

    def require_writable(self) -> None:
        """Wait for the background check, and raise `NewerVersionError` if writes are blocked."""
        if not self.is_writable():
            raise NewerVersionError(str(self._version_error))

    def call_when_writable(self, callback: Callable[[], object]) -> None:
        """Call `callback` unless writes are blocked, without waiting for the background check.

        While that check runs, `callback` is deferred to its thread.
        """
        with self._lock:
            if self._pending_callbacks is not None:
                self._pending_callbacks.append(callback)
                return
        if self.is_writable():
            callback()

    def _run_background_check(self, check: Callable[[], None]) -> None:
        try:
            self.run_check(check)
        finally:
            with self._lock:
                callbacks, self._pending_callbacks = self._pending_callbacks or [], None
        if self._version_error is None:
            for callback in callbacks:
                callback()
