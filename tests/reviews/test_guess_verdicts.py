"""Tests for the verdicts, chances and moments of guesses in `review`."""

from dataclasses import replace
from datetime import date
from itertools import islice
from math import prod
from random import Random

import pytest

from harness.simulated_records import (
    DEAD_MINE_RECORD,
    ONE_TWO_ONE_RECORD,
    append_moves,
    simulate_record,
)
from sweeper_app import Action, Move, Record, Snapshot, Surface, review
from sweeper_app.reviews.review_messages import format_moment_title
from sweeper_app.solver import guess
from sweeper_app.solver.bitmask import list_cells
from sweeper_app.solver.guess import GuessSearch
from sweeper_app.solver.guess_evaluation import evaluate_guess
from sweeper_app.solver.probability import compute_probabilities
from sweeper_app.solver.work_limit import return_false
from sweeper_app.training.drill_schedule import DrillSchedule
from sweeper_app.training.drills import PlayedGame, build_daily_round
from tests.solver.positions import iter_small_endgames, parse_flat_position
from tests.support.common import SURFACE_KINDS
from tests.support.endgame_oracle import EndgameOracle

# After the first move, (0, 0) and (1, 0) are a 50:50 while other cells are provably safe.
FIFTY_FIFTY_RECORD = Record(
    Surface("flat", 7, 7), 4, ((0, 0), (2, 0), (2, 1), (6, 5)), (Move(0, Action.OPEN, 0, 6),)
)


def count_personal_drills(record):
    schedule = DrillSchedule(date(2027, 1, 1))
    items = build_daily_round(schedule, [PlayedGame(record)], Random(1), return_false)
    return sum(item.is_personal for item in items)


@pytest.mark.parametrize("max_layouts", [0, 8_000])
@pytest.mark.parametrize(
    "moves", [[("open", 0, 0)], [("flag", 1, 0), ("open", 0, 0)], [("flag", 1, 0), ("chord", 0, 1)]]
)
def test_early_fifty_fifty_is_forced_and_its_loss_is_bad_luck(moves, max_layouts, monkeypatch):
    monkeypatch.setattr(guess, "MAX_ENDGAME_LAYOUTS", max_layouts)
    assert compute_probabilities(Snapshot.after(FIFTY_FIFTY_RECORD).to_position()).safe
    result = review(append_moves(FIFTY_FIFTY_RECORD, *((500, *move) for move in moves)))
    last_move = result.moves[-1]
    assert (last_move.verdict, last_move.sound, last_move.fifty_fifty) == ("forced", True, True)
    assert (result.cause, result.survival_chance, result.missed) == ("bad-luck", 0.5, {})


def test_only_needless_loss_creates_drill():
    assert count_personal_drills(append_moves(FIFTY_FIFTY_RECORD, (500, "open", 0, 0))) == 0
    assert count_personal_drills(append_moves(ONE_TWO_ONE_RECORD, (500, "open", 0, 1))) == 0
    assert count_personal_drills(append_moves(DEAD_MINE_RECORD, (500, "open", 0, 1))) == 1


def test_early_fifty_fifty_is_needless_in_fair_game():
    result = review(replace(append_moves(FIFTY_FIFTY_RECORD, (500, "open", 0, 0)), fair=True))
    assert (result.moves[-1].verdict, result.cause) == ("needless", "needless-guess")


@pytest.mark.parametrize("kind", SURFACE_KINDS)
def test_guess_is_sound_if_and_only_if_brute_force_finds_no_better_move(kind):
    for position in islice(iter_small_endgames(kind), 8):
        oracle = EndgameOracle(position.neighbours, position.tiles, position.mine_count)
        search = GuessSearch(position, compute_probabilities(position))
        best_win_chance = max(map(oracle.compute_win_chance, oracle.closed))
        for cell in list_cells(search.unknown & ~search.probabilities.safe):
            result, expected = (
                evaluate_guess(search, 1 << cell, False),
                oracle.compute_win_chance(cell),
            )
            assert (result.win_chance, result.best_win_chance) == (expected, best_win_chance)
            assert (result.category == "bad-luck") == (expected == best_win_chance)


def test_safest_cell_is_not_sound_if_riskier_cell_wins_more_often():
    position = parse_flat_position("1HHH HHHH HHHH", 4)
    result = evaluate_guess(GuessSearch(position, compute_probabilities(position)), 1 << 5, False)
    assert result.category == "better-odds"
    assert result.better_probability > result.probability


def test_survival_chance_of_chord_is_joint_probability():
    position = parse_flat_position("1HHH HHHH HHHH", 4)
    search = GuessSearch(position, compute_probabilities(position))
    result = evaluate_guess(search, 1 << 1 | 1 << 4, False)
    assert (result.probability, result.survival_chance) == (1 / 3, 1 / 3)


def test_repeated_needless_guesses_form_one_moment_before_any_wait():
    record = simulate_record(Surface("flat", 9, 9), 10, 1, uses_flags=False, survives_guesses=True)
    record, rng = record.truncate(1), Random(0)
    while "".join(view := Snapshot.after(record).view).count("H") > 10:
        safe_cells = [
            (row, col)
            for row, col in map(record.surface.position, range(81))
            if view[row][col] == "H" and (row, col) not in record.mines
        ]
        wait_ms = 9000 if len(record.moves) % 3 == 0 else 400
        record = append_moves(record, (wait_ms, "open", *rng.choice(safe_cells)))
    result = review(record)
    needless_moves = {move.move for move in result.moves if move.verdict == "needless"}
    first, *waits = result.moments
    assert len(needless_moves) > 1
    assert format_moment_title(first) == f"Needless guess × {len(needless_moves)}"
    assert waits
    assert all(wait.kind == "wait" and wait.move not in needless_moves for wait in waits)
    assert result.survival_chance == pytest.approx(prod(1 - move.risk for move in result.moves))


def test_wait_after_opening_is_not_a_moment():
    record = simulate_record(Surface("flat", 9, 9), 10, 1, uses_flags=False, survives_guesses=True)
    closed_counts = [
        "".join(Snapshot.after(record.truncate(count)).view).count("H")
        for count in range(len(record.moves))
    ]
    moves = [
        (9000 if closed_counts[index - 1] - closed_counts[index] >= 8 else 400, *move[1:])
        for index, move in enumerate(record.moves)
        if index
    ]
    assert moves[0][0] == 9000
    assert review(append_moves(record.truncate(1), *moves)).moments == ()


def test_wrong_flag_is_a_moment_unless_cleared_by_next_move():
    flag, clear = (500, "flag", 1, 1), (500, "clear", 1, 1)
    moments = review(append_moves(ONE_TWO_ONE_RECORD, flag)).moments
    assert [(moment.kind, moment.move, moment.count) for moment in moments] == [
        ("wrong-flag", 1, 1)
    ]
    assert review(append_moves(ONE_TWO_ONE_RECORD, flag, clear)).moments == ()
