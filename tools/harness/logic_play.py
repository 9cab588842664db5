"""Plays by deduction from the visible tiles only."""

from sweeper_app.app import App
from sweeper_app.rules.board import UNOPENED_TILES, Action, Tile
from sweeper_app.rules.surface import NeighbourTable
from sweeper_app.solver.bitmask import get_neighbour_masks, list_cells, to_mask
from sweeper_app.solver.deduction import deduce_cells


def find_proved_cells(
    table: NeighbourTable, tiles: bytes, mine_count: int
) -> tuple[list[int], list[int]]:
    """Return the closed cells that are provably safe, and those that are provably mines."""
    closed_mask = to_mask(cell for cell, tile in enumerate(tiles) if tile in UNOPENED_TILES)
    neighbour_masks = get_neighbour_masks(table).adjacent
    clues = {
        (neighbour_masks[cell] & closed_mask, tile)
        for cell, tile in enumerate(tiles)
        if tile < Tile.CLOSED
    }
    safe, mines = deduce_cells(sorted(clue for clue in clues if clue[0]), closed_mask, mine_count)
    return list_cells(safe), list_cells(mines)


def play_by_logic(models: App) -> None:
    """Open provably safe cells until none remains."""
    board = models.game.session.board
    while safe := find_proved_cells(board.neighbours, bytes(board.tiles), board.mine_count)[0]:
        for cell in safe:
            models.moveQueue.play_move(Action.CLEAR, cell)
            models.moveQueue.play_move(Action.OPEN, cell)
