import json
from dataclasses import replace
from random import Random

import pytest

from sweeper_app import Game, dump_record, parse_record
from sweeper_app.coach.hints import explain_loss
from sweeper_app.formats.codes import parse_code
from sweeper_app.formats.save import Save, parse_save, serialize_save
from sweeper_app.formats.share_code import share_code
from sweeper_app.play.clock import Clock
from sweeper_app.play.playback import Playback
from sweeper_app.play.record import Move
from sweeper_app.play.session import GameSession
from sweeper_app.reviews.game_review import review
from sweeper_app.rules import metrics
from sweeper_app.rules.board import Action
from sweeper_app.rules.surface import Surface
from sweeper_app.saves import derived_games
from sweeper_app.solver.position import Position
from sweeper_app.solver.probability import compute_probabilities
from tests.support.fair_games import FIFTY_FIFTY_DIAGRAM, create_fair_session


def play_without_mistakes(surface, seed):
    """Open provably safe cells, else possibly safe ones. Return the game and each move's tiles."""
    game, rng, views = Game(surface, 18, seed=seed, fair=True), Random(seed), []
    next_cell = 0
    while game.play("open", *surface.position(next_cell)) and game.status == "playing":
        views.append(bytes(game._session.board.tiles))
        probabilities = compute_probabilities(Position.from_board(game._session.board)).by_cell
        candidates = [
            cell
            for cell, probability in enumerate(probabilities)
            if probability is not None and probability < 1
        ]
        safe_cells = [cell for cell in candidates if probabilities[cell] == 0]
        next_cell = rng.choice(safe_cells or candidates)
    return game, views


@pytest.mark.parametrize("surface", [Surface("flat", 8, 8), Surface("mobius", 4, 16)], ids=str)
def test_fair_game_without_mistakes_wins_and_replays_the_same_tiles(surface):
    forgiven_count = 0
    for seed in range(12):
        game, views = play_without_mistakes(surface, seed)
        record = parse_record(dump_record(game.record()))
        assert (game.status, record) == ("won", game.record())
        playback = Playback(record)
        sessions = [playback.create_session_at(index + 1) for index in range(len(views))]
        assert [session.board.tiles for session in sessions] == views
        mines = {surface.cell(*mine) for mine in record.mines}
        assert game.bbbv == metrics.compute_bbbv(surface.neighbours, mines)
        assert parse_code(share_code(record)).mines == record.mines
        forgiven_count += len(record.forgiven)
    assert forgiven_count > 5


def test_fair_game_is_deterministic_for_same_seed_and_moves():
    first, second = (play_without_mistakes(Surface("flat", 8, 8), 1)[0].record() for _ in range(2))
    assert first.forgiven
    assert (first.mines, first.forgiven) == (second.mines, second.forgiven)


@pytest.mark.parametrize(
    ("diagram", "cell", "expected_prefix"),
    [
        ("*#### *##*# .....", 0, "Fair forgives only forced guesses, and the ringed cell"),
        ("..*# ..*# ..**", 2, "The numbers showed that this was a mine."),
    ],
)
def test_fair_game_is_lost_on_unforced_guess_or_provable_mine(diagram, cell, expected_prefix):
    session = create_fair_session(diagram)
    mines = session.board.mines
    session.play(Action.OPEN, cell)
    assert (session.board.status, session.board.mines, session.forgiven_moves) == (
        "lost",
        mines,
        (),
    )
    assert explain_loss(session.to_record(), lambda: False).summary.text.startswith(expected_prefix)


def test_chord_counts_as_one_guess_and_no_op_chord_relocates_no_mines():
    session = create_fair_session(FIFTY_FIFTY_DIAGRAM)
    assert not session.play(Action.CHORD, 1)
    assert (2 in session.board.mines, session.forgiven_moves) == (True, ())
    session.play(Action.FLAG, 8)
    session.play(Action.CHORD, 1)
    assert session.board.tiles[2] <= 8
    assert session.forgiven_moves == (len(session.moves) - 1,)


def test_prepare_relocation_returns_none_when_move_hits_no_mine():
    session = create_fair_session(FIFTY_FIFTY_DIAGRAM)
    assert session.prepare_relocation(Action.OPEN, 8) is None
    assert session.prepare_relocation(Action.FLAG, 2) is None
    session.play(Action.FLAG, 2)
    assert session.prepare_relocation(Action.OPEN, 2) is None


def test_review_marks_forgiven_guess_and_rates_flag_on_relocated_mine_unproved():
    session = create_fair_session(FIFTY_FIFTY_DIAGRAM)
    initial_move_count = len(session.moves)
    for action in (Action.FLAG, Action.CLEAR, Action.OPEN):
        session.play(action, 2)
    moves = [move for move in review(session.to_record()).moves if move.move >= initial_move_count]
    assert [(move.verdict, move.risk, move.forgiven) for move in moves] == [
        ("unproved", 0.5, False),
        ("forced", 0.5, True),
    ]


def test_save_undo_restart_and_branch_preserve_layout_and_forgiven_moves():
    session = create_fair_session(FIFTY_FIFTY_DIAGRAM)
    session.play(Action.OPEN, 2)
    [guess_index] = session.forgiven_moves
    restored_save = parse_save(json.loads(json.dumps(serialize_save(Save(session)))), Clock())
    session.play(Action.OPEN, 8)
    assert session.board.status == "lost"
    playback = Playback(session.to_record())
    for save, expected_forgiven in [
        (restored_save, (guess_index,)),
        (derived_games.undo_last_move(Save(session), Clock()), (guess_index,)),
        (derived_games.restart_from_first_opening(Save(session), Clock()), ()),
        (derived_games.create_branch(Save(playback.create_session_at(guess_index)), Clock()), ()),
        (
            derived_games.create_branch(Save(playback.create_session_at(guess_index + 1)), Clock()),
            (guess_index,),
        ),
    ]:
        derived_session = save.session
        assert (derived_session.kind.fair, derived_session.board.mines) == (
            True,
            session.board.mines,
        )
        assert derived_session.forgiven_moves == expected_forgiven


def test_forgiven_indices_skip_no_op_moves_and_ignore_invalid_values():
    session = create_fair_session(FIFTY_FIFTY_DIAGRAM)
    session.play(Action.OPEN, 2)
    record = session.to_record()
    [guess_index] = record.forgiven
    padded_record = replace(
        record, moves=(Move(0, Action.CLEAR, 0, 0), *record.moves), forgiven=(0, guess_index + 1)
    )
    assert GameSession.from_record(padded_record, Clock()).forgiven_moves == (guess_index,)
    for value, expected in [
        ("x", ()),
        ([-1, True, 99, [0], guess_index, guess_index], (guess_index,)),
    ]:
        text = json.dumps(json.loads(dump_record(record)) | {"forgiven": value})
        assert parse_record(text).forgiven == expected
