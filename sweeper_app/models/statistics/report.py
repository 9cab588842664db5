"""Exposes the weakness report to QML: its headline, loss causes and pattern statistics."""

from functools import cache
from typing import Any

from PySide6.QtCore import QObject, Signal, Slot

from sweeper_app.artwork.highlights import Highlight
from sweeper_app.coach.step_messages import get_pattern_title
from sweeper_app.language import format_message, translate
from sweeper_app.models.registration import Property
from sweeper_app.models.statistics import formatting
from sweeper_app.models.statistics.background_reviewer import BackgroundReviewer
from sweeper_app.models.statistics.history import HistoryModel
from sweeper_app.play.board_diagram import create_session_from_diagram
from sweeper_app.play.clock import Clock
from sweeper_app.reviews.move_evaluation import LossCause
from sweeper_app.rules.board import Tile
from sweeper_app.rules.kinds import HELPED
from sweeper_app.statistics.report import MIN_REPORT_GAMES, SLOW, PatternStatistics, build_report
from sweeper_app.statistics.report_messages import (
    format_bad_luck,
    format_weakness,
    get_cause_description,
)
from sweeper_app.training.lessons import LESSON_BY_PATTERN, create_lessons

# The `(tile, highlight)` that illustrates each cause.
_CAUSE_CELLS = {
    LossCause.PROVABLE_MINE: (Tile.EXPLODED, 0),
    LossCause.NEEDLESS_GUESS: (Tile.CLOSED, Highlight.GUESS),
    LossCause.WRONG_FLAG: (Tile.WRONG_FLAG, 0),
    LossCause.BETTER_ODDS: (Tile.QUESTION, 0),
    LossCause.BAD_LUCK: (Tile.MINE, 0),
}


class ReportModel(QObject):
    changed = Signal()
    # The argument is an index into `create_lessons()`.
    lessonRequested = Signal(int)

    def __init__(self, history: HistoryModel, background_reviewer: BackgroundReviewer) -> None:
        super().__init__(history)
        self._history, self._background_reviewer = history, background_reviewer
        self.report = build_report([])
        background_reviewer.changed.connect(self._rebuild_report)

    @Property(bool, notify=changed)
    def loading(self) -> bool:
        return self._background_reviewer.list_job.running

    @Property(str, notify=changed)
    def headline(self) -> str:
        """The highest-priority finding of the report, or a status message."""
        report, statistics = self.report, self._history.statistics_model
        if statistics.game_filter.query.kind == HELPED:
            return self.tr("Games with help are kept, but they are not judged.")
        if self._is_reviewing():
            return self.tr("Looking through your games…")
        if (missing_count := MIN_REPORT_GAMES - report.game_count) > 0:
            return translate(
                "History", "Play %n more game(s) to see what to work on.", "", missing_count
            )
        if report.weakness and report.weakness.kind != SLOW:
            return format_weakness(report.weakness)
        if report.weakness and (name := report.weakness.pattern):
            durations_ms = report.patterns[name].wait_ms, report.baseline_wait_ms
            text = self.tr("“%1” slows you most: it takes you %2, and an easy move takes %3.")
            return format_message(
                text,
                get_pattern_title(name),
                *(formatting.format_seconds(duration_ms or 0) for duration_ms in durations_ms),
            )
        if report.is_mostly_bad_luck:
            return format_bad_luck(report.causes[LossCause.BAD_LUCK].loss_count, report.loss_count)
        if statistics.change and statistics.change.current > statistics.change.previous:
            return formatting.describe_change(statistics.change)
        return translate(
            "ReportModel", "No weak spot stands out in your last %n game(s).", "", report.game_count
        )

    @Property(str, notify=changed)
    def pattern(self) -> str:
        """The pattern named in `headline`, or ""."""
        weakness = None if self._is_reviewing() else self.report.weakness
        return (weakness and weakness.pattern) or ""

    @Property(str, notify=changed)
    def exampleGameId(self) -> str:
        """The id of the latest game lost to the cause named in `headline`, or ""."""
        weakness = None if self._is_reviewing() else self.report.weakness
        return self._find_latest_loss(weakness.cause) if weakness and weakness.cause else ""

    @Property(float, notify=changed)
    def reviewedFraction(self) -> float:
        """The fraction of the report's games that have been reviewed."""
        pending_count = self._background_reviewer.pending_count
        reviewed_count = self.report.game_count
        return reviewed_count / (reviewed_count + pending_count) if pending_count else 1.0

    @Property(str, notify=changed)
    def backlogText(self) -> str:
        pending_count = self._background_reviewer.pending_count
        if not pending_count:
            return ""
        reviewed_count = self.report.game_count
        text = translate(
            "ReportModel", "Reviewed %1 of %n game(s)", "", reviewed_count + pending_count
        )
        return format_message(text, reviewed_count)

    @Property(str, notify=changed)
    def lossDescription(self) -> str:
        if not self.report.loss_count:
            return self.tr("No losses to look at.")
        return translate(
            "History",
            "Your last %n loss(es). Choose a cause to watch one.",
            "",
            self.report.loss_count,
        )

    @Property(list, notify=changed)
    def causes(self) -> list[dict[str, Any]]:
        trends = {-1: self.tr("Getting rarer"), 0: "", 1: self.tr("Getting more common")}
        cause_statistics = [self.report.causes[cause] for cause in _CAUSE_CELLS]
        return [
            {
                "key": statistics.cause.value,
                "title": get_cause_description(statistics.cause),
                "imageId": "{:d}-{:d}".format(*_CAUSE_CELLS[statistics.cause]),
                "count": statistics.loss_count,
                "fraction": statistics.loss_count / (self.report.loss_count or 1),
                "avoidable": statistics.cause is not LossCause.BAD_LUCK,
                "trend": statistics.trend,
                "trendText": trends[statistics.trend],
                "gameId": self._find_latest_loss(statistics.cause),
            }
            for statistics in cause_statistics
        ]

    @Property(str, notify=changed)
    def patternDescription(self) -> str:
        if not self.report.patterns:
            return self.tr("Patterns show here once your games have had some.")
        if not self.report.baseline_wait_ms:
            return self.tr("How long you usually think before each pattern.")
        text = self.tr("How long you usually think before each pattern. An easy move takes you %1.")
        return format_message(text, formatting.format_seconds(self.report.baseline_wait_ms))

    @Property(list, notify=changed)
    def patterns(self) -> list[dict[str, Any]]:
        return list(map(self._build_pattern_row, self.report.patterns.values()))

    @Slot()
    def openHeadlineTarget(self) -> None:
        if self.pattern:
            self.openLesson(self.pattern)
        else:
            self.replayGame(self.exampleGameId)

    @Slot(str)
    def replayGame(self, game_id: str) -> None:
        self._history.game_list.replayGame(game_id)

    @Slot(str)
    def openLesson(self, pattern: str) -> None:
        self.lessonRequested.emit(
            [lesson.name for lesson in create_lessons()].index(LESSON_BY_PATTERN[pattern])
        )

    def _build_pattern_row(self, statistics: PatternStatistics) -> dict[str, Any]:
        max_wait_ms = max(other.wait_ms or 1 for other in self.report.patterns.values())
        detail = format_message(self.tr("Came up %1×"), statistics.occurrence_count)
        if statistics.missed_count:
            detail += "\n" + format_message(self.tr("Missed %1×"), statistics.missed_count)
        trends = {-1: self.tr("Getting faster"), 0: "", 1: self.tr("Getting slower")}
        return {
            "key": statistics.pattern,
            "title": get_pattern_title(statistics.pattern),
            "imageId": _encode_pattern_image_id(statistics.pattern),
            "wait": formatting.format_seconds(statistics.wait_ms) if statistics.wait_ms else "",
            "fraction": (statistics.wait_ms or 0) / max_wait_ms,
            "detail": detail,
            "trend": statistics.trend,
            "trendText": trends[statistics.trend],
        }

    def _is_reviewing(self) -> bool:
        """Whether games are still loading, or more games are pending than reviewed."""
        return self.loading or self._background_reviewer.pending_count > self.report.game_count

    def _find_latest_loss(self, cause: LossCause) -> str:
        games = reversed(self._background_reviewer.filtered_summaries.items())
        return next((game_id for game_id, summary in games if summary.cause is cause), "")

    def _rebuild_report(self) -> None:
        if self._history.statistics_model.is_page_visible:
            games = self._background_reviewer.filtered_summaries
            self.report = build_report(list(games.values()))
            causes = {
                game_id: get_cause_description(summary.cause)
                for game_id, summary in games.items()
                if summary.cause
            }
            self._history.game_list.set_loss_causes(causes)
            self.changed.emit()


@cache
def _encode_pattern_image_id(pattern: str) -> str:
    """Encode the clues and answers of `pattern`'s lesson as a `cells` artwork name."""
    lesson = next(
        candidate for candidate in create_lessons() if candidate.name == LESSON_BY_PATTERN[pattern]
    )
    surface = lesson.surface
    session = create_session_from_diagram(surface, lesson.board_diagram, Clock())
    tiles = session.board.compute_display_tiles()
    cell_sprites = {cell: (tile, 0) for cell, tile in enumerate(tiles)}
    cell_sprites |= {cell: (tiles[cell], Highlight.CLUE_0) for cell in lesson.find_cells("ABCD")}
    cell_sprites |= dict.fromkeys(lesson.find_cells("o"), (Tile.CLOSED, Highlight.GHOST_SAFE))
    cell_sprites |= dict.fromkeys(lesson.find_cells("!"), (Tile.FLAG, 0))
    coordinates = zip(*map(surface.position, lesson.find_cells("ABCDo!")), strict=True)
    rows, cols = (range(min(axis_values), max(axis_values) + 1) for axis_values in coordinates)
    lines = ([cell_sprites[surface.cell(row, col)] for col in cols] for row in rows)
    return "_".join(
        ".".join(f"{tile:d}-{highlight:d}" for tile, highlight in line) for line in lines
    )
