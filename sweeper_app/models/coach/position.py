"""Builds the solver's `Position` from the current game, without the hidden mines."""

from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.solver.position import Position


def build_position(game: CurrentGame) -> Position:
    return Position(game.surface.neighbours, game.tiles, game.session.board.mine_count)
