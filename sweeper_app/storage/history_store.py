"""Lazy access to the history: SQLite is imported only when a game is stored or queried."""

import contextlib
import threading
from collections.abc import Callable

from sweeper_app.play.record import Record
from sweeper_app.rules.errors import SweeperError
from sweeper_app.statistics.results import GameResult
from sweeper_app.storage.errors import StorageErrorEvent, StorageErrorKind
from sweeper_app.storage.finished_game import FinishedGame, parse_finished_snapshot
from sweeper_app.storage.profile import Profile
from sweeper_app.storage.profile_directory import HISTORY_FILE_NAME
lazy from sweeper_app.storage.history import History, WinRanking

_BLOCKING_ERRORS = {StorageErrorKind.UNREADABLE, StorageErrorKind.UNWRITABLE}


class HistoryStore:
    """Thread-safe. Reports each `StorageErrorKind` to `on_error` once until it is resolved."""

    def __init__(self, profile: Profile, on_error: Callable[[StorageErrorEvent], None]) -> None:
        self._profile = profile
        self._on_error = on_error
        self._reported_errors: set[StorageErrorKind] = set()
        self._lock = threading.RLock()
        self._history: History | None = None
        self._fallbacks_merged = False
        profile.rows.set_error_listener(self._handle_row_error)

    def sync_history(self) -> History:
        """Try to move `Profile.pending_games` into the history, and return the history."""
        with self._lock:
            history = self._open_history()
            if pending_games := self.list_pending_games():
                # Flush first: the running save must be deleted on disk before the history counts
                # it.
                self._profile.flush()
                with contextlib.suppress(SweeperError):
                    history.add_games(list(pending_games.values()))
                    self._profile.remove_pending_games(list(pending_games))
                    self._resolve_blocking_errors()
                    self._profile.rows.retry()
            return history

    def list_pending_games(self) -> dict[str, FinishedGame]:
        return {
            key: parse_finished_snapshot(fields)
            for key, fields in self._profile.pending_games.copy().items()
        }

    def load_record(self, game_id: str) -> Record | None:
        """Return None if `game_id` is unknown or the history is unavailable."""
        try:
            return self.sync_history().load_record(game_id)
        except SweeperError:
            return None

    def compute_ranking(self, result: GameResult) -> WinRanking | None:
        """Return None if the history is unavailable or any finished game is still pending."""
        history = self.sync_history()
        try:
            return None if self.list_pending_games() else history.compute_ranking(result)
        except SweeperError:
            return None

    def list_daily_results(self) -> list[GameResult]:
        """Return stored and pending daily results, without inserting the pending games."""
        results = [game.result for game in self.list_pending_games().values() if game.result.daily]
        with contextlib.suppress(SweeperError, OSError):
            if (self._profile.directory / HISTORY_FILE_NAME).exists():
                results += self._open_history().list_daily_results()
        return results

    def _open_history(self) -> History:
        with self._lock:
            profile = self._profile
            self._history = self._history or History(
                profile.directory, self._report_error, profile.write_guard, profile.wall_time
            )
            if not self._fallbacks_merged and profile.write_guard.is_writable():
                with contextlib.suppress(SweeperError):
                    self._history.merge_fallback_files()
                    self._fallbacks_merged = True
            return self._history

    def _handle_row_error(self, event: StorageErrorEvent) -> None:
        if not event.is_resolved:
            self._report_error(event)
        elif not self._profile.pending_games:
            self._resolve_blocking_errors()

    def _resolve_blocking_errors(self) -> None:
        for error_kind in self._reported_errors & _BLOCKING_ERRORS:
            self._on_error(StorageErrorEvent(error_kind, "", is_resolved=True))
        self._reported_errors -= _BLOCKING_ERRORS

    def _report_error(self, event: StorageErrorEvent) -> None:
        # An unreadable file is also unwritable, so one notification covers both kinds.
        error_kinds = _BLOCKING_ERRORS if event.kind in _BLOCKING_ERRORS else {event.kind}
        profile_error_kinds = self._profile.active_error_kinds & _BLOCKING_ERRORS
        if not error_kinds & (self._reported_errors | profile_error_kinds):
            self._reported_errors |= error_kinds
            self._on_error(event)
