"""Exposes the history of finished games to QML and to the other models."""

from collections import deque
from datetime import date
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot

from sweeper_app.formats.json_object import JsonObject
from sweeper_app.language import format_message
from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.jobs import Executor
from sweeper_app.models.registration import Property
from sweeper_app.models.shell.key_map import KeyMap
from sweeper_app.models.shell.languages import LanguageModel
from sweeper_app.models.shell.notifications import NotificationModel
from sweeper_app.models.shell.settings import SettingsModel
from sweeper_app.models.statistics.formatting import format_count, format_percent, format_speed
from sweeper_app.models.statistics.game_list import GameListModel
from sweeper_app.models.statistics.history_job import HistoryJob, JobFactory
from sweeper_app.models.statistics.profile_transfer import ProfileTransferModel
from sweeper_app.models.statistics.summary import StatisticsModel
from sweeper_app.rules.kinds import HELPED
from sweeper_app.rules.registry import GAMES
from sweeper_app.statistics.results import (
    DailyResult,
    GameResult,
    HistoryQuery,
    compute_daily_results,
    get_level_or_size,
)
from sweeper_app.storage.errors import StorageErrorEvent, StorageErrorKind
from sweeper_app.storage.finished_game import parse_finished_snapshot
from sweeper_app.storage.history_store import HistoryStore
from sweeper_app.storage.profile import Profile
lazy from sweeper_app.storage.history import WinRanking

# The result dialog omits 3BV/s and efficiency until the player has this many wins on any board.
_MIN_WINS_FOR_FIGURES = 3


class HistoryModel(QObject):
    changed = Signal()
    figuresTextChanged = Signal()
    # May be emitted from any thread.
    _errorQueued = Signal()

    def __init__(
        self,
        profile: Profile,
        game: CurrentGame,
        notifications: NotificationModel,
        settings: SettingsModel,
        key_map: KeyMap,
        languages: LanguageModel,
        executor: Executor,
    ) -> None:
        super().__init__(game)
        self._settings, self._key_map = settings, key_map
        self._game = game
        self._notifications = notifications
        # The `(game_id, figures_text, metric_ranks_text)` of the last finished game.
        self._latest_ranking = ("", "", "")
        self._daily_results: dict[str, GameResult] = {}
        self._has_requested_dailies = False
        # Worker threads append to `_errors`; `_report_errors` drains it on the GUI thread.
        self._errors: deque[StorageErrorEvent] = deque()
        self._errorQueued.connect(self._report_errors, Qt.ConnectionType.QueuedConnection)
        self.store = HistoryStore(profile, self._queue_error)
        self.create_job: JobFactory = partial(HistoryJob, executor, self._report_errors)
        self.job, self.dailies_job = self.create_job(self), self.create_job(self)
        self.statistics_model = StatisticsModel(self.store, profile, self.create_job, self)
        self.game_list = GameListModel(self.store, self.create_job, self)
        self.transfer_model = ProfileTransferModel(
            self.store, profile, notifications, game.adopt_successor, self.create_job, self
        )
        settings.changed.connect(self.statistics_model.sync_with_menu)
        languages.languageChanged.connect(self.changed)
        self.transfer_model.profileImported.connect(self._handle_import)
        self.game_list.recordNotFound.connect(self.changed)
        self.changed.connect(self.game_list.mark_stale)
        self.changed.connect(self.statistics_model.reload)
        self.statistics_model.loaded.connect(
            lambda: self.game_list.apply_filter(self.statistics_model.game_filter.query)
        )
        game.loaded.connect(self.figuresTextChanged)
        profile.on_game_finished = self._handle_finished_game
        self._profile = profile
        self._retry_timer = QTimer(self, interval=10_000)
        self._retry_timer.timeout.connect(self.flush_pending_games)
        self.flush_pending_games()

    @Property(str, notify=figuresTextChanged)
    def figuresText(self) -> str:
        """The 3BV/s and efficiency of the current game if it is a win, once it is stored."""
        game_id, text, _ = self._latest_ranking
        return text if game_id == self._game.game_id else ""

    @Slot(str, result=str)
    def getMetricRanksText(self, game_id: str) -> str:
        """Return the 3BV/s and efficiency ranks if `game_id` is the last game and a win."""
        latest_game_id, _, text = self._latest_ranking
        return text if latest_game_id == game_id else ""

    @Property(QObject, constant=True)
    def statistics(self) -> StatisticsModel:
        return self.statistics_model

    @Property(QObject, constant=True)
    def games(self) -> GameListModel:
        return self.game_list

    @Property(QObject, constant=True)
    def transfer(self) -> ProfileTransferModel:
        return self.transfer_model

    @Slot(bool)
    def setPageVisible(self, visible: bool) -> None:
        """Called when the Progress page opens or closes."""
        self.game_list.cancel_record_load()
        self.statistics_model.setPageVisible(visible)

    def get_daily_results(self, game: str) -> dict[date, DailyResult]:
        """Return the loaded results. The first call starts a job that emits `changed` when done."""
        if not self._has_requested_dailies:
            self._has_requested_dailies = True
            store = self.store
            self.dailies_job.start(lambda _: store.list_daily_results(), self._add_daily_results)
        surface = GAMES[game].shape
        results = dict(self._daily_results)
        for attempt in self._profile.daily_attempts.list_all():
            # An imported copy of a discarded attempt may have ended. It inherits the help.
            result = results.get(attempt.game_id) or attempt.to_result()
            results[attempt.game_id] = (
                result._replace(kind=HELPED) if attempt.is_assisted else result
            )
        return compute_daily_results(
            (result for result in results.values() if result.size.surface == surface),
            self._profile.get_wall_time_ms(),
        )

    def flush_pending_games(self) -> None:
        self._profile.rows.retry()
        if self._profile.pending_games and not self.job.running:
            store = self.store
            self.job.start(lambda _: store.sync_history(), lambda _: self.changed.emit())

    def _handle_finished_game(self, snapshot: JsonObject) -> None:
        if snapshot["save"]["daily"]:
            daily_result = parse_finished_snapshot(snapshot).result
            self._daily_results.setdefault(daily_result.game_id, daily_result)

        store = self.store

        def compute_rank(_is_cancelled: object) -> tuple[GameResult, WinRanking | None]:
            result = parse_finished_snapshot(snapshot).result
            return result, store.compute_ranking(result)

        self.job.start(compute_rank, lambda result_and_rank: self._show_ranking(*result_and_rank))

    def _show_ranking(self, result: GameResult, rank: WinRanking | None) -> None:
        self._latest_ranking = (result.game_id, *self._describe_ranking(result, rank))
        if result.kind != HELPED:
            self.statistics_model.set_query(
                HistoryQuery(size=get_level_or_size(result.size, result.kind), kind=result.kind)
            )
        self.figuresTextChanged.emit()
        self.changed.emit()

    def _describe_ranking(self, result: GameResult, rank: WinRanking | None) -> tuple[str, str]:
        """Return the texts for `figuresText` and `getMetricRanksText`."""
        outcome, figures, metric_ranks = result.outcome, [], ""
        if not (rank and outcome.won):
            return "", ""
        if outcome.speed:
            figures.append(format_message(self.tr("%1 3BV/s"), format_speed(outcome.speed)))
        if outcome.efficiency:
            efficiency = format_percent(outcome.efficiency)
            figures.append(format_message(self.tr("%1 efficiency"), efficiency))
        if outcome.clicks and rank.win_count > 1:
            metric_ranks = self.tr("#%1 in 3BV/s and #%2 in efficiency")
            metric_ranks = format_message(
                metric_ranks, format_count(rank.speed_rank), format_count(rank.efficiency_rank)
            )
        shows_figures = rank.total_win_count >= _MIN_WINS_FOR_FIGURES
        return " · ".join(figures) if shows_figures else "", metric_ranks

    @Slot()
    def _handle_import(self) -> None:
        self._settings.reload()
        self._key_map.reload()
        store = self.store
        self.dailies_job.start(lambda _: store.list_daily_results(), self._add_daily_results)

    def _add_daily_results(self, results: list[GameResult]) -> None:
        self._daily_results |= {result.game_id: result for result in results}
        self.changed.emit()

    def _queue_error(self, error: StorageErrorEvent) -> None:
        self._errors.append(error)
        self._errorQueued.emit()

    @Slot()
    def _report_errors(self) -> None:
        while self._errors:
            self._post_storage_error(self._errors.popleft())

    def _post_storage_error(self, error: StorageErrorEvent) -> None:
        texts = {
            StorageErrorKind.CORRUPT: self.tr(
                "Your history was damaged. The games that could be read are in use, and the old "
                "file is kept as %1"
            ),
            StorageErrorKind.UNREADABLE: self.tr(
                "Your history cannot be read (%1). You can play on."
            ),
            StorageErrorKind.UNWRITABLE: self.tr(
                "Sweeper cannot add to your history (%1). You can play on, and it will keep trying."
            ),
        }
        topic = f"history/{error.kind.name}"
        if error.is_resolved:
            self._notifications.dismiss(topic)
            self._retry_timer.stop()
        else:
            self._notifications.post(
                topic,
                format_message(texts[error.kind], error.detail),
                warning=True,
                persistent=True,
            )
            if error.kind in (StorageErrorKind.UNREADABLE, StorageErrorKind.UNWRITABLE):
                self._retry_timer.start()
