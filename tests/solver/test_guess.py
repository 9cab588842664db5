from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.game_positions import iter_game_positions
from sweeper_app import Surface
from sweeper_app.rules.levels import LEVELS, find_level
from sweeper_app.solver import guess
from sweeper_app.solver.bitmask import list_cells, to_mask
from sweeper_app.solver.guess import GuessSearch, find_best_guess
from sweeper_app.solver.guess_explanation import explain_guess
from sweeper_app.solver.probability import compute_probabilities
from tests.solver.positions import (
    build_position,
    build_random_position,
    generate_small_positions,
    iter_small_endgames,
    parse_flat_position,
)
from tests.support.common import SURFACE_KINDS, quick_settings
from tests.support.endgame_oracle import EndgameOracle

HARD = find_level("cybergrid", "hard")


def explain_position(position):
    return explain_guess(GuessSearch(position, compute_probabilities(position)))


def draw_guess_position(data, kind):
    position = data.draw(generate_small_positions(kind, max_closed_count=9))
    return position, EndgameOracle(position.neighbours, position.tiles, position.mine_count)


@pytest.mark.parametrize("kind", SURFACE_KINDS)
@quick_settings
@given(data=st.data())
def test_find_best_guess_is_optimal_in_small_endgame(kind, data):
    position, oracle = draw_guess_position(data, kind)
    best_cell = find_best_guess(position, compute_probabilities(position))
    assert oracle.compute_win_chance(best_cell) == max(
        map(oracle.compute_win_chance, oracle.closed)
    )


@pytest.mark.parametrize("kind", SURFACE_KINDS)
def test_search_matches_brute_force_on_every_cell(kind):
    for position in islice(iter_small_endgames(kind), 20):
        oracle = EndgameOracle(position.neighbours, position.tiles, position.mine_count)
        search = GuessSearch(position, compute_probabilities(position))
        expected = {cell: oracle.compute_win_chance(cell) for cell in oracle.closed}
        assert expected[search.best_cell] == max(expected.values())
        assert {cell: search.compute_win_chance(cell) for cell in expected} == expected
        for fifty_fifty in search.fifty_fifties:
            for cell in list_cells(fifty_fifty.cells):
                assert expected[cell] == max(expected.values())
                assert (search.risks[cell] == 0.5) == fifty_fifty.is_even


@pytest.mark.parametrize("kind", SURFACE_KINDS)
@pytest.mark.parametrize("max_layouts", [0, 8_000])
def test_candidates_and_dead_cells_match_brute_force(kind, max_layouts, monkeypatch):
    monkeypatch.setattr(guess, "MAX_ENDGAME_LAYOUTS", max_layouts)
    positions = (p for p in iter_small_endgames(kind) if not compute_probabilities(p).safe)
    for position in islice(positions, 6):
        oracle = EndgameOracle(position.neighbours, position.tiles, position.mine_count)
        result = explain_position(position)
        assert result.dead_cells == to_mask(filter(oracle.is_dead, oracle.closed))
        assert 2 <= len({candidate.cell for candidate in result.candidates}) <= 3
        assert result.min_probability == min(map(oracle.compute_risk, oracle.closed))
        for cell, risk, is_dead, win_chance, _ in result.candidates:
            assert (risk, is_dead) == (oracle.compute_risk(cell), oracle.is_dead(cell))
            assert win_chance == (oracle.compute_win_chance(cell) if max_layouts else None)


def test_endgame_prefers_riskier_cell_that_wins_more_layouts():
    result = explain_position(parse_flat_position("1HHH HHHH HHHH", 4))
    best, safest, _ = result.candidates
    assert (result.reason, result.layout_count) == ("endgame", 168)
    assert (best.risk, safest.risk, result.safest_cells) == (3 / 8, 1 / 3, to_mask([1, 4, 5]))
    assert best.win_chance > safest.win_chance


def test_endgame_over_step_limit_falls_back_to_lookahead():
    position = parse_flat_position("1HHH HHHH HHHH", 4)
    result = explain_guess(GuessSearch(position, compute_probabilities(position), 1_000))
    assert result.reason in ("progress", "safest")
    assert result.candidates[0].win_chance is None


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.name)
def test_first_guess_is_one_to_three_cells_from_edge(level):
    position = build_position(level.surface.neighbours, set(range(level.mine_count)), [])
    row, col = level.surface.position(find_best_guess(position, compute_probabilities(position)))
    assert 1 <= row <= 3
    assert level.game == "mobius" or row == col


def test_find_best_guess_prefers_unavoidable_fifty_fifty_to_safer_cells():
    # Mines 24 and 25 occupy the only cells whose clues could distinguish cells 0 and 12.
    surface = Surface("flat", 4, 12)
    mines = {0, 24, 25, 5, 41, 18, 9, 22, 35}
    opened = [cell for cell in range(surface.size) if cell % 12 < 5 and cell not in {12, *mines}]
    position = build_position(surface.neighbours, mines, [*opened, 17, 29])
    probabilities = compute_probabilities(position)
    assert not probabilities.safe
    assert min(filter(None, probabilities.by_cell)) < probabilities.by_cell[0] == 0.5
    assert find_best_guess(position, probabilities) in (0, 12)


def find_fifty_fifties(surface, mines, closed_safe_cells):
    """Return the sides of each 50:50, as sets of coordinates."""
    mines = {surface.cell(*cell) for cell in mines}
    closed = mines | {surface.cell(*cell) for cell in closed_safe_cells}
    position = build_position(surface.neighbours, mines, set(range(surface.size)) - closed)
    return [
        sorted(sorted(map(surface.position, list_cells(side))) for side in fifty_fifty[:2])
        for fifty_fifty in GuessSearch(position, compute_probabilities(position)).fifty_fifties
    ]


def test_pair_is_fifty_fifty_only_if_indistinguishable_by_closed_cells():
    surface = Surface("flat", 6, 6)
    assert find_fifty_fifties(surface, [(0, 0), (2, 0), (2, 1)], [(1, 0)]) == [[[(0, 0)], [(1, 0)]]]
    assert find_fifty_fifties(surface, [(0, 0), (2, 1)], [(1, 0), (2, 0)]) == []


@pytest.mark.parametrize("kind", SURFACE_KINDS)
def test_box_is_fifty_fifty_in_every_column(kind):
    surface = Surface(kind, 8, 8)
    for col in range(1, 6 if kind == "flat" else 9):
        # Rows 2 to 5 are symmetric about the middle, so a mirroring seam maps them to themselves.
        left, right, before, after = col % 8, (col + 1) % 8, col - 1, (col + 2) % 8
        corners = [(row, corner_col) for row in (2, 5) for corner_col in (before, after)]
        is_mirrored = right == 0 and kind in ("mobius", "klein")
        mines = [(3, left), (3 if is_mirrored else 4, right)]
        safe = [(4, left), (4 if is_mirrored else 3, right)]
        expected = sorted([sorted(mines), sorted(safe)])
        assert find_fifty_fifties(surface, corners + mines, safe) == [expected]


def test_chain_is_fifty_fifty():
    # The clues in row 1 link the six cells into one chain.
    first_side, second_side = [(0, 0), (0, 3), (0, 6)], [(0, 1), (0, 4), (0, 7)]
    mines = [*first_side, (0, 2), (0, 5)]
    found = find_fifty_fifties(Surface("flat", 4, 8), mines, second_side)
    assert found == [[first_side, second_side]]


def test_lookahead_prefers_informative_cell(monkeypatch):
    monkeypatch.setattr(guess, "MAX_ENDGAME_LAYOUTS", 0)
    position = parse_flat_position("HHHHH HHHHH HH2HH HHHHH HHHHH", 6)
    probabilities = compute_probabilities(position)
    assert len(set(probabilities.by_cell)) == 2
    result = explain_position(position)
    assert result.cell not in (7, 11, 13, 17)
    assert result.reason == "progress"
    assert result.candidates[0].progress_chance > result.candidates[1].progress_chance


def test_find_best_guess_is_deterministic_and_avoids_proved_mines():
    positions = (position for seed in range(12) for position in iter_game_positions(HARD, seed))
    guess_positions = (
        (position, probabilities)
        for position in positions
        if not (probabilities := compute_probabilities(position)).safe
    )
    for position, probabilities in islice(guess_positions, 15):
        cell = find_best_guess(position, probabilities)
        assert cell == find_best_guess(position, probabilities)
        assert 0 < probabilities.by_cell[cell] < 1


def test_find_best_guess_returns_safest_cell_for_estimated_probabilities():
    position, _ = build_random_position(
        Surface("flat", 30, 30), lambda row, col: row % 2 and col % 2, 0.5
    )
    probabilities = compute_probabilities(position, lambda: True)
    assert probabilities.by_cell[find_best_guess(position, probabilities)] == min(
        value for value in probabilities.by_cell if value is not None
    )
