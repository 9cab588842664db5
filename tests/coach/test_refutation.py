from random import Random

import pytest

from sweeper_app import Action, Game, Snapshot, Surface, generate
from sweeper_app.coach.refutation import prove_move_wrong, refute_move
from tests.support.common import SURFACE_KINDS
from tests.support.proof_checker import find_closed_cells, is_proved
from tests.support.text_positions import parse_compact_position


@pytest.mark.parametrize("kind", SURFACE_KINDS)
def test_refute_move_returns_proof_or_local_counterexample_only_for_unproved_move(kind):
    surface, outcomes = Surface(kind, 4, 9), set()
    for seed in range(12):
        view = Game.from_record(generate(surface, 8, seed=seed)).view()
        symbols, closed = "".join(view), find_closed_cells(view)
        clues = set(range(surface.size)) - closed
        for cell in Random(seed).sample(sorted(closed), 5):
            for action in (Action.OPEN, Action.FLAG):
                position = Snapshot(surface, 8, view).to_position()
                refutation = refute_move(position, action, cell)
                is_flag = action is Action.FLAG
                assert (refutation is None) == is_proved(surface, view, clues, cell, is_flag, 8)
                if refutation is None:
                    outcomes.add("proved")
                elif is_proved(surface, view, clues, cell, not is_flag, 8):
                    outcomes.add("wrong")
                    first, *_ = messages = prove_move_wrong(position, refutation, lambda: False)
                    assert first.text.startswith("That cell is")
                    assert messages[-1].target_cells == 1 << cell
                    assert messages[-1].target_kind == ("safe" if is_flag else "mine")
                else:
                    outcomes.add("unproved")
                    mines = {other for other in closed if refutation.assumed_mines >> other & 1}
                    adjacent_clues = clues.intersection(surface.neighbours[cell])
                    assert (cell in mines) != is_flag
                    assert mines <= {cell}.union(*(surface.neighbours[c] for c in adjacent_clues))
                    for clue in adjacent_clues:
                        assert len(mines & set(surface.neighbours[clue])) == int(symbols[clue])
    assert outcomes == {"proved", "wrong", "unproved"}


def test_refute_move_checks_chord_targets_and_ignores_no_op():
    fifty_fifty = parse_compact_position("1 01F 01H").to_position()
    assert refute_move(fifty_fifty, Action.CHORD, 1).target_cells == 1 << 5
    assert refute_move(fifty_fifty, Action.OPEN, 2) is None
    unflagged = parse_compact_position("1 01H 01H").to_position()
    assert refute_move(unflagged, Action.CHORD, 1) is None
    correctly_flagged = parse_compact_position("3 HHHH10 HHHF10 111110").to_position()
    assert refute_move(correctly_flagged, Action.CHORD, 4) is None
