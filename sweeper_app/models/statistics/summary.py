"""Holds the Progress page's filter, and the metrics and plots of the matching games."""

from collections import Counter
from dataclasses import replace
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal, Slot

from sweeper_app.language import format_message, translate
from sweeper_app.models.registration import Property
from sweeper_app.models.statistics import formatting
from sweeper_app.models.statistics.game_filter import Board, GameFilter
from sweeper_app.models.statistics.history_job import JobFactory
from sweeper_app.models.statistics.plots import build_progress_plot, build_time_histogram
from sweeper_app.rules.errors import SweeperError
from sweeper_app.rules.kinds import HELPED, RANKED_KINDS
from sweeper_app.statistics.report import MAX_REPORT_GAMES
from sweeper_app.statistics.results import ALL_LEVELS, HistoryQuery, get_level_or_size
from sweeper_app.statistics.summary import Summary, summarize_outcomes
from sweeper_app.statistics.trend import MIN_SAMPLE_SIZE, MetricChange, find_recent_change
from sweeper_app.storage.history_store import HistoryStore
from sweeper_app.storage.preferences import Preferences
from sweeper_app.storage.profile import Profile

# The number of latest games that are summarized until `includeAllGames` is called.
RECENT_GAME_LIMIT = 1000


class StatisticsResult(NamedTuple):
    game_filter: GameFilter
    summary: Summary
    change: MetricChange | None
    # The ids of the games that the weakness report covers, newest first.
    recent_ids: list[str]


class StatisticsModel(QObject):
    changed = Signal()
    # Emitted after the statistics for the current filter have been read from the history.
    loaded = Signal()

    def __init__(
        self, store: HistoryStore, profile: Profile, create_job: JobFactory, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._store, self._profile = store, profile
        self.is_page_visible = self._includes_all_games = False
        self._plot_metric = ""
        self.job = create_job(self)
        self._menu_query = _build_menu_query(profile.preferences)
        self.game_filter = GameFilter(query=self._menu_query)
        self.summary = summarize_outcomes([])
        self.change: MetricChange | None = None
        self.recent_ids: list[str] = []

    @Property(bool, notify=changed)
    def loading(self) -> bool:
        return self.job.running

    @Property(bool, notify=changed)
    def empty(self) -> bool:
        """Whether the profile has no finished game and no best time."""
        return not self.game_filter.counts

    @Property(str, notify=changed)
    def game(self) -> str:
        return self.game_filter.game or self._profile.preferences.game

    @Property(str, notify=changed)
    def title(self) -> str:
        return self.game_filter.title

    @Property("QVariantMap", notify=changed)
    def options(self) -> dict[str, Any]:
        return self.game_filter.build_options()

    @Property(bool, notify=changed)
    def isSingleLevel(self) -> bool:
        return self.game_filter.query.is_single_level

    @Property(str, notify=changed)
    def plotMetric(self) -> str:
        """The selected metric. The default includes losses: `cleared` if most games were lost."""
        is_single_level = self.game_filter.query.is_single_level
        if self._plot_metric and (self._plot_metric != "time" or is_single_level):
            return self._plot_metric
        if self.change:
            return self.change.metric
        return "speed" if 2 * self.summary.win_count >= self.summary.game_count else "cleared"

    @Property(float, notify=changed)
    def winRate(self) -> float:
        return self.summary.win_count / (self.summary.game_count or 1)

    @Property(str, notify=changed)
    def trendText(self) -> str:
        if self.change:
            return formatting.describe_change(self.change)
        if not self.game_filter.query.is_single_level:
            return self.tr("Choose one board and one kind to compare like with like.")
        if (missing_count := MIN_SAMPLE_SIZE - self.summary.game_count) > 0:
            return translate(
                "History", "Too early to say. Play %n more game(s).", "", missing_count
            )
        return self.tr("You are holding steady.")

    @Property(str, notify=changed)
    def rangeText(self) -> str:
        """A note that the metrics are limited to `RECENT_GAME_LIMIT` games, or ""."""
        if self._includes_all_games or self.summary.game_count < RECENT_GAME_LIMIT:
            return ""
        return translate(
            "StatisticsModel", "These figures are of your last %n game(s).", "", RECENT_GAME_LIMIT
        )

    @Property("QVariantMap", notify=changed)
    def metrics(self) -> dict[str, str]:
        """The formatted metrics. An unavailable metric is ""."""
        summary = self.summary
        count_texts = (
            formatting.format_count(summary.win_count),
            formatting.format_count(summary.game_count),
        )
        return {
            "winRate": formatting.format_percent(
                summary.win_count / summary.game_count if summary.game_count else None
            ),
            "winCountText": format_message(self.tr("Won %1 of %2"), *count_texts),
            "streak": str(summary.streak) if summary.game_count else "",
            "bestStreak": formatting.format_count(summary.best_streak),
            "bestTime": formatting.format_time(summary.best_ms),
            "medianTime": formatting.format_time(summary.median_ms),
            "bbbv": formatting.format_count(summary.bbbv),
            "speed": formatting.format_speed(summary.speed),
            "bestSpeed": formatting.format_speed(summary.best_speed),
            "efficiency": formatting.format_percent(summary.efficiency),
            "throughput": formatting.format_percent(summary.throughput),
            "bestEfficiency": formatting.format_percent(summary.best_efficiency),
        }

    @Property("QVariantMap", notify=changed)
    def progressPlot(self) -> dict[str, Any]:
        return build_progress_plot(self.summary, self.property("plotMetric"))

    @Property("QVariantMap", notify=changed)
    def timeHistogram(self) -> dict[str, Any]:
        return build_time_histogram(self.summary)

    @Slot(bool)
    def setPageVisible(self, visible: bool) -> None:
        """The history is queried only while `visible` is true."""
        self.is_page_visible = visible
        self.reload()

    @Slot(str)
    def selectFilterOption(self, key: str) -> None:
        self.set_query(self.game_filter.select_option(key).query)

    @Slot(str)
    def selectPlotMetric(self, metric: str) -> None:
        self._plot_metric = metric
        self.changed.emit()

    @Slot()
    def includeAllGames(self) -> None:
        self._includes_all_games = True
        self.reload()

    def set_query(self, query: HistoryQuery) -> None:
        if query != self.game_filter.query:
            self._includes_all_games = False
            self.game_filter = replace(self.game_filter, query=query)
            if not self.is_page_visible:
                self.summary, self.change = summarize_outcomes([]), None
        self.reload()

    def sync_with_menu(self) -> None:
        menu_query = _build_menu_query(self._profile.preferences)
        if menu_query != self._menu_query:
            self._menu_query = menu_query
            self.set_query(menu_query)

    def reload(self) -> None:
        if not self.is_page_visible:
            self.job.cancel()
            return
        store, best_times = self._store, self._profile.best_times
        limit = -1 if self._includes_all_games else RECENT_GAME_LIMIT
        ranked_boards = (
            (level, kind)
            for level in ALL_LEVELS
            for kind in RANKED_KINDS
            if best_times.get_entries(level, kind)
        )
        requested_filter = GameFilter(dict.fromkeys(ranked_boards, 0), self.game_filter.query)

        def handle_result(result: StatisticsResult) -> None:
            self.game_filter, self.summary, self.change, self.recent_ids = result
            self.loaded.emit()
            self.changed.emit()

        self.job.start(lambda _: _read_statistics(store, requested_filter, limit), handle_result)
        self.changed.emit()


def _read_statistics(
    store: HistoryStore, requested_filter: GameFilter, limit: int
) -> StatisticsResult:
    counts: Counter[tuple[Board, str]] = Counter(requested_filter.counts)
    try:
        history = store.sync_history()
        for (size, kind), count in history.count_games_by_board().items():
            counts[get_level_or_size(size, kind), kind] += count
        game_filter = GameFilter(dict(counts), requested_filter.query)
        if not game_filter.list_played_boards(game_filter.query):
            latest_results = history.list_results(HistoryQuery(include_assisted=False), 0, 1)
            latest_boards = [
                (get_level_or_size(result.size, result.kind), result.kind)
                for result in latest_results
            ]
            game_filter = _select_first_board(game_filter, latest_boards)
        query = game_filter.query
        outcomes = history.list_outcomes(
            replace(query, include_assisted=query.kind == HELPED), limit
        )
        recent_ids = history.list_latest_ids(
            replace(query, include_assisted=False), MAX_REPORT_GAMES
        )
    except SweeperError:
        game_filter = (
            requested_filter
            if requested_filter.list_played_boards(requested_filter.query)
            else _select_first_board(requested_filter, [])
        )
        return StatisticsResult(game_filter, summarize_outcomes([]), None, [])
    change = find_recent_change(outcomes) if query.is_single_level else None
    return StatisticsResult(game_filter, summarize_outcomes(outcomes), change, recent_ids)


def _select_first_board(
    game_filter: GameFilter, preferred_boards: list[tuple[Board, str]]
) -> GameFilter:
    for board, kind in (*preferred_boards, *game_filter.counts):
        return replace(game_filter, query=HistoryQuery(size=board, kind=kind))
    return game_filter


def _build_menu_query(preferences: Preferences) -> HistoryQuery:
    return HistoryQuery(size=preferences.level, kind=preferences.kind.name)
