"""Handles uncaught exceptions: logs them in the profile directory, saves the game and continues."""

import contextlib
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from types import TracebackType
lazy import traceback

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from sweeper_app import __version__
from sweeper_app.language import format_message
from sweeper_app.models.shell.notifications import NotificationModel
from sweeper_app.startup.crash_log import enable_crash_logging
from sweeper_app.storage.write_guard import WriteGuard
lazy from sweeper_app.models.game.current_game import CurrentGame

LOG_FILE_NAME = "sweeper.log"
_MAX_LOG_BYTES = 1 << 20


class ErrorLog(QObject):
    _errorOccurred = Signal()
    # May be emitted from the version check's worker thread.
    _writeAllowed = Signal()

    def __init__(
        self,
        profile_directory: Path,
        get_game: Callable[[], CurrentGame],
        notifications: NotificationModel,
        write_guard: WriteGuard,
    ) -> None:
        super().__init__(notifications)
        self._path = profile_directory / LOG_FILE_NAME
        self._get_game = get_game
        self._notifications = notifications
        self._write_guard = write_guard
        self._has_notified = self._has_logged = False
        self._last_report = ""
        self._recovered_state = ("", 0)
        # The timer defers recovery until the stack of the failed call has unwound.
        self._recovery_timer = QTimer(self, singleShot=True)
        self._recovery_timer.timeout.connect(self._recover_and_notify)
        self._errorOccurred.connect(self._recovery_timer.start)

    def install(self) -> None:
        sys.excepthook = self._handle_exception
        threading.excepthook = lambda hook_arguments: self._handle_exception(
            hook_arguments.exc_type, hook_arguments.exc_value, hook_arguments.exc_traceback
        )
        self._writeAllowed.connect(self._enable_crash_log)
        self._write_guard.call_when_writable(self._writeAllowed.emit)

    @Slot()
    def _enable_crash_log(self) -> None:
        with contextlib.suppress(OSError):
            enable_crash_logging(self._path)

    def _handle_exception(
        self,
        error_type: type[BaseException],
        error: BaseException | None,
        error_traceback: TracebackType | None,
    ) -> None:
        report = "".join(traceback.format_exception(error_type, error, error_traceback))
        # Skip consecutive duplicates, so that an error raised on every frame cannot flood the log.
        if report != self._last_report:
            self._last_report = report
            if self._write_guard.is_writable():
                self._write_report(report)
            with contextlib.suppress(OSError, ValueError):
                print(report, end="", file=sys.stderr)
        self._errorOccurred.emit()

    def _write_report(self, report: str) -> None:
        heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')}, Sweeper {__version__}, {sys.platform}"
        with contextlib.suppress(OSError):
            self._rotate_log()
        with contextlib.suppress(OSError):
            with self._path.open("a", encoding="utf-8", errors="backslashreplace") as log_file:
                log_file.write(f"{heading}\n{report[-_MAX_LOG_BYTES // 8 :]}\n")
            self._has_logged = True

    def _rotate_log(self) -> None:
        # Copy and truncate instead of renaming, because `faulthandler` has the file open.
        if self._path.stat().st_size > _MAX_LOG_BYTES:
            self._path.with_suffix(".old.log").write_bytes(self._path.read_bytes())
            self._path.write_bytes(b"")

    @Slot()
    def _recover_and_notify(self) -> None:
        # Recover once per game state. If saving raises, repeated recovery would loop forever.
        game = self._get_game()
        state = (game.game_id, len(game.session.moves))
        if state != self._recovered_state:
            self._recovered_state = state
            try:
                game.recover_after_error()
            except Exception as error:
                self._handle_exception(type(error), error, error.__traceback__)
        if not self._has_notified:
            self._has_notified = True
            template = self.tr("Something went wrong, but you can play on. The details are in %1")
            if not self._has_logged:
                template = self.tr(
                    "Something went wrong, but you can play on. %1 cannot be written."
                )
            self._notifications.post(
                "error", format_message(template, self._path), warning=True, persistent=True
            )
