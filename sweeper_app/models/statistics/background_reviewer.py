"""Reviews the latest finished games, newest first, while no board is visible."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from sweeper_app.models.jobs import CancelCheck
from sweeper_app.models.shell.navigation import NavigationModel
from sweeper_app.models.statistics.history import HistoryModel
from sweeper_app.reviews.game_review import Review, review_for_storage
from sweeper_app.rules.errors import SweeperError
from sweeper_app.statistics.report import (
    MAX_REPORT_GAMES,
    ReviewSummary,
    build_report,
    summarize_review,
)
from sweeper_app.statistics.results import HistoryQuery
from sweeper_app.storage.history_store import HistoryStore
from sweeper_app.storage.profile import Profile
from sweeper_app.storage.profile_directory import HISTORY_FILE_NAME
from sweeper_app.storage.write_guard import WriteGuard
lazy from sweeper_app.storage.review_cache import read_digests, store_digest


class BackgroundReviewer(QObject):
    """Reviews unassisted games only, and caches their summaries on disk."""

    changed = Signal()
    # The argument is a game id. The signal is emitted again for that game if the cache is lost.
    reviewed = Signal(str)

    def __init__(
        self, profile: Profile, history: HistoryModel, navigation: NavigationModel
    ) -> None:
        super().__init__(history)
        self._history, self._navigation = history, navigation
        self._profile_directory = profile.directory
        self._write_guard = profile.write_guard
        # The ids of the latest games, newest first, with and without the Progress page's filter.
        self._filtered_ids: list[str] = []
        self._overall_ids: list[str] = []
        self._summaries: dict[str, ReviewSummary] = {}
        # `_needs_reload` rereads the cache; `_is_history_stale` also requeries `_overall_ids`.
        self._is_history_stale = self._needs_reload = True
        self.list_job, self.job, self._cache_job = (history.create_job(self) for _ in range(3))
        history.changed.connect(self._handle_history_change)
        history.statistics_model.loaded.connect(self._handle_filter_change)
        navigation.changed.connect(self._schedule_next_job)
        self._schedule_next_job()

    @property
    def filtered_summaries(self) -> dict[str, ReviewSummary]:
        """The summaries of the reviewed games that match the filter, oldest first."""
        return self._select_summaries(self._filtered_ids)

    @property
    def pending_count(self) -> int:
        """The number of games that match the filter and have no summary yet."""
        return sum(game_id not in self._summaries for game_id in self._filtered_ids)

    def find_weakest_pattern(self) -> str | None:
        """Return the weakest pattern across all boards, or None with too few reviewed games."""
        summaries = self._select_summaries(self._overall_ids)
        return build_report(list(summaries.values())).weakest_pattern

    def _select_summaries(self, game_ids: list[str]) -> dict[str, ReviewSummary]:
        return {
            game_id: self._summaries[game_id]
            for game_id in reversed(game_ids)
            if game_id in self._summaries
        }

    def _handle_filter_change(self) -> None:
        self._filtered_ids = self._history.statistics_model.recent_ids
        self._needs_reload = self._needs_reload or bool(self.pending_count)
        self._schedule_next_job()
        self.changed.emit()

    def _handle_history_change(self) -> None:
        self._is_history_stale = self._needs_reload = True
        self._schedule_next_job()

    def _schedule_next_job(self) -> None:
        store, filtered_ids = self._history.store, self._filtered_ids
        profile_directory, write_guard = self._profile_directory, self._write_guard
        if self._navigation.playing and not self._navigation.page:
            self.job.cancel()
        elif self._needs_reload:
            self._needs_reload = False
            overall_ids = None if self._is_history_stale else self._overall_ids
            self.job.cancel()
            self.list_job.start(
                lambda _: _read_recent_games(
                    store, profile_directory, write_guard, filtered_ids, overall_ids
                ),
                self._handle_recent_games,
            )
        elif not self.job.running and not self.list_job.running:
            candidate_ids = (*filtered_ids, *self._overall_ids)
            pending_ids = (game_id for game_id in candidate_ids if game_id not in self._summaries)
            if game_id := next(pending_ids, None):
                self.job.start(
                    lambda is_cancelled: _review_game(store, game_id, is_cancelled),
                    lambda result: self._handle_review(game_id, result),
                )

    def _handle_recent_games(self, result: tuple[list[str], dict[str, ReviewSummary]]) -> None:
        self._overall_ids, cached_summaries = result
        self._summaries = (
            self._select_summaries([*self._filtered_ids, *self._overall_ids]) | cached_summaries
        )
        self._is_history_stale = self._needs_reload
        self.changed.emit()
        self._schedule_next_job()

    def _handle_review(self, game_id: str, result: Review | None) -> None:
        summary = self._summaries[game_id] = summarize_review(result) if result else ReviewSummary()
        if result:
            self.reviewed.emit(game_id)
            write_summary = partial(
                _cache_summary, self._profile_directory, self._write_guard, game_id, summary
            )
            self._cache_job.start(write_summary, lambda _: None)
        self.changed.emit()
        self._schedule_next_job()


def _read_recent_games(
    store: HistoryStore,
    profile_directory: Path,
    write_guard: WriteGuard,
    filtered_ids: list[str],
    overall_ids: list[str] | None,
) -> tuple[list[str], dict[str, ReviewSummary]]:
    """Return `overall_ids`, queried if None, and the cached summaries for both id lists."""
    try:
        if not (profile_directory / HISTORY_FILE_NAME).exists():
            return [], {}
        if overall_ids is None:
            overall_ids = store.sync_history().list_latest_ids(
                HistoryQuery(include_assisted=False), MAX_REPORT_GAMES
            )
    except SweeperError, OSError:
        return [], {}
    if not write_guard.is_writable():  # Reading deletes a corrupt cache, which is a write.
        return overall_ids, {}
    return overall_ids, read_digests(profile_directory, {*filtered_ids, *overall_ids})


def _review_game(store: HistoryStore, game_id: str, is_cancelled: CancelCheck) -> Review | None:
    try:
        if not (record := store.load_record(game_id)):
            return None
        return review_for_storage(record, is_cancelled)
    except SweeperError:
        return None


def _cache_summary(
    profile_directory: Path,
    write_guard: WriteGuard,
    game_id: str,
    summary: ReviewSummary,
    _is_cancelled: CancelCheck,
) -> None:
    if write_guard.is_writable():
        store_digest(profile_directory, game_id, summary)
