from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeper_app import Surface
from sweeper_app.solver import deduction
from sweeper_app.solver.bitmask import get_neighbour_masks, list_cells, to_mask
from sweeper_app.solver.deduction import deduce_cells, deduce_from_pair
from sweeper_app.solver.no_guess_solver import NoGuessSolver
from tests.support.common import SURFACE_KINDS, generate_surfaces, quick_settings, seeds
from tests.support.solver_oracles import deduce_by_brute_force, find_safe_cells, is_solvable


@st.composite
def generate_positions(draw, kind):
    """Generate (neighbour table, clue value by open cell, mines) with at most 13 closed cells."""
    surface = draw(generate_surfaces(kind, rows=4, cols=8))
    rng = Random(draw(seeds))
    neighbours = surface.neighbours
    closed = rng.sample(range(surface.size), min(surface.size - 1, rng.randint(8, 13)))
    mines = set(closed[: rng.randint(1, len(closed))])
    opened = set(range(surface.size)) - set(closed)
    return neighbours, {cell: len(mines.intersection(neighbours[cell])) for cell in opened}, mines


def build_clues(neighbours, clue_values):
    unknown = to_mask(cell for cell in range(len(neighbours)) if cell not in clue_values)
    clues = [(to_mask(neighbours[cell]) & unknown, number) for cell, number in clue_values.items()]
    return [clue for clue in clues if clue[0]], unknown


def to_cell_sets(masks):
    return tuple(set(list_cells(mask)) for mask in masks)


@pytest.mark.parametrize("kind", SURFACE_KINDS)
@quick_settings
@given(data=st.data())
def test_deduce_cells_matches_brute_force_and_pair_deductions_are_subset(kind, data):
    neighbours, clue_values, mines = data.draw(generate_positions(kind))
    clues, unknown = build_clues(neighbours, clue_values)
    safe, proved_mines = deduce_by_brute_force(neighbours, clue_values, len(mines))
    assert to_cell_sets(deduce_cells(clues, unknown, len(mines))) == (safe, proved_mines)
    for pair in combinations(clues, 2):
        pair_safe, pair_mines = to_cell_sets(deduce_from_pair(*pair))
        assert pair_safe <= safe
        assert pair_mines <= proved_mines


@quick_settings
@given(seeds)
def test_deduce_cells_matches_brute_force_on_arbitrary_clues(seed):
    # Random clues give separate components and unconstrained cells, coupled only by the mine count.
    rng = Random(seed)
    for _ in range(8):
        mines = set(rng.sample(range(10), rng.randint(0, 10)))
        cell_sets = [rng.sample(range(10), rng.randint(2, 4)) for _ in range(rng.randint(0, 5))]
        clue_values = {
            10 + index: len(mines.intersection(cells)) for index, cells in enumerate(cell_sets)
        }
        neighbours = [()] * 10 + cell_sets
        actual = deduce_cells(*build_clues(neighbours, clue_values), len(mines))
        assert to_cell_sets(actual) == deduce_by_brute_force(neighbours, clue_values, len(mines))


@pytest.mark.parametrize("kind", SURFACE_KINDS)
@quick_settings
@given(data=st.data())
def test_find_safe_cells_oracle_agrees_with_brute_force(kind, data):
    neighbours, clue_values, mines = data.draw(generate_positions(kind))
    actual = find_safe_cells(neighbours, clue_values, len(mines))
    safe, _ = deduce_by_brute_force(neighbours, clue_values, len(mines))
    assert actual <= safe
    assert bool(actual) == bool(safe)


@pytest.mark.parametrize(
    "surface",
    [Surface("flat", 5, 6), *(Surface(kind, 4, 8) for kind in SURFACE_KINDS[1:])],
    ids=SURFACE_KINDS,
)
def test_no_guess_solver_agrees_with_solvability_oracle(surface):
    neighbours, rng = surface.neighbours, Random(1)
    mine_candidates = [cell for cell in range(1, surface.size) if cell not in neighbours[0]]
    results = set()
    for _ in range(60):
        mines = rng.sample(mine_candidates, 9 if surface.topology.wraps_rows else 6)
        is_solved = NoGuessSolver(get_neighbour_masks(neighbours), to_mask(mines), 0).solve()
        assert is_solved == is_solvable(neighbours, mines, 0), mines
        results.add(is_solved)
    assert results == {False, True}


@pytest.mark.parametrize(
    ("remaining_mines", "expected"), [(1, (0b1100, 0)), (2, (0, 0)), (3, (0, 0b1100))]
)
def test_deduce_cells_resolves_unconstrained_cells_by_mine_count(remaining_mines, expected):
    assert deduce_cells([(0b0011, 1)], 0b1111, remaining_mines) == expected


def test_deduce_cells_skips_component_above_max_transitions(monkeypatch):
    clues = [(0b011, 1), (0b111, 1)]
    assert deduce_cells(clues, 0b111, 1) == (0b100, 0)
    monkeypatch.setattr(deduction, "MAX_TRANSITIONS", 0)
    assert deduce_cells(clues, 0b111, 1) == (0, 0)
