"""ZiNi: a greedy estimate of the minimum click count of a layout, using flags and chords."""

from collections.abc import Collection
from heapq import heapify, heappop, heappush

from sweeper_app.rules.board import Action, Board, Tile
from sweeper_app.rules.metrics import compute_bbbv_units
from sweeper_app.rules.surface import Surface


def compute_zini(surface: Surface, mines: Collection[int]) -> int:
    """Count clicks, greedily taking the chord that saves most, or else opening a cell.

    Ties are broken in column-major order, as in other programs.
    """
    simulation = _ZiniSimulation(surface, mines)
    ordered_cells = [
        cell for col in range(surface.cols) for cell in range(col, surface.size, surface.cols)
    ]
    ordered_cells = [cell for cell in ordered_cells if cell not in simulation.mines]
    index_by_cell = {cell: index for index, cell in enumerate(ordered_cells)}
    savings_heap = [
        (-simulation.count_saved_clicks(cell), index) for index, cell in enumerate(ordered_cells)
    ]
    heapify(savings_heap)
    unsolved_cells = (
        cell
        for cell in ordered_cells
        if cell in simulation.unit_by_cell and simulation.is_closed(cell)
    )
    while simulation.board.remaining_safe_count:
        while savings_heap and -savings_heap[0][0] != simulation.count_saved_clicks(
            ordered_cells[savings_heap[0][1]]
        ):
            heappop(savings_heap)
        if savings_heap and savings_heap[0][0] <= 0:
            changed_cells = simulation.chord(ordered_cells[savings_heap[0][1]])
        else:
            changed_cells = simulation.click(Action.OPEN, next(unsolved_cells))
        for cell in {
            affected_cell
            for changed_cell in changed_cells
            for affected_cell in (changed_cell, *surface.neighbours[changed_cell])
        }:
            if cell in index_by_cell:
                heappush(savings_heap, (-simulation.count_saved_clicks(cell), index_by_cell[cell]))
    return simulation.click_count


class _ZiniSimulation:
    def __init__(self, surface: Surface, mines: Collection[int]) -> None:
        self.mines, self.click_count = frozenset(mines), 0
        self.board = board = Board(surface.neighbours, len(self.mines))
        board.set_mines(self.mines)
        units = compute_bbbv_units(board.neighbours, self.mines)
        self.unit_by_cell = {cell: index for index, unit in enumerate(units) for cell in unit}

    def is_closed(self, cell: int) -> bool:
        return self.board.tiles[cell] == Tile.CLOSED

    def count_saved_clicks(self, cell: int) -> int:
        """Return the 3BV that a chord on `cell` would solve, minus the clicks required."""
        closed_cells = [
            nearby_cell
            for nearby_cell in (cell, *self.board.neighbours[cell])
            if self.is_closed(nearby_cell)
        ]
        solved_units = {
            self.unit_by_cell[nearby_cell]
            for nearby_cell in closed_cells
            if nearby_cell in self.unit_by_cell
        }
        return (
            len(solved_units)
            - len(self.mines.intersection(closed_cells))
            - self.is_closed(cell)
            - 1
        )

    def chord(self, cell: int) -> list[int]:
        changed_cells = self.click(Action.OPEN, cell) if self.is_closed(cell) else []
        for mine in self.mines.intersection(self.board.neighbours[cell]):
            if self.is_closed(mine):
                changed_cells += self.click(Action.FLAG, mine)
        return changed_cells + self.click(Action.CHORD, cell)

    def click(self, action: Action, cell: int) -> list[int]:
        self.click_count += 1
        return [changed_cell for ring in self.board.apply(action, cell) for changed_cell in ring]
