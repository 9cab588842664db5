"""Grades the logic that a won board required, and finds its hardest stall."""

from collections.abc import Callable
from typing import NamedTuple

from sweeper_app.language import translate
from sweeper_app.play.record import Record
from sweeper_app.rules.board import Action, Tile
from sweeper_app.solver.bitmask import get_neighbour_masks, list_cells, to_mask
from sweeper_app.solver.cancellation import enable_cancellation
from sweeper_app.solver.grading import GradingSolver, Stall
from sweeper_app.solver.position import Position
from sweeper_app.solver.steps.patterns import PATTERNS, find_hardest_pattern
from sweeper_app.solver.steps.search import SearchGoal, find_simplest_chain
from sweeper_app.solver.work_limit import return_false


class HardestStall(NamedTuple):
    """The position at the hardest stall, and the cell that has the simplest proof there."""

    record: Record
    cell: int


class BoardDifficulty(NamedTuple):
    is_solvable: bool
    stall_count: int = 0
    deep_stall_count: int = 0
    hardest_stall: HardestStall | None = None

    @property
    def text(self) -> str:
        if not self.is_solvable:
            return translate("Challenge", "This board could not be cleared without a guess.")
        if not self.stall_count:
            return translate("Challenge", "One number at a time was enough.")
        if not self.deep_stall_count:
            return translate(
                "Challenge",
                "In %n place(s), two numbers had to be read together.",
                "",
                self.stall_count,
            )
        return translate(
            "Challenge",
            "In %n place(s), even two numbers together were not enough.",
            "",
            self.deep_stall_count,
        )


def assess_difficulty(
    record: Record, is_cancelled: Callable[[], bool] = return_false
) -> BoardDifficulty:
    """Solve the board from the first opened cell and count the stalls. `record` must be a win."""
    surface = record.surface
    mines = frozenset(surface.cell(*coordinates) for coordinates in record.mines or ())
    first_move = next(move for move in record.moves if move.action == Action.OPEN)
    solver = GradingSolver(
        surface.neighbours, to_mask(mines), surface.cell(first_move.row, first_move.col)
    )
    with enable_cancellation(is_cancelled):
        if not solver.solve():
            return BoardDifficulty(is_solvable=False)
    stalls = solver.stalls
    deep_stalls = [stall for stall in stalls if stall.is_deep]
    with enable_cancellation(is_cancelled):
        ranked_stalls = [
            ranked_stall
            for stall in deep_stalls or stalls
            if (ranked_stall := rank_stall(record, solver.mines, stall))
        ]
    if not ranked_stalls:
        return BoardDifficulty(True, len(stalls), len(deep_stalls))
    _, tiles, cell = max(ranked_stalls)
    return BoardDifficulty(
        True, len(stalls), len(deep_stalls), HardestStall(record.with_tiles(tiles), cell)
    )


def rank_stall(
    record: Record, mines: int, stall: Stall
) -> tuple[tuple[int, ...], bytes, int] | None:
    """Return `(rank, tiles, cell)` for the simplest proof at `stall`, or None if none is found.

    A higher `rank` is harder: it compares the pattern, then the step count, and then puts the
    stall with fewer proved cells higher.
    """
    neighbours, proved_cells = record.surface.neighbours, stall.safe | stall.mines
    neighbour_masks = get_neighbour_masks(neighbours)
    tiles = bytearray([Tile.CLOSED]) * len(neighbours)
    for cell in list_cells(neighbour_masks.all_cells & ~stall.unknown):
        tiles[cell] = (
            Tile.FLAG if mines >> cell & 1 else (neighbour_masks.adjacent[cell] & mines).bit_count()
        )
    position = Position(neighbours, bytes(tiles), record.mine_count)
    goal = SearchGoal(
        proved_cells,
        stall.safe,
        stall.mines,
        position.compute_distances(list_cells(proved_cells)[0]),
    )
    if not (chain := find_simplest_chain(position, position.flags, goal)):
        return None
    pattern = find_hardest_pattern(position, chain)
    rank = PATTERNS.index(pattern) if pattern else -1, len(chain.steps), -proved_cells.bit_count()
    return rank, position.tiles, chain.cell
