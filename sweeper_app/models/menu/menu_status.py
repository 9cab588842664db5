"""Computes the status texts of the menu's Daily, Learn and Progress buttons."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Slot

from sweeper_app.language import format_message
from sweeper_app.models.formatting import (
    add_shape_title,
    format_exact_time,
    get_kind_title,
    get_level_title,
)
from sweeper_app.models.menu.daily import DailyModel
from sweeper_app.models.menu.menu import MenuModel
from sweeper_app.models.shell.navigation import NavigationModel
from sweeper_app.models.statistics.summary import StatisticsModel
from sweeper_app.models.training.drill_mode import DrillMode
from sweeper_app.rules.kinds import RANDOM, RANKED_KINDS
from sweeper_app.rules.levels import Level
from sweeper_app.saves.suspended import compute_recency
from sweeper_app.statistics.results import ALL_LEVELS, HistoryQuery
from sweeper_app.storage.best_times import BestTimeEntry
from sweeper_app.storage.profile import Profile


class BestTime(NamedTuple):
    entry: BestTimeEntry
    level: Level
    kind: str


class MenuStatusModel(QObject):
    """Pushes the texts to `MenuModel`, which is built before the models that supply them."""

    def __init__(
        self,
        profile: Profile,
        menu: MenuModel,
        navigation: NavigationModel,
        daily: DailyModel,
        drill_mode: DrillMode,
        statistics: StatisticsModel,
    ) -> None:
        super().__init__(daily)
        self._profile, self._menu, self._navigation, self._daily = profile, menu, navigation, daily
        self._drill_mode, self._statistics, self._has_started = drill_mode, statistics, False
        for signal in (menu.changed, daily.changed, drill_mode.dueCountChanged):
            signal.connect(self._update_menu_status)

    @Slot()
    def start(self) -> None:
        self._has_started = True
        self._update_menu_status()
        self._menu.unfinishedCountChanged.emit()  # The first frame used a cached count.

    @Slot()
    def openProgress(self) -> None:
        """Open the Progress page, filtered to the level and kind that its status text names."""
        if best := self._find_latest_best_time():
            self._statistics.set_query(HistoryQuery(size=best.level, kind=best.kind))
        self._navigation.openPage("progress")

    def _update_menu_status(self) -> None:
        if self._has_started and not self._navigation.playing and not self._navigation.page:
            status_texts = {
                "daily": self._daily.format_menu_status(),
                "learn": self._format_learn_status(),
                "progress": self._format_progress_status(),
            }
            self._menu.set_status_texts(status_texts)

    def _format_learn_status(self) -> str:
        solved_count = len(self._profile.progress.solved_puzzles)
        solved_text = (
            self.tr("%n puzzle(s) solved", "", solved_count)
            if solved_count
            else self.tr("Start at chapter 1")
        )
        schedule = self._profile.drills
        # Report no due drills until the player has solved a puzzle or has drill data.
        due_count = (
            self._drill_mode.dueCount
            if solved_count or schedule.ids or schedule.completed_count
            else 0
        )
        due_text = (
            self.tr("%n drill(s) due", "", due_count)
            if due_count
            else self.tr("Lessons and puzzles")
        )
        return f"{due_text}\n{solved_text}"

    def _format_progress_status(self) -> str:
        best = self._find_latest_best_time()
        if best is None:
            return self.tr("No best time yet\nWin a game to set one")
        board_title = add_shape_title(best.level.surface.kind, get_level_title(best.level))
        if best.kind != RANDOM:
            board_title += f" · {get_kind_title(best.kind)}"
        time_text = format_message(self.tr("New best: %1"), format_exact_time(best.entry.time_ms))
        return f"{time_text}\n{board_title}"

    def _find_latest_best_time(self) -> BestTime | None:
        """Does not load the history database."""
        best_times = (
            BestTime(entry, level, kind)
            for level in ALL_LEVELS
            for kind in RANKED_KINDS
            for entry in self._profile.best_times.get_entries(level, kind)[:1]
        )
        now_ms = self._profile.get_wall_time_ms()
        return max(
            best_times, key=lambda best: compute_recency(best.entry.ended_ms, now_ms), default=None
        )
