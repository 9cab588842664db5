"""The result of a finished game, its board size, and the query that selects results."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from sweeper_app.play.session import GameSession
from sweeper_app.rules import metrics
from sweeper_app.rules.board import Status
from sweeper_app.rules.kinds import GRADES, HELPED, KINDS, KNOWN, RANDOM
from sweeper_app.rules.levels import Level, get_grade_mine_count, list_shape_levels
from sweeper_app.rules.registry import SHAPES

# A date further ahead is a clock error. One day tolerates a computer in the wrong time zone.
MAX_FUTURE_OFFSET_MS = 24 * 60 * 60 * 1000


class BoardSize(NamedTuple):
    """The shape, dimensions and mine count of a standard or custom board."""

    surface: str
    rows: int
    cols: int
    mine_count: int

    @property
    def level(self) -> Level | None:
        return self.get_level(RANDOM)

    def get_level(self, kind: str) -> Level | None:
        """Return the standard level that has this size in games of `kind`, or None."""
        return _LEVEL_BY_SIZE_AND_KIND.get((self, kind))


def get_board_size(board: Level | BoardSize, kind: str) -> BoardSize:
    """Return the size of `board`. If `kind` is a grade, a `Level` may have more mines."""
    if isinstance(board, BoardSize):
        return board
    surface = board.surface
    return BoardSize(surface.kind, surface.rows, surface.cols, get_grade_mine_count(board, kind))


def list_mine_counts(level: Level, kind: str) -> list[int]:
    """List the possible mine counts of `level`. `HELPED` and `KNOWN` include every grade."""
    kinds = (RANDOM, *GRADES) if kind in (HELPED, KNOWN) else (kind,)
    return sorted({get_grade_mine_count(level, candidate_kind) for candidate_kind in kinds})


def get_level_or_size(size: BoardSize, kind: str) -> Level | BoardSize:
    """Return the key that groups statistics: the matching standard level, or else `size`."""
    return size.get_level(kind) or size


ALL_LEVELS = tuple(level for shape in SHAPES.values() for level in list_shape_levels(shape))
_LEVEL_BY_SIZE_AND_KIND = {
    (size._replace(mine_count=mine_count), kind): level
    for level in ALL_LEVELS
    for size in [get_board_size(level, RANDOM)]
    for kind in KINDS
    for mine_count in list_mine_counts(level, kind)
}


class GameOutcome(NamedTuple):
    """The win or loss, duration and performance metrics of a finished game."""

    ended_ms: int
    won: bool
    time_ms: int
    bbbv: int
    # The number of clicks that changed the board.
    move_count: int
    # The total click count, or None if clicks were not recorded.
    clicks: int | None = None
    # None for a win, and for a loss from a version 1 history until its record is replayed.
    solved_bbbv: int | None = None

    @property
    def completed_bbbv(self) -> int | None:
        return self.bbbv if self.won else self.solved_bbbv

    @property
    def cleared_fraction(self) -> float | None:
        completed_bbbv = self.completed_bbbv
        return None if completed_bbbv is None else completed_bbbv / max(1, self.bbbv)

    @property
    def speed(self) -> float | None:
        """Solved 3BV per second, or None if `time_ms` is 0 or the solved 3BV is unknown."""
        completed_bbbv = self.completed_bbbv
        if completed_bbbv is None or not self.time_ms:
            return None
        return completed_bbbv * 1000 / self.time_ms

    @property
    def efficiency(self) -> float | None:
        completed_bbbv = self.completed_bbbv
        return None if completed_bbbv is None or not self.clicks else completed_bbbv / self.clicks

    @property
    def throughput(self) -> float | None:
        completed_bbbv = self.completed_bbbv
        return None if completed_bbbv is None else completed_bbbv / self.move_count

    @property
    def estimated_ms(self) -> float | None:
        """For a loss, the winning time extrapolated from `speed`. None for a win."""
        return self.bbbv * 1000 / speed if not self.won and (speed := self.speed) else None


class GameResult(NamedTuple):
    """A finished game without its record."""

    game_id: str
    size: BoardSize
    kind: str
    daily: str
    outcome: GameOutcome


@dataclass(frozen=True)
class DailyResult:
    won: bool
    time_ms: int
    # Whether any counted attempt had help, since every attempt has the same layout.
    is_assisted: bool
    # The number of attempts up to and including the first win, or all attempts if none was won.
    attempt_count: int


@dataclass(frozen=True)
class HistoryQuery:
    """A filter and sort order for finished games. A field that is None matches every game."""

    surface: str | None = None
    # A `Level` matches all of its grades, although their mine counts differ.
    size: Level | BoardSize | None = None
    kind: str | None = None
    won: bool | None = None
    order: str = "date"
    descending: bool = True
    include_assisted: bool = True

    @property
    def is_single_level(self) -> bool:
        """Whether the query fixes both `size` and `kind`, so that game times are comparable."""
        return bool(self.size and self.kind)

    def matches_board(self, board: Level | BoardSize, kind: str) -> bool:
        surface = get_board_size(board, kind).surface
        return (
            self.surface in (None, surface)
            and self.size in (None, board)
            and self.kind in (None, kind)
        )


def get_session_size(session: GameSession) -> BoardSize:
    surface = session.surface
    return BoardSize(surface.kind, surface.rows, surface.cols, session.board.mine_count)


def get_session_kind(session: GameSession) -> str:
    if session.is_assisted or not session.is_ranked:
        return HELPED if session.is_assisted else KNOWN
    return session.kind.name


def compute_outcome(session: GameSession, ended_ms: int) -> GameOutcome:
    board = session.board
    won = board.status is Status.WON
    bbbv_units = metrics.compute_bbbv_units(board.neighbours, board.mines or ())
    return GameOutcome(
        ended_ms,
        won,
        session.clock.read(),
        len(bbbv_units),
        len(session.moves),
        session.click_count or None,
        None if won else metrics.count_solved_bbbv(bbbv_units, board.tiles),
    )


def compute_daily_results(results: Iterable[GameResult], now_ms: int) -> dict[date, DailyResult]:
    """Return each day's first win, or its last loss if the daily board was never won.

    A loss dated after `now_ms` plus `MAX_FUTURE_OFFSET_MS` counts as an earlier attempt.
    """

    def get_attempt_order(result: GameResult) -> tuple[bool, int]:
        outcome = result.outcome
        return outcome.won or outcome.ended_ms <= now_ms + MAX_FUTURE_OFFSET_MS, outcome.ended_ms

    result_by_day: dict[date, DailyResult] = {}
    for result in sorted(results, key=get_attempt_order):
        day = date.fromisoformat(result.daily)
        previous_result = result_by_day.get(day)
        if not (previous_result and previous_result.won):
            attempt_count = previous_result.attempt_count + 1 if previous_result else 1
            is_assisted = result.kind == HELPED or bool(
                previous_result and previous_result.is_assisted
            )
            result_by_day[day] = DailyResult(
                result.outcome.won, result.outcome.time_ms, is_assisted, attempt_count
            )
    return result_by_day
