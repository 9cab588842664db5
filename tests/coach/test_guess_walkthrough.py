"""Tests for `build_guess_messages`, checked against `EndgameOracle`."""

from dataclasses import replace

import pytest

from sweeper_app.artwork.highlights import Highlight, draw_highlights
from sweeper_app.artwork.themes import PALETTES
from sweeper_app.coach.guess_walkthrough import build_guess_messages
from sweeper_app.coach.message import GuessMetric
from sweeper_app.models.coach.message_rendering import build_highlights
from sweeper_app.play.board_diagram import create_session_from_diagram
from sweeper_app.play.clock import Clock
from sweeper_app.rules.surface import Surface
from sweeper_app.solver.bitmask import list_cells
from sweeper_app.solver.guess import GuessReason, GuessSearch
from sweeper_app.solver.guess_explanation import explain_guess
from sweeper_app.solver.position import Position
from sweeper_app.solver.probability import compute_probabilities
from tests.support.endgame_oracle import EndgameOracle

FIFTY_FIFTY = "*#F.. ..F.. ....."
RISKIER_ENDGAME = ".*#* ##*# #*##"
DEAD_CELL_ENDGAME = "#*.F *#*. ..#F"


def explain_diagram(diagram):
    rows = diagram.split()
    surface = Surface("flat", len(rows), len(rows[0]))
    position = Position.from_board(create_session_from_diagram(surface, rows, Clock()).board)
    probabilities = compute_probabilities(position)
    return explain_guess(GuessSearch(position, probabilities)), position, probabilities


def create_oracle(position):
    return EndgameOracle(position.neighbours, position.tiles, position.mine_count)


@pytest.mark.parametrize("diagram", [FIFTY_FIFTY, RISKIER_ENDGAME, DEAD_CELL_ENDGAME])
def test_labels_and_marks_match_oracle(diagram):
    guess, position, probabilities = explain_diagram(diagram)
    initial_oracle = create_oracle(position)
    messages = build_guess_messages(guess, position, probabilities)
    assert len(messages[0].guess_labels) >= 2
    assert messages[0].target_cells == 1 << guess.cell
    for message in messages:
        tiles = bytearray(position.tiles)
        for cell, value in message.assumed_clues:
            tiles[cell] = value
        oracle = EndgameOracle(position.neighbours, tiles, position.mine_count)
        assert oracle.layouts
        for cell, metric, percent in message.guess_labels:
            compute = (
                oracle.compute_risk if metric is GuessMetric.RISK else oracle.compute_win_chance
            )
            assert percent == pytest.approx(100 * compute(cell), abs=0.501)
        assert all(map(initial_oracle.is_dead, list_cells(message.dead_cells)))
        if message.assumed_clues:
            for layout in oracle.layouts:
                assert layout.isdisjoint(list_cells(message.assumed_safe))
                assert layout.issuperset(list_cells(message.assumed_mines))
        if "guess again" in message.text:
            assert min(map(oracle.compute_risk, oracle.closed)) > 0
        for mask in build_highlights(message, len(position.tiles)).values():
            assert mask < 2**53
            assert draw_highlights(mask, PALETTES["dark"])


def test_fifty_fifty_shows_both_layouts():
    reason, first, second = build_guess_messages(*explain_diagram(FIFTY_FIFTY))
    assert "50/50" in reason.text
    assert {first.assumed_mines, second.assumed_mines} == {0b01, 0b10}
    assert first.assumed_safe == second.assumed_mines


def test_unflagged_proved_mines_near_guess_are_marked():
    for message in build_guess_messages(*explain_diagram(FIFTY_FIFTY.replace("F", "*"))):
        assert list_cells(message.mines) in ([2, 7], [7, 2])


def test_riskier_guess_is_compared_with_safest_cell():
    reason, risks, *_ = build_guess_messages(*explain_diagram(RISKIER_ENDGAME))
    assert reason.guess_labels[0].percent > reason.guess_labels[1].percent
    assert f"wins {reason.guess_labels[0].percent}%" in reason.text
    assert "38%, though the safest has 33%" in risks.text


def test_alternative_outcome_shows_next_guess():
    messages = build_guess_messages(*explain_diagram("#*.* .##* #*.#"))
    (message,) = (message for message in messages if "guess again" in message.text)
    assert [cell for cell, _ in message.assumed_clues] == [11]
    assert min(label.percent for label in message.guess_labels) > 0


def test_dead_cell_is_marked_with_its_only_clue_value():
    guess, position, probabilities = explain_diagram(DEAD_CELL_ENDGAME)
    message = build_guess_messages(guess, position, probabilities)[-1]
    ((cell, _),) = message.assumed_clues
    assert build_highlights(message, len(position.tiles))[cell] & Highlight.DEAD


@pytest.mark.parametrize(
    ("chances", "expected_text", "expected_metric"),
    [
        ((0.6, 0.4), "60% against 40%", GuessMetric.PROGRESS),
        ((0.401, 0.4), "the move after", GuessMetric.RISK),
        ((None, 0.4), "the move after", GuessMetric.RISK),
    ],
)
def test_progress_is_claimed_only_if_labels_differ(chances, expected_text, expected_metric):
    guess, position, probabilities = explain_diagram(RISKIER_ENDGAME)
    candidates = tuple(
        candidate._replace(progress_chance=chance)
        for candidate, chance in zip(guess.candidates, chances, strict=False)
    )
    guess = replace(guess, reason=GuessReason.PROGRESS, candidates=candidates)
    message = build_guess_messages(guess, position, probabilities)[0]
    assert expected_text in message.text
    assert {label.metric for label in message.guess_labels} == {expected_metric}


def test_fair_and_estimated_guesses_have_no_labels():
    guess, position, probabilities = explain_diagram(RISKIER_ENDGAME)
    (fair_message,) = build_guess_messages(guess, position, probabilities, fair=True)
    (estimate_message,) = build_guess_messages(replace(guess, exact=False), position, probabilities)
    assert fair_message.guess_labels == estimate_message.guess_labels == ()
    assert "~38%" in estimate_message.text
