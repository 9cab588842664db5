"""Drill positions and their spaced-repetition schedule."""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from itertools import islice
from random import Random

from sweeper_app.play.record import Record
from sweeper_app.rules.board import Tile
from sweeper_app.rules.surface import Surface
from sweeper_app.rules.symmetry import iter_symmetries

# The byte values of `Drill.cells`.
CELL_CODES = OPEN, SAFE, MINE, FLAGGED_SAFE, FLAGGED_MINE = b".o*fF"
REPEAT_INTERVALS_DAYS = (1, 3, 7, 21)
# A day with fewer than `MIN_DRILLS_PER_DAY` due drills is filled with new ones.
MIN_DRILLS_PER_DAY, MAX_DRILLS_PER_DAY = 5, 10
_MAX_SYMMETRIES = 7


@dataclass(frozen=True)
class Drill:
    surface: Surface
    cells: bytes
    # The cell that hints target, and the pattern that proves it safe or mined.
    answer_cell: int
    pattern: str | None = None
    solved_streak: int = 0
    attempt_count: int = 0
    days_until_due: int = 0

    @cached_property
    def id(self) -> str:
        return f"{zlib.crc32(self.cells + self.surface.kind.encode()):08x}"

    def to_record(self) -> Record:
        cells, surface = self.cells, self.surface
        mines = (
            surface.position(cell)
            for cell, code in enumerate(cells)
            if code in (MINE, FLAGGED_MINE)
        )
        tile_by_code = bytes.maketrans(
            CELL_CODES, bytes([0, Tile.CLOSED, Tile.CLOSED, Tile.FLAG, Tile.FLAG])
        )
        layout = tuple(mines)
        return Record(surface, len(layout), layout).with_tiles(cells.translate(tile_by_code))

    def apply_symmetry(self) -> Drill:
        """Return the drill under a symmetry selected by `attempt_count`, or unchanged if 0."""
        symmetry_count = _MAX_SYMMETRIES if self.attempt_count else 0
        permutations = list(islice(iter_symmetries(self.surface, Random(self.id)), symmetry_count))
        if not permutations:
            return self
        permutation = permutations[(self.attempt_count - 1) % len(permutations)]
        cells = bytearray(self.cells)
        for cell, code in zip(permutation, self.cells, strict=True):
            cells[cell] = code
        return replace(self, cells=bytes(cells), answer_cell=permutation[self.answer_cell])


@dataclass(frozen=True)
class DrillSchedule:
    """Stores day counts, not due dates, so a wrong system date cannot defer a drill for years."""

    # The date that `Drill.days_until_due` is relative to, and the drills completed on that date.
    day: date = date.min
    completed_count: int = 0
    drills: tuple[Drill, ...] = ()
    # Oldest first. They prevent a retired drill from being extracted from a game again.
    retired_ids: tuple[str, ...] = ()

    @property
    def ids(self) -> set[str]:
        return {*self.retired_ids, *(drill.id for drill in self.drills)}

    @property
    def due_drills(self) -> list[Drill]:
        max_count = max(0, MAX_DRILLS_PER_DAY - self.completed_count)
        return [drill for drill in self.drills if not drill.days_until_due][:max_count]

    @property
    def remaining_today_count(self) -> int:
        return max(len(self.due_drills), MIN_DRILLS_PER_DAY - self.completed_count)

    def advance_to(self, day: date) -> DrillSchedule:
        """Return the schedule for `day`. A `day` in the past is a new day with 0 days elapsed."""
        if day == self.day:
            return self
        elapsed_days = max(0, (day - self.day).days)
        drills = tuple(
            replace(drill, days_until_due=max(0, drill.days_until_due - elapsed_days))
            for drill in self.drills
        )
        return DrillSchedule(day, 0, drills, self.retired_ids)

    def with_drill(self, drill: Drill) -> DrillSchedule:
        other_drills = (other for other in self.drills if other.id != drill.id)
        return self._with_drills(
            [*other_drills, drill],
            (retired_id for retired_id in self.retired_ids if retired_id != drill.id),
        )

    def with_attempt(self, drill: Drill, solved: bool) -> DrillSchedule:
        """Reschedule `drill` at its next interval, or at the first interval if not `solved`.

        A drill that is solved after the last of `REPEAT_INTERVALS_DAYS` is retired.
        """
        if solved and drill.solved_streak >= len(REPEAT_INTERVALS_DAYS):
            return self._with_retired(drill)
        interval_days = REPEAT_INTERVALS_DAYS[drill.solved_streak if solved else 0]
        streak = drill.solved_streak + 1 if solved else 0
        return self.with_drill(
            replace(
                drill,
                solved_streak=streak,
                attempt_count=drill.attempt_count + 1,
                days_until_due=interval_days,
            )
        )

    def _with_retired(self, drill: Drill) -> DrillSchedule:
        return self._with_drills(
            [other for other in self.drills if other.id != drill.id], [*self.retired_ids, drill.id]
        )

    def increment_completed(self) -> DrillSchedule:
        return replace(self, completed_count=self.completed_count + 1)

    def merge(self, other: DrillSchedule) -> DrillSchedule:
        """Combine two schedules. For a drill in both, keep the higher `attempt_count`."""
        aligned_other = other.advance_to(self.day)
        retired_ids = dict.fromkeys(aligned_other.retired_ids + self.retired_ids)
        drills = {drill.id: drill for drill in self.drills}
        for drill in aligned_other.drills:
            if drill.id not in drills or _get_precedence(drill) > _get_precedence(drills[drill.id]):
                drills[drill.id] = drill
        active_drills = [drill for drill in drills.values() if drill.id not in retired_ids]
        return replace(
            self._with_drills(active_drills, retired_ids),
            completed_count=max(self.completed_count, aligned_other.completed_count),
        )

    def _with_drills(self, drills: list[Drill], retired_ids: Iterable[str]) -> DrillSchedule:
        return replace(self, drills=tuple(drills), retired_ids=tuple(retired_ids))


def _get_precedence(drill: Drill) -> tuple[int, int, int]:
    """Prefer more attempts. In a tie, prefer the copy that needs more practice."""
    return drill.attempt_count, -drill.solved_streak, -drill.days_until_due
