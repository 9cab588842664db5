import time
from dataclasses import replace
from itertools import count, islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.game_positions import iter_game_positions, to_toollib_grid
from sweeper_app import Surface
from sweeper_app.rules.board import Tile
from sweeper_app.rules.levels import find_level
from sweeper_app.solver import counting, probability
from sweeper_app.solver.bitmask import list_cells, to_mask
from sweeper_app.solver.frontier import split_into_components
from sweeper_app.solver.probability import ImpossiblePositionError, compute_probabilities
from sweeper_app.solver.reduction import reduce_position
from tests.solver.positions import (
    build_random_position,
    generate_small_positions,
    list_all_layouts,
    parse_flat_position,
)
from tests.support.common import SURFACE_KINDS, quick_settings

HARD = find_level("cybergrid", "hard")


def return_true():
    return True


def assert_matches_brute_force(position, layouts):
    probabilities = compute_probabilities(position)
    expected = [
        sum(cell in layout for layout in layouts) / len(layouts) if tile > 8 else None
        for cell, tile in enumerate(position.tiles)
    ]
    assert probabilities.exact
    assert probabilities.by_cell == expected
    assert_certain_only_where_proved(probabilities)


def assert_certain_only_where_proved(probabilities):
    assert probabilities.safe == to_mask(
        cell for cell, value in enumerate(probabilities.by_cell) if value == 0
    )
    assert probabilities.mines == to_mask(
        cell for cell, value in enumerate(probabilities.by_cell) if value == 1
    )
    assert all(0 <= value <= 1 for value in probabilities.by_cell if value is not None)


@pytest.mark.parametrize("kind", SURFACE_KINDS)
@quick_settings
@given(data=st.data())
def test_probabilities_match_brute_force(kind, data):
    position = data.draw(generate_small_positions(kind))
    assert_matches_brute_force(position, list_all_layouts(position))


@pytest.mark.parametrize("kind", SURFACE_KINDS)
@quick_settings
@given(data=st.data())
def test_mutated_position_raises_only_when_no_layout_is_consistent(kind, data):
    position = data.draw(generate_small_positions(kind, max_closed_count=10))
    tiles = bytearray(position.tiles)
    cell = data.draw(st.sampled_from([index for index, tile in enumerate(tiles) if tile <= 8]))
    tiles[cell] = min(8, max(0, tiles[cell] + data.draw(st.integers(-1, 1))))
    position = replace(position, tiles=bytes(tiles), mine_count=data.draw(st.integers(0, 8)))
    if layouts := list_all_layouts(position):
        assert_matches_brute_force(position, layouts)
        return
    with pytest.raises(ImpossiblePositionError) as error_info:
        compute_probabilities(position)
    has_valid_mine_count = any(
        list_all_layouts(replace(position, mine_count=total)) for total in range(11)
    )
    assert (error_info.value.cell is None) == has_valid_mine_count
    assert has_valid_mine_count or tiles[error_info.value.cell] <= 8


@pytest.mark.parametrize("mine_count", [3, 4, 5])
def test_probabilities_match_brute_force_when_mine_count_couples_components(mine_count):
    position = parse_flat_position("H1H1HHH1H2H HHHHHHHHHHH", mine_count)
    assert_matches_brute_force(position, list_all_layouts(position))


def test_probabilities_match_ms_toollib_on_hard_positions():
    toollib = pytest.importorskip("ms_toollib")
    for seed in range(6):
        for position in islice(iter_game_positions(HARD, seed), 0, None, 2):
            grid = to_toollib_grid(position, HARD.surface.cols)
            rows, _ = toollib.cal_probability_onboard(grid, HARD.mine_count)
            expected_values = [value for row in rows for value in row]
            for actual, expected in zip(
                compute_probabilities(position).by_cell, expected_values, strict=True
            ):
                assert actual is None or abs(actual - expected) < 1e-9


def test_probabilities_ignore_flags_and_question_marks():
    position = parse_flat_position("1HH HHH", 2)
    flagged = replace(position, tiles=bytes([1, Tile.FLAG, Tile.QUESTION, Tile.FLAG, 9, 9]))
    assert compute_probabilities(flagged) == compute_probabilities(position)


# With 700 mines the layout count exceeds the range of a float.
@pytest.mark.parametrize("mine_count", [256, 700])
def test_probabilities_are_exact_for_frontier_around_expert_strip(mine_count):
    strip = Surface("mobius", 16, 160)
    # Open alternate cells along the strip's edge, so that no single clue gives a deduction.
    position, _ = build_random_position(strip, lambda row, col: row in (0, 15) and col % 2 == 0, 0)
    tiles = bytes(2 if tile == 0 else tile for tile in position.tiles)
    position = replace(position, tiles=tiles, mine_count=mine_count)
    [(frontier, _)] = split_into_components(list(reduce_position(position).clues))
    assert {cell % 160 for cell in list_cells(frontier)} == set(range(160))

    probabilities = compute_probabilities(position)
    assert probabilities.exact
    assert sum(filter(None, probabilities.by_cell)) == pytest.approx(mine_count)
    for cell in position.clues:
        assert sum(
            probabilities.by_cell[neighbour] or 0 for neighbour in position.neighbours[cell]
        ) == pytest.approx(2)
    # The probabilities have a period of 2 columns, including next to the seam.
    for row in range(16):
        assert (
            probabilities.by_cell[row * 160 : row * 160 + 158]
            == probabilities.by_cell[row * 160 + 2 : row * 160 + 160]
        )


def test_unproved_probability_is_not_rounded_to_zero_or_one(monkeypatch):
    position = parse_flat_position("1H HH", 1)
    layout_count = 10**400
    layout_counts = counting.LayoutCounts(
        layout_count, [(0b0010, 1), (0b0100, layout_count - 1), (0b1000, 1)], 0
    )
    monkeypatch.setattr(probability, "count_layouts", lambda *_: layout_counts)
    assert all(0 < value < 1 for value in compute_probabilities(position).by_cell[1:])


@pytest.mark.parametrize(
    ("rows", "mine_count", "cells", "message"),
    [
        ("4H HH", 3, {0}, "a 4 has 3 closed neighbours"),
        ("100 00H", 1, {0}, "a 1 has 0 closed neighbours"),
        ("H1H H3H", 3, {1, 4}, "contradicts"),
        ("1HH HHH", 4, {None}, "mine count of 4: the position allows 1 to 3"),
        ("1HH HHH", 0, {None}, "allows 1 to 3"),
        ("1H HH", 2, {None}, "allows exactly 1"),
    ],
)
def test_impossible_position_error_has_cause_and_cell(rows, mine_count, cells, message):
    with pytest.raises(ImpossiblePositionError, match=message) as error_info:
        compute_probabilities(parse_flat_position(rows, mine_count))
    assert error_info.value.cell in cells


@pytest.mark.parametrize("grace_steps", [0, probability.GRACE_STEPS])
def test_estimates_are_marked_inexact_and_approximate_exact_probabilities(monkeypatch, grace_steps):
    positions = [
        position
        for seed in range(3)
        for position in islice(iter_game_positions(HARD, seed), 0, None, 4)
    ]
    monkeypatch.setattr(probability, "GRACE_STEPS", grace_steps)
    errors = []
    for position in positions:
        estimate, exact = (
            compute_probabilities(position, return_true),
            compute_probabilities(position),
        )
        assert not estimate.exact
        assert_certain_only_where_proved(estimate)
        assert not estimate.safe & ~exact.safe
        assert not estimate.mines & ~exact.mines
        frontier = {
            cell for cells, _ in reduce_position(position).clues for cell in list_cells(cells)
        }
        errors += [abs(estimate.by_cell[cell] - exact.by_cell[cell]) for cell in frontier]
    assert sum(errors) / len(errors) < (0.01 if grace_steps else 0.12)


def test_component_above_memory_limit_is_estimated(monkeypatch):
    monkeypatch.setattr(counting, "_MAX_COMPONENT_BYTES", 0)
    probabilities = compute_probabilities(parse_flat_position("1HH HHH", 2))
    assert not probabilities.exact
    assert probabilities.by_cell[1:] == pytest.approx([1 / 3, 1 / 2, 1 / 3, 1 / 3, 1 / 2], abs=0.01)


@pytest.mark.parametrize("kind", SURFACE_KINDS)
@pytest.mark.parametrize("spacing", [2, 3])
def test_compute_probabilities_returns_estimates_on_timeout_for_largest_board(kind, spacing):
    position, mines = build_random_position(
        Surface(kind, 80, 128), lambda row, col: row % spacing == col % spacing == 1, 0.35
    )
    poll_counter = count()
    start_s = time.process_time()
    probabilities = compute_probabilities(position, lambda: next(poll_counter) > 5)
    assert time.process_time() - start_s < 3
    assert not probabilities.exact
    assert_certain_only_where_proved(probabilities)
    assert set(list_cells(probabilities.mines)) <= mines
    assert not mines.intersection(list_cells(probabilities.safe))
    assert sum(filter(None, probabilities.by_cell)) == pytest.approx(len(mines), rel=0.02)
