"""`CoachMessage`: a text and the board highlights displayed with it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from sweeper_app.coach.regions import Bound
from sweeper_app.solver.bitmask import list_cells

_CLUE_PLACEHOLDER = re.compile(r"\{(\d+)\}")


class HighlightedClue(NamedTuple):
    cell: int
    # The mask of the clue's neighbours that are tinted in the clue's colour.
    cells: int = 0
    # The remaining mine count, or None if it equals the displayed clue value.
    remaining_mines: int | None = None
    # 0 for a step's primary clue. Adjacent clues get different indices.
    colour_index: int = 0
    is_violated: bool = False


class CountLabel(NamedTuple):
    """The mine count of the region `cells`, drawn on `label_cell`."""

    label_cell: int
    cells: int
    bound: Bound
    mine_count: int
    colour_index: int


class GuessMetric(Enum):
    RISK = auto()
    WIN = auto()
    PROGRESS = auto()


class GuessLabel(NamedTuple):
    cell: int
    metric: GuessMetric
    percent: int


@dataclass(frozen=True)
class CoachMessage:
    """Cell sets are bitmasks. `text` refers to clues by `format_clue_placeholder`."""

    text: str
    clues: tuple[HighlightedClue, ...] = ()
    # Highlighted cells that belong to no clue.
    region: int = 0
    # Overlay marks: the proved cells, and the cells that follow only from an assumption.
    mines: int = 0
    safe: int = 0
    assumed_mines: int = 0
    assumed_safe: int = 0
    # The cells whose overlay marks are new in this message.
    new_cells: int = 0
    target_cells: int = 0
    # The classification of `target_cells`: "safe", "mine" or "guess".
    target_kind: str = "guess"
    pattern: str | None = None
    # The more specific on-screen name of `pattern`, one of `patterns.VARIANTS`.
    variant: str | None = None
    labels: tuple[CountLabel, ...] = ()
    # The number of mines that are not yet known, in a step that uses the mine count.
    remaining_mines: int | None = None
    # If nonzero, the cells outside this mask that have no highlight of their own are dimmed.
    focus_cells: int = 0
    # The cell of a rejected move that is provably wrong.
    wrong_cells: int = 0
    # The mines that ended the game. They stay undimmed, and in the viewport if they fit.
    exploded_cells: int = 0
    # True for the first message of a hint, which only shows where to look.
    is_intro: bool = False
    guess_labels: tuple[GuessLabel, ...] = ()
    # (cell, value) pairs: the clue that a closed cell would show.
    assumed_clues: tuple[tuple[int, int], ...] = ()
    # The cells that can show only one clue value.
    dead_cells: int = 0

    @property
    def relevant_cells(self) -> list[int]:
        """The cells that must be visible in the viewport, in descending order of priority."""
        # During a trial the assumed cell stays in `target_cells`, but the steps may be far away.
        is_in_trial = self.clues and self.target_cells & (self.assumed_mines | self.assumed_safe)
        cells = [
            *(cell for cell, _ in self.assumed_clues),
            *list_cells(0 if is_in_trial else self.target_cells),
            *(label.cell for label in self.guess_labels),
            *(clue.cell for clue in self.clues),
        ]
        for clue in self.clues:
            cells += list_cells(clue.cells)
        for mask in (self.new_cells, self.region, self.wrong_cells, self.exploded_cells):
            cells += list_cells(mask)
        return list(dict.fromkeys(cells))

    def format_text(self, format_clue: Callable[[int], str]) -> str:
        return _CLUE_PLACEHOLDER.sub(lambda match: format_clue(int(match[1])), self.text)


def format_clue_placeholder(cell: int) -> str:
    return f"{{{cell}}}"
