"""The best times that match the Progress page's filter."""

from itertools import product
from typing import Any

from PySide6.QtCore import QObject, Signal

from sweeper_app.models.formatting import format_exact_time, get_kind_title
from sweeper_app.models.registration import Property
from sweeper_app.models.statistics.formatting import format_board_name, format_date
from sweeper_app.models.statistics.history import HistoryModel
from sweeper_app.rules.errors import SweeperError
from sweeper_app.rules.kinds import RANKED_KINDS
from sweeper_app.rules.levels import Level
from sweeper_app.statistics.results import ALL_LEVELS, HistoryQuery
from sweeper_app.storage.best_times import BestTimeEntry, BestTimes
from sweeper_app.storage.best_times_backfill import find_missing_wins
from sweeper_app.storage.profile import Profile


class BestTimesModel(QObject):
    changed = Signal()

    def __init__(self, profile: Profile, history: HistoryModel) -> None:
        super().__init__(history)
        self._profile, self._history = profile, history
        self._stale = True
        # The ids of games that have a best time but are missing from the history.
        self._missing_game_ids: set[str] = set()
        self._load_job = history.create_job(self)
        history.changed.connect(self._mark_stale)
        history.statistics_model.loaded.connect(self._reload)

    @Property(bool, notify=changed)
    def loading(self) -> bool:
        return self._load_job.running

    @Property(bool, notify=changed)
    def ranked(self) -> bool:
        """Whether the filter matches a played level and kind that can set best times."""
        return bool(self._list_ranked_boards(self._history.statistics_model.game_filter.query))

    @Property(list, notify=changed)
    def rows(self) -> list[dict[str, Any]]:
        """The ten best times of a single level, or the best time of each matching level."""
        get_top_entries = self._profile.best_times.get_entries
        query = self._history.statistics_model.game_filter.query
        if query.is_single_level:
            entries = (
                entry
                for level, kind in self._list_ranked_boards(query)
                for entry in get_top_entries(level, kind)
            )
            return [self._build_row(entry, str(rank)) for rank, entry in enumerate(entries, 1)]
        return [
            self._build_row(entry, "", f"{format_board_name(level)} · {get_kind_title(kind)}")
            for level, kind in self._list_ranked_boards(query)
            for entry in get_top_entries(level, kind)[:1]
        ]

    def _list_ranked_boards(self, query: HistoryQuery) -> list[tuple[Level, str]]:
        played_boards = self._history.statistics_model.game_filter.list_played_boards(query)
        return [
            board_and_kind
            for board_and_kind in product(ALL_LEVELS, RANKED_KINDS)
            if board_and_kind in played_boards
        ]

    def _build_row(self, entry: BestTimeEntry, rank: str, name: str = "") -> dict[str, Any]:
        """Build a row for QML. Its `gameId` is "" if the game cannot be replayed."""
        return {
            "rank": rank,
            "time": format_exact_time(entry.time_ms),
            "detail": name or (format_date(entry.ended_ms) if entry.game_id else ""),
            "flagless": entry.is_flagless,
            "gameId": "" if entry.game_id in self._missing_game_ids else entry.game_id,
        }

    def _mark_stale(self) -> None:
        self._stale = True

    def _reload(self) -> None:
        store, best_times = self._history.store, BestTimes(dict(self._profile.best_times.lists))
        listed_ids = {entry.game_id for entries in best_times.lists.values() for entry in entries}
        played_boards = self._list_ranked_boards(HistoryQuery())

        def read_wins(_is_cancelled: object) -> tuple[BestTimes, set[str]]:
            try:
                history = store.sync_history()
                wins = find_missing_wins(history, best_times, played_boards)
                return wins, history.find_missing_ids(listed_ids)
            except SweeperError:
                return BestTimes(), listed_ids

        def handle_result(result: tuple[BestTimes, set[str]]) -> None:
            wins, self._missing_game_ids = result
            self._profile.merge_best_times(wins)
            self.changed.emit()

        if self._stale:
            self._stale = False
            self._load_job.start(read_wins, handle_result)
        self.changed.emit()
