from collections import Counter
from itertools import combinations, islice
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeper_app import LEVELS, Surface, find_level
from sweeper_app.rules.layout import create_rng, iter_random_layouts
from sweeper_app.solver import generation
from sweeper_app.solver.generation import generate_layout
from sweeper_app.solver.work_meter import measure_work
from tests.support.common import SURFACE_KINDS, generate_openings, quick_settings, seeds
from tests.support.solver_oracles import is_solvable


def generate_no_guess_mines(surface, mine_count, first_cell, seed):
    rng = create_rng(seed)
    layout = generate_layout(surface.neighbours, mine_count, first_cell, rng, True)
    assert layout.kind.no_guess
    assert len(layout.mines) == mine_count
    assert layout.mines.isdisjoint({first_cell, *surface.neighbours[first_cell]})
    return layout.mines


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.name)
def test_no_guess_layout_is_solvable_for_every_level(level):
    for seed in range(3):
        mines = generate_no_guess_mines(level.surface, level.mine_count, 0, seed)
        assert is_solvable(level.surface.neighbours, mines, 0)


@pytest.mark.parametrize("kind", SURFACE_KINDS)
@quick_settings
@given(data=st.data(), seed=seeds)
def test_layout_is_marked_no_guess_if_and_only_if_solvable(kind, data, seed):
    surface, mine_count, first_cell = data.draw(
        generate_openings(kind, rows=6, cols=9, density=0.25)
    )
    rng = create_rng(seed)
    with patch.object(generation, "MAX_WORK", 200_000):
        layout = generate_layout(surface.neighbours, mine_count, first_cell, rng, True)
    # Some narrow boards have no solvable layout, and then `no_guess` must be false.
    assert layout.kind.no_guess == is_solvable(surface.neighbours, layout.mines, first_cell)


@pytest.mark.parametrize(
    "surface",
    [Surface("flat", 7, 7), *(Surface(kind, 5, 10) for kind in SURFACE_KINDS[1:])],
    ids=SURFACE_KINDS,
)
def test_repaired_layout_is_solvable(surface, monkeypatch):
    monkeypatch.setattr(generation, "MAX_RANDOM_ATTEMPTS", 0)
    neighbours, first_cell = surface.neighbours, surface.cell(2, 0)
    for seed in range(12):
        mine_count = 14 + seed
        assert is_solvable(
            neighbours, generate_no_guess_mines(surface, mine_count, first_cell, seed), first_cell
        )


def test_dense_layout_is_repaired_when_rejection_sampling_fails():
    surface, first_cell = Surface("flat", 9, 9), 40
    mines = generate_no_guess_mines(surface, 40, first_cell, seed=1)
    random_layouts = islice(
        iter_random_layouts(surface.neighbours, 40, first_cell, create_rng(1)), 200
    )
    assert mines not in map(frozenset, random_layouts)
    assert is_solvable(surface.neighbours, mines, first_cell)


def test_no_guess_generation_is_uniform_over_solvable_layouts():
    surface = Surface("flat", 3, 4)
    neighbours = surface.neighbours
    layouts = list(combinations([2, 3, 6, 7, 8, 9, 10, 11], 3))
    solvable = {frozenset(layout) for layout in layouts if is_solvable(neighbours, layout, 0)}
    assert 5 < len(solvable) < len(layouts)
    counts = Counter(
        generate_no_guess_mines(surface, 3, 0, seed) for seed in range(100 * len(solvable))
    )
    assert set(counts) == solvable
    degrees_of_freedom = len(solvable) - 1
    chi_squared = sum((count - 100) ** 2 / 100 for count in counts.values())
    assert chi_squared < degrees_of_freedom + 4 * (2 * degrees_of_freedom) ** 0.5


def test_no_guess_mine_density_is_uniform_across_rows_and_seam():
    level = find_level("mobius", "intermediate")
    strip = level.surface
    boards = [
        generate_no_guess_mines(strip, level.mine_count, strip.cell(4, 40), seed)
        for seed in range(300)
    ]
    positions = [strip.position(mine) for mines in boards for mine in mines]
    rows = Counter(row for row, _ in positions)
    bands = Counter((col + 2) % strip.cols // 4 for _, col in positions)  # band 0 contains the seam
    for row in range(strip.rows):
        assert rows[row] == pytest.approx(len(positions) / strip.rows, rel=0.12)
    for band in set(range(20)) - {10}:  # band 10 contains the first_cell cell
        assert bands[band] == pytest.approx(len(positions) / 20, rel=0.12)


def test_repair_keeps_mine_density_uniform_across_rows(monkeypatch):
    monkeypatch.setattr(generation, "MAX_RANDOM_ATTEMPTS", 0)
    surface = Surface("flat", 16, 30)
    boards = [
        generate_no_guess_mines(surface, 120, surface.cell(8, 15), seed) for seed in range(40)
    ]
    rows = Counter(surface.position(mine)[0] for mines in boards for mine in mines)
    for row in range(16):
        assert rows[row] == pytest.approx(40 * 120 / 16, rel=0.3)


def test_generate_layout_falls_back_to_random_after_work_limit(monkeypatch):
    # The single mine is always in a pair of cells that no clue distinguishes.
    neighbours = Surface("flat", 2, 3).neighbours
    monkeypatch.setattr(generation, "MAX_WORK", 100_000)
    with measure_work() as meter:
        layout = generate_layout(neighbours, 1, 0, create_rng(1), True)
    assert meter.step_count == pytest.approx(100_000, rel=0.01)
    assert not layout.kind.no_guess
    assert layout == generate_layout(neighbours, 1, 0, create_rng(1))


def test_generate_layout_defaults_to_random_kind():
    assert not generate_layout(Surface("flat", 9, 9).neighbours, 1, 0, create_rng(1)).kind.no_guess
