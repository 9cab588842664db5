"""3BV metrics of a layout."""

from collections.abc import Collection, Sequence

from sweeper_app.rules.board import Action, Board, Tile
from sweeper_app.rules.surface import NeighbourTable


def compute_bbbv(neighbours: NeighbourTable, mines: Collection[int]) -> int:
    """Return the 3BV: the minimum number of left clicks that clear the board."""
    board = Board(neighbours, len(mines))
    board.set_mines(mines)
    zero_cells = [
        cell for cell in range(len(neighbours)) if not board.numbers[cell] and cell not in mines
    ]
    opening_count = sum(bool(board.apply(Action.OPEN, cell)) for cell in zero_cells)
    return opening_count + board.remaining_safe_count


def compute_bbbv_units(neighbours: NeighbourTable, mines: Collection[int]) -> list[list[int]]:
    """Return the cells of each 3BV unit: an opening's zeros, or a clue adjacent to no zero."""
    board = Board(neighbours, len(mines))
    board.set_mines(mines)
    safe_cells = sorted(set(range(len(neighbours))).difference(mines))
    numbers, tiles, closed_tile = board.numbers, board.tiles, Tile.CLOSED.value
    openings = [
        [cell for ring in board.apply(Action.OPEN, zero) for cell in ring if not numbers[cell]]
        for zero in safe_cells
        if not numbers[zero] and tiles[zero] == closed_tile
    ]
    return openings + [[cell] for cell in safe_cells if tiles[cell] == closed_tile]


def count_solved_bbbv(units: Sequence[Sequence[int]], tiles: Sequence[int]) -> int:
    """Count the fully open `units`, which a replay computes once with `compute_bbbv_units`."""
    closed_tile = Tile.CLOSED.value
    return sum(max(map(tiles.__getitem__, unit)) < closed_tile for unit in units)


def count_visible_bbbv(neighbours: NeighbourTable, tiles: Sequence[int]) -> int:
    """Count the solved 3BV from `tiles` alone. On a cleared board, this equals the 3BV.

    Unlike `count_solved_bbbv`, it does not reveal whether a clue is adjacent to a closed zero.
    """
    closed_tile = Tile.CLOSED.value
    uncounted_cells = {cell for cell, tile in enumerate(tiles) if tile < closed_tile}
    opening_count = 0
    for start_cell in [cell for cell in uncounted_cells if not tiles[cell]]:
        if start_cell in uncounted_cells:
            opening_count += 1
            uncounted_cells.remove(start_cell)
            zero_cells = [start_cell]
            while zero_cells:
                adjacent_cells = uncounted_cells.intersection(neighbours[zero_cells.pop()])
                uncounted_cells -= adjacent_cells
                zero_cells += [cell for cell in adjacent_cells if not tiles[cell]]
    return opening_count + len(uncounted_cells)
