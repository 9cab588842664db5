"""Tests for move verdicts, key moments and timing in `review`."""

import json
from itertools import combinations

import pytest

from harness.simulated_records import ONE_TWO_ONE_RECORD, append_moves, simulate_record
from sweeper_app import Action, Record, RuleError, Surface, open_file, review
from sweeper_app.reviews import timeline
from sweeper_app.reviews.review_messages import format_headline
from sweeper_app.rules.board import Board, Tile
from sweeper_app.rules.registry import SHAPES
from sweeper_app.solver.cancellation import CancelledError
from sweeper_app.solver.position import Position
from sweeper_app.solver.probability import compute_probabilities
from tests.support.common import ROOT

SAMPLES_DIRECTORY = ROOT.parent / "shared" / "samples"


def deduce_with_reference_solver(position, known_mines, with_pairs):
    """Return `(safe, mines)`, computed with plain sets and independently of the solver."""
    closed = {cell for cell, tile in enumerate(position.tiles) if tile >= Tile.CLOSED}
    mines, safe = set(known_mines), set()
    while True:
        clues = [
            (closed.intersection(position.neighbours[cell]), tile)
            for cell, tile in enumerate(position.tiles)
            if cell not in closed
        ]
        constraints = [(cells - mines - safe, count - len(cells & mines)) for cells, count in clues]
        constraints = [(cells, count) for cells, count in constraints if cells]
        previous_count = len(mines | safe)
        for cells, count in constraints:
            (mines if count else safe).update(cells if count in (0, len(cells)) else ())
        for first, second in combinations(constraints, 2) if with_pairs else ():
            for (cells, count), (other_cells, other_count) in ((first, second), (second, first)):
                if cells & other_cells and count - other_count == len(cells - other_cells):
                    mines |= cells - other_cells
                    safe |= other_cells - cells
        if len(mines | safe) == previous_count:
            return safe, mines


def compute_expected_evaluation(board, action, cell):
    position, is_flag = Position.from_board(board), action is Action.FLAG
    probabilities = compute_probabilities(position).by_cell
    cells = set(board.find_chord_targets(cell) if action is Action.CHORD else [cell])
    risk = max(1 - probabilities[target] if is_flag else probabilities[target] for target in cells)
    if risk:
        verdict = "mine" if risk == 1 else "needless" if 0 in probabilities else "forced"
        return pytest.approx(risk), "unproved" if is_flag else verdict, None
    flags = [
        index
        for index, probability in enumerate(probabilities)
        if probability == 1 and board.tiles[index] == Tile.FLAG
    ]
    for rule in ("number", "pair"):
        if cells <= deduce_with_reference_solver(position, flags, rule == "pair")[is_flag]:
            return 0, "proved", rule
    return 0, "proved", "deep"


@pytest.mark.parametrize("shape", SHAPES)
def test_review_matches_reference_evaluation_of_every_move(shape):
    surface, rules = Surface(shape, 7, 10), set()
    for seed in range(14):
        record = simulate_record(
            surface,
            14,
            seed,
            uses_flags=seed % 3 > 0,
            error_rate=seed % 2 / 5,
            survives_guesses=True,
        )
        board = Board(surface.neighbours, 14)
        board.set_mines(surface.cell(*coordinates) for coordinates in record.mines)
        expected = []
        for move_index, move in enumerate(record.moves):
            cell = surface.cell(move.row, move.col)
            if move_index and move.action in ("open", "chord", "flag"):
                waited_ms = move.time_ms - record.moves[move_index - 1].time_ms
                evaluation = compute_expected_evaluation(board, move.action, cell)
                expected.append((move_index, waited_ms, *evaluation))
            board.apply(move.action, cell)
        moves = review(record).moves
        assert [
            (move.move, move.waited_ms, move.risk, move.verdict, move.rule) for move in moves
        ] == expected
        assert all(move.pattern for move in moves if move.rule == "pair")
        assert not any(move.pattern for move in moves if move.rule in ("number", None))
        rules |= {move.rule for move in moves}
    assert rules == {"number", "pair", "deep", None}


def test_cleared_flag_does_not_count_towards_single_clue_rule():
    flag, clear, open_adjacent = (500, "flag", 1, 0), (500, "clear", 1, 0), (500, "open", 1, 1)
    assert review(append_moves(ONE_TWO_ONE_RECORD, flag, open_adjacent)).moves[-1].rule == "number"
    last_move = review(append_moves(ONE_TWO_ONE_RECORD, flag, clear, open_adjacent)).moves[-1]
    assert (last_move.rule, last_move.pattern) == ("pair", "1-2-1")


@pytest.mark.parametrize(
    ("moves", "cause", "answer"),
    [
        ([("open", 1, 0)], "provable-mine", (1, 0)),
        ([("open", 0, 0)], "bad-luck", None),
        ([("flag", 1, 1), ("open", 1, 0)], "wrong-flag", (1, 1)),
        ([("flag", 1, 1), ("chord", 2, 0)], "wrong-flag", (1, 1)),
        ([("open", 1, 1), ("open", 0, 0)], "bad-luck", None),
    ],
)
def test_loss_moment_has_cause_and_provable_cell(moves, cause, answer):
    result = review(append_moves(ONE_TWO_ONE_RECORD, *((500, *move) for move in moves)))
    assert result.cause == cause
    moments = [(moment.kind, moment.move, moment.answer) for moment in result.moments]
    assert moments == [(cause, len(moves), answer)]


def create_record_with_waits(get_wait_ms):
    record = simulate_record(Surface("flat", 9, 9), 10, 1, uses_flags=False, survives_guesses=True)
    moves = ((get_wait_ms(index), *move[1:]) for index, move in enumerate(record.moves) if index)
    return append_moves(record.truncate(1), *moves)


def test_long_waits_are_relative_to_median_and_exclude_idle_time():
    waits_ms = {2: 5000, 3: 9000, 4: 600_000, 5: 7000, 6: 6000}
    result = review(create_record_with_waits(lambda index: waits_ms.get(index, 400)))
    moments = [(moment.kind, moment.move) for moment in result.moments]
    # Move 5 reveals an opening, so the wait before move 6 is reading time.
    assert moments == [("wait", 3), ("wait", 5), ("wait", 2)]
    assert result.untimed == {4}
    assert review(create_record_with_waits(lambda index: waits_ms.get(index, 4000))).moments == ()


def test_synthetic_and_same_click_waits_are_untimed():
    uniform_review = review(create_record_with_waits(lambda index: 3333 + index % 2))
    assert uniform_review.moves
    assert uniform_review.timed_moves == []
    assert {entry.median_ms for entry in timeline.compute_time_breakdown(uniform_review)} == {None}
    record = append_moves(
        ONE_TWO_ONE_RECORD, (700, "open", 1, 1), (9000, "flag", 1, 0), (0, "flag", 1, 2)
    )
    assert [move.move for move in review(record).timed_moves] == [1]


def test_timed_out_review_is_partial_but_classifies_loss():
    result = review(append_moves(ONE_TWO_ONE_RECORD, (500, "open", 1, 0)), budget_s=-1)
    assert [(move.verdict, move.risk) for move in result.moves] == [("unknown", None)]
    assert (result.complete, result.cause) == (False, "provable-mine")
    assert "partial" in format_headline(result)


def test_review_raises_on_cancellation_and_on_invalid_record():
    with pytest.raises(CancelledError):
        review(ONE_TWO_ONE_RECORD, lambda: True)
    with pytest.raises(RuleError, match="move 2"):
        review(append_moves(ONE_TWO_ONE_RECORD, (5, "open", 9, 9)))


def test_review_is_empty_for_record_without_mines():
    result = review(Record(Surface("flat", 9, 9), 10))
    assert (result.zini, result.moves, result.moments) == (None, (), ())


def test_review_is_complete_for_every_sample_replay():
    if not SAMPLES_DIRECTORY.is_dir():
        pytest.skip(f"the sample replays are missing from {SAMPLES_DIRECTORY}")
    for name, expected in json.loads((SAMPLES_DIRECTORY / "expected.json").read_text()).items():
        if "refused" not in expected:
            result = review(open_file(SAMPLES_DIRECTORY / name).content)
            assert result.complete
            assert bool(result.cause) == (expected["status"] == "lost")
