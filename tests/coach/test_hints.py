from random import Random

import pytest

from sweeper_app import Game, Move, Record, Snapshot, Surface, analyze, generate
from tests.support.common import SURFACE_KINDS
from tests.support.proof_checker import find_closed_cells, is_proved
from tests.support.text_positions import compute_hint


def iter_hints(surface, mine_count, seed, flag):
    """Yield (view, hint) for each move of a game that plays the hints."""
    game = Game.from_record(generate(surface, mine_count, seed=seed))
    if flag and game.status == "playing":
        game.play("flag", *Random(seed).choice(game.record().mines))
    while game.status == "playing":
        hint = analyze(game.record()).hint
        yield game.view(), hint
        game.play("flag" if hint.verdict == "mine" else "open", *hint.cell)
        assert game.status != "lost" or hint.verdict == "guess"


def assert_minimal_proof(surface, mine_count, view, hint):
    clues, cell = [surface.cell(*position) for position in hint.clues], surface.cell(*hint.cell)
    is_mine, total = hint.verdict == "mine", mine_count if hint.uses_mine_count else None
    assert is_proved(surface, view, clues, cell, is_mine, total), (view, hint)
    for omitted_clue in clues:
        other_clues = [clue for clue in clues if clue != omitted_clue]
        assert not is_proved(surface, view, other_clues, cell, is_mine, total), (view, hint)
    assert "%" not in hint.text
    assert "(s)" not in hint.text


def find_single_clue_safe_cells(surface, view):
    """Return the cells that single-clue deductions prove safe."""
    symbols, closed = "".join(view), find_closed_cells(view)
    clues = [
        (closed.intersection(neighbours), int(symbols[cell]))
        for cell, neighbours in enumerate(surface.neighbours)
        if cell not in closed
    ]
    mines = {cell for cells, count in clues if len(cells) == count for cell in cells}
    return {cell for cells, count in clues if len(cells & mines) == count for cell in cells - mines}


@pytest.mark.parametrize(
    ("surface", "mine_count"),
    [(Surface("flat", 5, 6), 7), *((Surface(kind, 3, 9), 6) for kind in SURFACE_KINDS[1:])],
)
def test_hint_has_minimal_proof_and_is_guess_only_without_safe_cell(surface, mine_count):
    kinds = set()
    for seed in range(40):
        for view, hint in iter_hints(surface, mine_count, seed, flag=seed % 2):
            closed = find_closed_cells(view)
            clues = [
                cell
                for cell in set(range(surface.size)) - closed
                if closed.intersection(surface.neighbours[cell])
            ]
            kinds.add((hint.verdict, hint.uses_mine_count))
            if hint.verdict == "guess":
                assert not any(
                    is_proved(surface, view, clues, cell, False, mine_count) for cell in closed
                )
                continue
            assert_minimal_proof(surface, mine_count, view, hint)
            if hint.uses_mine_count:
                cell, is_mine = surface.cell(*hint.cell), hint.verdict == "mine"
                assert not is_proved(surface, view, clues, cell, is_mine), (view, hint)
            if any(step.rule != "number" for step in hint.steps):
                assert not find_single_clue_safe_cells(surface, view), (view, hint)
    assert kinds >= {("safe", False), ("safe", True), ("mine", False), ("guess", False)}


@pytest.mark.parametrize(
    ("surface", "mine_count"), [(Surface("flat", 16, 30), 99), (Surface("mobius", 4, 40), 30)]
)
def test_hint_clues_prove_verdict_throughout_large_games(surface, mine_count):
    hints = [
        entry for seed in (1, 2) for entry in iter_hints(surface, mine_count, seed, flag=seed % 2)
    ]
    assert len(hints) > 50
    for view, hint in hints:
        if hint.verdict != "guess" and len(hint.clues) < 12:
            assert_minimal_proof(surface, mine_count, view, hint)


def test_hint_text_includes_clue_values_and_coordinates():
    assert compute_hint("3 HHHH10 HHHH10 111110").text.startswith(
        "The 1 at (2, 4) still needs 1 mine, and has only that many cells left. The 1 at"
    )


def test_hint_step_includes_cells_across_seam():
    hint = compute_hint("5 HHHHHHH1 HHHHHHH1 HHHHHHHH HHHHHHHH", "mobius")
    assert hint.verdict == "safe"
    assert {col for _, col in hint.steps[-1].safe} >= {0}


def test_endgame_hint_uses_mine_count_when_clues_are_insufficient():
    hint = compute_hint("1 0001HHH 0001HHH")
    assert (hint.verdict, hint.uses_mine_count, len(hint.clues)) == ("safe", True, 1)
    assert "Left to find: 1 mine." in hint.text


def test_hint_does_not_trust_flags_and_reports_wrong_flag():
    assert compute_hint("1 01F 01H").verdict == "guess"
    hint = compute_hint("3 HHHHH HHFHH 11111")
    assert (hint.cell, hint.verdict) == ((1, 2), "safe")
    assert "the flag on it is wrong" in hint.text


def test_guess_hint_includes_probability():
    hint = compute_hint("1 01H 01H")
    assert "You have to guess" in hint.text
    assert "50%" in hint.text


def test_hint_is_near_last_move():
    mines = ((1, 3), (1, 36), (0, 4), (0, 35), (1, 5), (1, 34), (2, 4), (2, 35))
    for first, last in ((0, 39), (39, 0)):
        moves = (Move(0, "open", 1, first), Move(0, "open", 1, last))
        hint = analyze(Record(Surface("flat", 3, 40), 8, mines, moves)).hint
        assert abs(hint.cell[1] - last) < 6


def test_analyze_returns_probabilities_without_hint_for_finished_board():
    flat = Surface("flat", 2, 3)
    assert analyze(Snapshot(flat, 2, ("02H", "02F"))).hint is None
    lost = analyze(Snapshot(flat, 1, ("01X", "01H")))
    assert (lost.hint, lost.probabilities) == (None, [[None, None, 1.0], [None, None, 0.0]])


def test_trial_hint_text_names_assumed_cell():
    hint = compute_hint("6 HHHH1H HHH1H1 HHHHHH HHHHHH")
    assert f"Suppose that {hint.cell} " in hint.text


def test_guess_hint_prefers_unflagged_cell_at_equal_probability():
    assert [compute_hint(f"1 {row} 11").cell for row in ("FH", "HF")] == [(0, 1), (0, 0)]


def test_hint_text_ends_with_recommended_action():
    hint = compute_hint("3 HHHHH HHHHH 11111")
    assert hint.text.endswith(f"You can open {hint.cell}.")
