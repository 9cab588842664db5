"""Computes the review of the replayed game on a worker thread, and exposes it to QML."""

import threading
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal, Slot

from sweeper_app.coach.guess_messages import format_probability
from sweeper_app.coach.step_messages import get_pattern_title
from sweeper_app.language import format_message
from sweeper_app.models.board.thumbnail import encode_board_image_id
from sweeper_app.models.formatting import format_exact_time
from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.jobs import CancelCheck, Executor, Job
from sweeper_app.models.regional_formats import get_regional_locale
from sweeper_app.models.registration import Property
from sweeper_app.models.shell.languages import LanguageModel
from sweeper_app.models.shell.notifications import NotificationModel
from sweeper_app.models.training.review_exercise_mode import ReviewExerciseMode
from sweeper_app.play.clock import Clock
from sweeper_app.play.record import Record
from sweeper_app.play.session import GameSession
from sweeper_app.reviews import review_messages, timeline
from sweeper_app.reviews.difficulty import BoardDifficulty, assess_difficulty
from sweeper_app.reviews.game_review import (
    DEFAULT_TIMEOUT_S,
    Review,
    review_valid_record,
)
from sweeper_app.reviews.moments import ReviewMoment
from sweeper_app.reviews.move_evaluation import FORCED, PROVED, LossCause
from sweeper_app.reviews.reviewed_move import ReviewedMove
from sweeper_app.rules.board import Status
from sweeper_app.solver.cancellation import enable_cancellation
from sweeper_app.solver.deadline import create_deadline_check
from sweeper_app.statistics.results import GameOutcome, compute_outcome

# The timeline's resolution. Bars or marks at a finer spacing are merged.
_MAX_BARS, _MAX_MARKS = 160, 60
_MAX_GUESSES = 24


class _ReviewData(NamedTuple):
    review: Review
    outcome: GameOutcome
    difficulty: BoardDifficulty | None
    bars: list[timeline.TimelineBar]
    marks: dict[int, str]
    time_breakdown: list[timeline.TimeBreakdown]
    # Maps an index in `record.moves` to the index in `review.moves`.
    review_indices: dict[int, int]
    image_id: str


def _compute_review_data(
    record: Record, stop_event: threading.Event, is_cancelled: CancelCheck
) -> _ReviewData:
    is_timed_out = create_deadline_check(DEFAULT_TIMEOUT_S)
    session = GameSession.from_record(record, Clock())
    with enable_cancellation(is_cancelled):
        review = review_valid_record(record, lambda: stop_event.is_set() or is_timed_out())
        is_complete_win = review.status is Status.WON and review.complete
        return _ReviewData(
            review,
            compute_outcome(session, 0),
            assess_difficulty(record) if is_complete_win else None,
            timeline.build_bars(record, review, _MAX_BARS),
            timeline.find_markers(record, review),
            timeline.compute_time_breakdown(review),
            {reviewed_move.move: index for index, reviewed_move in enumerate(review.moves)},
            encode_board_image_id(record.surface, session.board.compute_display_tiles()),
        )


def _format_moment_title(moment: ReviewMoment) -> str:
    return review_messages.format_moment_title(moment, get_regional_locale().decimalPoint())


def _get_guess_kind(move: ReviewedMove) -> str:
    """Return the `ReviewIcon` kind of a guess."""
    if move.forgiven:
        return timeline.FORGIVEN
    return (
        LossCause.BETTER_ODDS.value if move.verdict == FORCED and not move.sound else move.verdict
    )


class ReviewModel(QObject):
    changed = Signal()

    def __init__(
        self,
        game: CurrentGame,
        review_exercise: ReviewExerciseMode,
        notifications: NotificationModel,
        languages: LanguageModel,
        executor: Executor,
    ) -> None:
        super().__init__(game)
        self._review_exercise, self._notifications = review_exercise, notifications
        self._record = game.session.to_record()
        self._data: _ReviewData | None = None
        self._stop_event = threading.Event()
        self.job = Job(executor, self)
        game.unloaded.connect(self.job.cancel)
        languages.languageChanged.connect(self.changed)

    @Property(bool, notify=changed)
    def busy(self) -> bool:
        return self._data is None

    @Property(str, notify=changed)
    def headline(self) -> str:
        return review_messages.format_headline(self._data.review) if self._data else ""

    @Property(str, notify=changed)
    def survivalText(self) -> str:
        return review_messages.format_survival_chance(self._data.review) if self._data else ""

    @Property(list, notify=changed)
    def guesses(self) -> list[dict[str, Any]]:
        """The last `_MAX_GUESSES` guesses, in the order of play."""
        if not self._data:
            return []
        guesses = [move for move in self._data.review.moves if move.sound is not None]
        return [
            {
                "move": move.move,
                "kind": _get_guess_kind(move),
                "title": review_messages.get_guess_title(move),
                "moveText": review_messages.format_move_number(move.move),
                "chancesText": review_messages.format_guess_chances(move),
            }
            for move in guesses[-_MAX_GUESSES:]
        ]

    @Property(list, notify=changed)
    def moments(self) -> list[dict[str, Any]]:
        return [
            {
                "kind": moment.kind,
                "isLoss": self._data is not None and moment.kind == self._data.review.cause,
                "title": _format_moment_title(moment),
                "detail": review_messages.format_moment_detail(moment),
                "pattern": get_pattern_title(moment.pattern),
                "timeMs": self._record.moves[moment.move].time_ms - moment.waited_ms / 2,
            }
            for moment in (self._data.review.moments if self._data else ())
        ]

    @Property(list, notify=changed)
    def bars(self) -> list[dict[str, Any]]:
        return [bar._asdict() for bar in self._data.bars] if self._data else []

    @Property(list, notify=changed)
    def marks(self) -> list[dict[str, Any]]:
        moves, marks = self._record.moves, self._data.marks if self._data else {}
        bucket_ms = max(1, moves[-1].time_ms if moves else 0) / _MAX_MARKS
        times = {
            (moves[move_index].time_ms // bucket_ms, kind): moves[move_index].time_ms
            for move_index, kind in marks.items()
        }
        return [{"timeMs": time_ms, "kind": kind} for (_, kind), time_ms in times.items()]

    @Property(list, notify=changed)
    def markCounts(self) -> list[dict[str, Any]]:
        kinds = list(self._data.marks.values()) if self._data else []
        return [
            {
                "kind": kind,
                "title": review_messages.get_kind_title(kind),
                "count": kinds.count(kind),
            }
            for kind in timeline.MARKER_KINDS
            if kind in kinds
        ]

    @Property(list, notify=changed)
    def timeBreakdown(self) -> list[dict[str, Any]]:
        """The move count and the fraction of the total wait for each kind of logic."""
        entries = self._data.time_breakdown if self._data else []
        total_ms = sum(entry.total_ms for entry in entries)
        decimal_point = get_regional_locale().decimalPoint()
        format_duration = partial(review_messages.format_seconds, decimal_point=decimal_point)
        return [
            {
                "kind": entry.kind,
                "title": review_messages.get_kind_title(entry.kind),
                "moveCount": entry.move_count,
                "fraction": entry.total_ms / total_ms if total_ms else 0,
                "totalText": format_duration(entry.total_ms) if entry.median_ms else "",
                "medianText": format_duration(entry.median_ms) if entry.median_ms else "",
            }
            for entry in entries
        ]

    @Property("QVariantMap", notify=changed)
    def metrics(self) -> dict[str, Any]:
        """The game's metrics. An unavailable metric is 0, or "" for a time."""
        if not self._data:
            return {}
        outcome = self._data.outcome
        estimated_ms = outcome.estimated_ms
        return {
            "time": format_exact_time(outcome.time_ms),
            "estimatedTime": format_exact_time(int(estimated_ms)) if estimated_ms else "",
            "bbbv": outcome.bbbv,
            "solvedBbbv": outcome.completed_bbbv or 0,
            "speed": outcome.speed or 0,
            "zini": self._data.review.zini or 0,
            "clicks": outcome.clicks or 0,
            "efficiency": outcome.efficiency or 0,
            "throughput": outcome.move_count and (outcome.throughput or 0),
        }

    @Property(str, notify=changed)
    def imageId(self) -> str:
        """The image id of the final position."""
        return self._data.image_id if self._data else ""

    @Property(str, notify=changed)
    def difficultyText(self) -> str:
        return self._data.difficulty.text if self._data and self._data.difficulty else ""

    @Property(bool, notify=changed)
    def hasHardestStep(self) -> bool:
        return bool(self._data and self._data.difficulty and self._data.difficulty.hardest_stall)

    @property
    def marked_moves(self) -> list[int]:
        """The sorted move indices of all guesses, wrong flags and moments."""
        data = self._data
        return (
            sorted({*data.marks, *(moment.move for moment in data.review.moments)}) if data else []
        )

    @Slot()
    def stop(self) -> None:
        """Stop the analysis early and keep the partial review."""
        self._stop_event.set()

    @Slot(int)
    def openMoment(self, index: int) -> None:
        if self._data:
            moment = self._data.review.moments[index]
            move = self._record.moves[moment.move]
            cell = self._record.surface.cell(*moment.answer or (move.row, move.col))
            self._review_exercise.start(
                self._record.truncate(moment.move),
                partial(_format_moment_title, moment),
                cell,
                as_guess=moment.kind == LossCause.BAD_LUCK,
            )

    @Slot()
    def openHardestStep(self) -> None:
        difficulty = self._data.difficulty if self._data else None
        if difficulty and (hardest_step := difficulty.hardest_stall):
            self._review_exercise.start(
                hardest_step.record, lambda: self.tr("Hardest step"), hardest_step.cell
            )

    def open_exercise_before(self, move_index: int) -> None:
        """Open the position before the move at `move_index` as an exercise."""
        move = self._record.moves[move_index]
        record, cell = self._record.truncate(move_index), self._record.surface.cell(*move[2:])
        self._review_exercise.start(
            record, lambda: format_message(self.tr("Move %1"), move_index + 1), cell
        )

    def describe_move(self, move_index: int) -> str:
        if not self._data or move_index not in self._data.review_indices:
            return ""
        move = self._data.review.moves[self._data.review_indices[move_index]]
        kind = self._data.marks.get(move_index) or move.rule or move.verdict
        if move.sound is not None and kind != timeline.WRONG_FLAG:
            chances = review_messages.format_guess_chances(move)
            return f"{review_messages.get_guess_title(move)} · {chances}"
        title = review_messages.get_kind_title(kind)
        if move.verdict != PROVED and move.risk is not None and move.risk < 1:
            detail = format_probability(move.risk or 0, exact=True)
        else:
            detail = get_pattern_title(move.pattern)
        return " · ".join(filter(None, (title, detail)))

    def start_review(self, record: Record) -> None:
        """Start reviewing `record`, unless its review is already available."""
        if record is not self._record or not self._data:
            self._record, self._data, self._stop_event = record, None, threading.Event()
            self.job.start(
                partial(_compute_review_data, record, self._stop_event), self._handle_result
            )
            self.changed.emit()

    def _handle_result(self, data: _ReviewData) -> None:
        self._data = data
        self.changed.emit()
        self._notifications.announce(review_messages.format_headline(data.review))
