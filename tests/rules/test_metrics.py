"""Tests for the 3BV that is computed from the visible tiles."""

import pytest

from sweeper_app.rules.board import Action, Board, Tile
from sweeper_app.rules.layout import create_rng, iter_random_layouts
from sweeper_app.rules.levels import LEVELS
from sweeper_app.rules.metrics import compute_bbbv, count_visible_bbbv


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.name)
def test_visible_bbbv_rises_from_zero_to_bbbv(level):
    neighbours = level.surface.neighbours
    mines = next(iter_random_layouts(neighbours, level.mine_count, 0, create_rng(1)))
    board = Board(neighbours, level.mine_count)
    board.set_mines(mines)
    assert count_visible_bbbv(neighbours, board.tiles) == 0
    board.apply(Action.OPEN, 0)
    assert count_visible_bbbv(neighbours, board.tiles) == 1
    for cell, tile in enumerate(board.tiles):
        if tile == Tile.CLOSED and cell not in mines:
            board.apply(Action.OPEN, cell)
    assert count_visible_bbbv(neighbours, board.tiles) == compute_bbbv(neighbours, mines)
