"""Single-clue and pair deductions, updated incrementally after each move."""

from collections.abc import Iterable

from sweeper_app.rules.board import Board, Tile
from sweeper_app.solver.bitmask import get_neighbour_masks, list_cells
from sweeper_app.solver.cancellation import check_cancelled
from sweeper_app.solver.frontier import Clue
from sweeper_app.solver.grading import deduce_from_all_pairs


class IncrementalSolver:
    """A solver that treats proved flags as known mines. Cell sets are bitmasks."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._neighbour_masks = get_neighbour_masks(board.neighbours)
        self._closed = self._neighbour_masks.all_cells
        self.flags = 0
        # All mines proved so far, including those passed to `add_proved_mines`.
        self.proved_mines = 0
        self._unknown, self._mines = self._closed, 0
        # The clues that still have unknown neighbours.
        self._active_clues: dict[int, Clue] = {}

    @property
    def single_clue_deductions(self) -> tuple[int, int]:
        """The masks of the closed safe cells and the mines proved by single-clue propagation."""
        return self._closed & ~(self._unknown | self._mines), self._mines

    def deduce_by_pairs(self) -> tuple[int, int]:
        """Return the (safe, mines) masks proved by single clues and pairs, preserving the state."""
        saved_state = self._unknown, self._mines, dict(self._active_clues)
        while any(
            pair_deductions := deduce_from_all_pairs(
                self._neighbour_masks.overlapping, self._active_clues
            )
        ):
            check_cancelled()
            self._propagate(*pair_deductions)
        deductions = self.single_clue_deductions
        self._unknown, self._mines, self._active_clues = saved_state
        return deductions

    def update_cells(self, cells: Iterable[int]) -> None:
        """Update the deductions after a move changed `cells`."""
        opened = unflagged = 0
        for cell in cells:
            tile, bit = self._board.tiles[cell], 1 << cell
            if tile < Tile.CLOSED:
                opened |= bit
            elif tile == Tile.FLAG:
                self.flags |= bit
            else:
                unflagged |= self.flags & bit
        self.flags ^= unflagged
        self._closed ^= opened
        if unflagged & self._mines:  # deductions based on that flag must be recomputed
            self._unknown, self._mines, self._active_clues = self._closed, 0, {}
            opened = self._neighbour_masks.all_cells ^ self._closed
        self._propagate(opened, self.flags & self.proved_mines, list_cells(opened))

    def add_proved_mines(self, mines: int) -> None:
        """Add `mines`, which another solver has proved, and propagate those that are flagged."""
        self.proved_mines |= mines
        self._propagate(0, self.flags & self.proved_mines)

    def _propagate(self, safe: int, mines: int, clue_cells: Iterable[int] = ()) -> None:
        adjacent_masks = self._neighbour_masks.adjacent
        tiles, active_clues = self._board.tiles, self._active_clues
        pending_clues = list(clue_cells)

        def resolve_cells(cells: int) -> None:
            self._unknown ^= cells
            for cell in list_cells(cells):
                pending_clues.extend(
                    neighbour
                    for neighbour in self._board.neighbours[cell]
                    if active_clues.pop(neighbour, None)
                )

        self._mines |= mines
        resolve_cells((safe | mines) & self._unknown)
        for clue_cell in pending_clues:  # `resolve_cells` appends during iteration
            if cells := adjacent_masks[clue_cell] & self._unknown:
                required_mines = (
                    tiles[clue_cell] - (adjacent_masks[clue_cell] & self._mines).bit_count()
                )
                if 0 < required_mines < cells.bit_count():
                    active_clues[clue_cell] = cells, required_mines
                else:
                    self._mines |= cells if required_mines else 0
                    resolve_cells(cells)
        self.proved_mines |= self._mines
