"""The mode that plays a round of drills: the daily round, or a round for one pattern."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from random import Random
from typing import override

from PySide6.QtCore import Signal, Slot

from sweeper_app.coach.step_messages import get_pattern_title
from sweeper_app.language import format_message
from sweeper_app.models.coach.coach import CoachModel
from sweeper_app.models.coach.probability_overlay import ProbabilityOverlay
from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.input.cursor import BoardCursor
from sweeper_app.models.registration import Property
from sweeper_app.models.shell.languages import LanguageModel
from sweeper_app.models.shell.navigation import NavigationModel
from sweeper_app.models.shell.notifications import NotificationModel
from sweeper_app.models.statistics.background_reviewer import BackgroundReviewer
from sweeper_app.models.statistics.history import HistoryModel
from sweeper_app.models.training.exercise_mode import ExerciseMode
from sweeper_app.models.training.review_exercise_mode import ReviewExerciseMode
from sweeper_app.play.clock import Clock
from sweeper_app.rules.errors import SweeperError
from sweeper_app.rules.kinds import HELPED
from sweeper_app.solver.steps.patterns import PATTERNS
from sweeper_app.statistics.results import HistoryQuery
from sweeper_app.storage.history_store import HistoryStore
from sweeper_app.storage.practice_log import DRILL_SOURCE, ONE_NUMBER
from sweeper_app.storage.profile import Profile
from sweeper_app.training.drills import (
    DrillRound,
    PlayedGame,
    build_daily_round,
    build_pattern_round,
)

_MAX_SEARCHED_GAMES = 40


class DrillMode(ExerciseMode):
    """A mistake, a hint or the probability overlay fails a drill. Results are stored at once."""

    dueCountChanged = Signal()
    progressChanged = Signal()
    panel_file = "Training/DrillPanel.qml"

    def __init__(
        self,
        game: CurrentGame,
        coach: CoachModel,
        cursor: BoardCursor,
        notifications: NotificationModel,
        languages: LanguageModel,
        navigation: NavigationModel,
        probability_overlay: ProbabilityOverlay,
        review_exercise: ReviewExerciseMode,
        history: HistoryModel,
        background_reviewer: BackgroundReviewer,
        profile: Profile,
        create_rng: Callable[[], Random],
    ) -> None:
        super().__init__(game, coach, cursor, notifications, languages)
        self._navigation, self._profile, self._create_rng = navigation, profile, create_rng
        self._store = history.store
        self._probability_overlay = probability_overlay
        self._background_reviewer = background_reviewer
        self.job = history.create_job(self)
        self._round: DrillRound = []
        self._pattern = ""
        self._drill_index = 0
        self._drill_clock = Clock()
        # For each completed drill of `_round`, whether it was solved without help.
        self._results: list[bool] = []
        self.succeeded.connect(partial(self._record_result, True))
        self.mistakeMade.connect(partial(self._record_result, False))
        coach.hintStarted.connect(partial(self._record_result, False))
        probability_overlay.changed.connect(self._handle_overlay_change)
        navigation.changed.connect(self._handle_navigation)
        review_exercise.drillsChanged.connect(self.dueCountChanged)
        history.changed.connect(self.dueCountChanged)
        languages.languageChanged.connect(self.progressChanged)

    @Property(int, notify=dueCountChanged)
    def dueCount(self) -> int:
        """The number of drills remaining today."""
        return self._profile.drills.remaining_today_count

    @Property(bool, notify=dueCountChanged)
    def preparing(self) -> bool:
        return self.job.running

    @Property(list, notify=progressChanged)
    def drillStatuses(self) -> list[str]:
        """The status of each drill in the round: "solved", "missed" or "open" (no result yet)."""
        statuses = ["solved" if solved else "missed" for solved in self._results]
        return statuses + ["open"] * (len(self._round) - len(statuses))

    @Property(int, notify=progressChanged)
    def drillIndex(self) -> int:
        return self._drill_index

    @Property(str, notify=progressChanged)
    def nextDueText(self) -> str:
        """The text that says when the current drill is next due, or "" before it has a result."""
        if len(self._results) <= self._drill_index:
            return ""
        drill, schedule = self._round[self._drill_index].drill, self._profile.drills
        if drill.id in schedule.retired_ids:
            return self.tr("You know this one, so it will not come back.")
        wait_days = next(
            (
                scheduled_drill.days_until_due
                for scheduled_drill in schedule.drills
                if scheduled_drill.id == drill.id
            ),
            0,
        )
        return self.tr("It comes back in %n day(s).", "", wait_days) if wait_days else ""

    @Slot()
    def startDailyRound(self) -> None:
        """Start today's round, or an extra round if no drills remain today."""
        games = _iter_recent_games(self._store)
        weakest_pattern = self._background_reviewer.find_weakest_pattern()
        build_round = partial(
            build_daily_round,
            self._profile.drills,
            games,
            self._create_rng(),
            weakest_pattern=weakest_pattern,
        )
        self._prepare_round("", build_round)

    @Slot(str)
    def startPatternRound(self, pattern: str) -> None:
        if pattern in PATTERNS:
            build_round = partial(
                build_pattern_round, self._profile.drills, pattern, self._create_rng()
            )
            self._prepare_round(pattern, build_round)

    @Slot()
    def advance(self) -> None:
        """Show the next drill or end the round. A skipped drill is recorded as missed."""
        self._record_result(False)
        if self._drill_index + 1 < len(self._round):
            self._show_drill(self._drill_index + 1)
            return
        text = self.tr("Drills done. Solved without help: %1 of %2.")
        self._navigation.navigateBack()
        self._notifications.post(
            "drills", format_message(text, sum(self._results), len(self._results))
        )

    @override
    def get_caption(self) -> str:
        return get_pattern_title(self._pattern) or self.tr("Drills")

    def _prepare_round(
        self, pattern: str, build_round: Callable[[Callable[[], bool]], DrillRound]
    ) -> None:
        def handle_round(drill_round: DrillRound) -> None:
            self._pattern, self._round, self._results = pattern, drill_round, []
            self._show_drill(0)
            self.dueCountChanged.emit()

        self.job.start(build_round, handle_round)
        self.dueCountChanged.emit()

    def _show_drill(self, index: int) -> None:
        self._drill_index = index
        self._drill_clock.stop_at(0)
        self._drill_clock.start()
        self._load_exercise(self._round[index].exercise, self._format_drill_title)
        self.progressChanged.emit()

    def _format_drill_title(self) -> str:
        return format_message(self.tr("Drill %1 of %2"), self._drill_index + 1, len(self._round))

    def _record_result(self, solved: bool) -> None:
        if not self.is_active or len(self._results) > self._drill_index:
            return
        self._results.append(solved)
        item, schedule = self._round[self._drill_index], self._profile.drills
        self._profile.practice_log.append(
            item.drill.pattern or ONE_NUMBER, solved, self._drill_clock.read(), DRILL_SOURCE
        )
        if not solved or (item.is_personal and item.counts_for_day):
            schedule = schedule.with_attempt(item.drill, solved)
        self._profile.set_drills(
            schedule.increment_completed() if item.counts_for_day else schedule
        )
        self.progressChanged.emit()
        self.dueCountChanged.emit()

    def _handle_overlay_change(self) -> None:
        if self._probability_overlay.active:
            self._record_result(False)

    def _handle_navigation(self) -> None:
        """Cancel round preparation, and refresh `dueCount` because the date may have changed."""
        self.job.cancel()
        self.dueCountChanged.emit()


def _iter_recent_games(store: HistoryStore) -> Iterator[PlayedGame]:
    """Yield recent games lazily, so that `store` is read on the job's worker thread."""
    with suppress(SweeperError):
        for result in store.sync_history().list_results(HistoryQuery(), 0, _MAX_SEARCHED_GAMES):
            if record := store.load_record(result.game_id):
                yield PlayedGame(record, result.kind == HELPED)
