"""Positions from simulated games on standard levels."""

from collections.abc import Iterator

from sweeper_app.rules.board import Action, Board, Status, Tile
from sweeper_app.rules.layout import create_rng, iter_random_layouts
from sweeper_app.rules.levels import Level
from sweeper_app.solver.bitmask import list_cells
from sweeper_app.solver.first_move import choose_first_cell
from sweeper_app.solver.guess import find_best_guess
from sweeper_app.solver.position import Position
from sweeper_app.solver.probability import compute_probabilities


def iter_game_positions(level: Level, seed: int) -> Iterator[Position]:
    """Yield the position before each batch of safe cells and each guess of one game."""
    neighbours = level.surface.neighbours
    first_cell = choose_first_cell(neighbours)
    board = Board(neighbours, level.mine_count)
    board.set_mines(
        next(iter_random_layouts(neighbours, level.mine_count, first_cell, create_rng(seed)))
    )
    board.apply(Action.OPEN, first_cell)
    while board.status == Status.PLAYING:
        position = Position(neighbours, bytes(board.tiles), level.mine_count)
        yield position
        probabilities = compute_probabilities(position)
        for cell in list_cells(probabilities.safe) or [find_best_guess(position, probabilities)]:
            board.apply(Action.OPEN, cell)


def to_toollib_grid(position: Position, cols: int) -> list[list[int]]:
    tiles = [tile if tile < Tile.CLOSED else 10 for tile in position.tiles]
    return [tiles[start : start + cols] for start in range(0, len(tiles), cols)]
