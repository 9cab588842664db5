"""Pencil marks (cells assumed to be mines or safe) and clue counts, computed without a solver."""

from dataclasses import dataclass, field
from typing import NamedTuple

from sweeper_app.rules.board import Tile
from sweeper_app.rules.surface import NeighbourTable

_MARKABLE_TILES = (Tile.CLOSED, Tile.QUESTION)


class ClueCount(NamedTuple):
    # The clue's value minus its adjacent flags and adjacent cells marked as mines.
    remaining_mines: int
    is_violated: bool


@dataclass
class Pencil:
    # If true, a click changes a pencil mark instead of making a move.
    is_active: bool = False
    # Maps each marked cell to True (assumed mine) or False (assumed safe).
    marks: dict[int, bool] = field(default_factory=dict)

    def cycle_mark(self, tiles: bytes, cell: int, mine_first: bool) -> None:
        if tiles[cell] not in _MARKABLE_TILES:
            return
        if cell not in self.marks:
            self.marks[cell] = mine_first
        elif self.marks[cell] == mine_first:
            self.marks[cell] = not mine_first
        else:
            del self.marks[cell]

    def remove_resolved_marks(self, tiles: bytes) -> None:
        """Remove the marks of cells that are open or flagged in `tiles`."""
        self.marks = {
            cell: is_mine for cell, is_mine in self.marks.items() if tiles[cell] in _MARKABLE_TILES
        }

    def compute_clue_counts(self, neighbours: NeighbourTable, tiles: bytes) -> dict[int, ClueCount]:
        """Return a `ClueCount` for each open cell that is adjacent to a marked cell."""
        clue_cells = {
            neighbour
            for cell in self.marks
            for neighbour in neighbours[cell]
            if tiles[neighbour] < Tile.CLOSED
        }
        counts = {}
        for clue_cell in clue_cells:
            adjacent_cells = neighbours[clue_cell]
            mine_count = sum(
                tiles[neighbour] == Tile.FLAG or self.marks.get(neighbour, False)
                for neighbour in adjacent_cells
            )
            unmarked_count = sum(
                tiles[neighbour] in _MARKABLE_TILES and neighbour not in self.marks
                for neighbour in adjacent_cells
            )
            remaining_mines = tiles[clue_cell] - mine_count
            counts[clue_cell] = ClueCount(
                remaining_mines, not 0 <= remaining_mines <= unmarked_count
            )
        return counts
