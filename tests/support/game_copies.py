"""Builds copies of one game, as two computers would hold them."""

from dataclasses import replace

from sweeper_app.formats.save import Save
from sweeper_app.play.clock import Clock
from sweeper_app.play.pencil import Pencil
from sweeper_app.play.session import GameSession
from sweeper_app.rules.board import Action, Tile
from sweeper_app.rules.kinds import BoardSpec
from sweeper_app.saves.derived_games import undo_last_move
from tests.support.profiles import EASY


def start_ranked_game(game_id="g1"):
    """Return a ranked Easy game after its first opening."""
    session = GameSession(BoardSpec(EASY.surface, EASY.mine_count), Clock(lambda: 0), seed=3)
    session.play(Action.OPEN, 40)
    session.seed, session.is_ranked = None, True
    return Save(session, game_id=game_id)


def copy_game(save):
    session = GameSession.from_record(save.session.to_record(), Clock(lambda: 0))
    session.is_ranked, session.is_assisted = save.session.is_ranked, save.session.is_assisted
    session.clock.stop_at(save.session.clock.read())
    return replace(save, session=session, pencil=Pencil(marks=dict(save.pencil.marks)))


def list_safe_cells(save):
    board = save.session.board
    closed_cells = (cell for cell, tile in enumerate(board.tiles) if tile == Tile.CLOSED)
    return [cell for cell in closed_cells if cell not in board.mines]


def open_cell(save, cell):
    """Return a copy of `save` in which `cell` was opened one second later."""
    save = copy_game(save)
    time_ms = save.session.clock.read() + 1000
    save.session.apply_move(Action.OPEN, cell, time_ms)
    save.session.clock.stop_at(time_ms)
    save.pencil.remove_resolved_marks(bytes(save.session.board.tiles))
    return save


def play_moves(save, move_count=1, cell_index=0):
    """Open safe cells. Copies that use different values of `cell_index` diverge."""
    for _ in range(move_count):
        if cells := list_safe_cells(save):
            save = open_cell(save, cells[cell_index % len(cells)])
    return save


def win_game(save, cell_index=0):
    return play_moves(save, EASY.surface.size, cell_index)


def lose_game(save):
    return open_cell(save, min(save.session.board.mines))


def use_help(save):
    save = copy_game(save)
    save.session.mark_assisted()
    return save


def play_randomly(save, rng):
    """Apply one random step to an unfinished game. Return the games that result from it."""
    save = copy_game(save)
    match rng.choice(["move", "move", "win", "lose", "undo", "help", "share", "pencil", "wait"]):
        case "move":
            save = play_moves(save, rng.randint(1, 3), rng.randrange(2))
        case "win":
            save = win_game(save, rng.randrange(2))
        case "lose":
            save = lose_game(save)
        case "undo":
            save = lose_game(save)
            undone_save = undo_last_move(save, Clock())
            return [save, replace(undone_save, game_id=f"{rng.getrandbits(64):016x}")]
        case "help":
            save.session.mark_assisted()
        case "share":
            save.session.is_ranked = False
        case "pencil":
            save.pencil.marks[rng.choice(list_safe_cells(save)[-3:])] = rng.random() < 0.5
        case _:
            save.session.clock.stop_at(save.session.clock.read() + 500)
    return [save]
