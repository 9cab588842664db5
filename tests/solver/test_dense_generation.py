from itertools import count

import pytest

from sweeper_app import Surface
from sweeper_app.rules.layout import create_rng, iter_random_layouts
from sweeper_app.rules.unseeded_random import UnseededRandom
from sweeper_app.solver import generation
from sweeper_app.solver.bitmask import get_neighbour_masks, list_cells, to_mask
from sweeper_app.solver.cancellation import CancelledError
from sweeper_app.solver.dense_generation import swap_until_solvable
from sweeper_app.solver.generation import MAX_WORK, generate_layout
from sweeper_app.solver.work_limit import return_false
from sweeper_app.solver.work_meter import measure_work
from tests.support.common import SURFACE_KINDS
from tests.support.solver_oracles import is_solvable


def generate_by_swapping(neighbours, mine_count, first_cell, seed):
    mines = next(iter_random_layouts(neighbours, mine_count, first_cell, create_rng(seed)))
    neighbour_masks = get_neighbour_masks(neighbours)
    layout = swap_until_solvable(neighbour_masks, to_mask(mines), first_cell, return_false)
    return frozenset(list_cells(layout))


def generate_and_count_steps(neighbours, mine_count, first_cell, rng):
    """Generate and verify a No-Guess layout. Return its mines and the step count."""
    with measure_work() as meter:
        layout = generate_layout(neighbours, mine_count, first_cell, rng, True)
    assert layout.kind.no_guess
    assert len(layout.mines) == mine_count
    assert layout.mines.isdisjoint({first_cell, *neighbours[first_cell]})
    assert is_solvable(neighbours, layout.mines, first_cell)
    return layout.mines, meter.step_count


@pytest.mark.parametrize("kind", SURFACE_KINDS)
@pytest.mark.parametrize(("side", "mine_count"), [(9, 50), (9, 70), (16, 120), (16, 150)])
def test_unseeded_dense_generation_finishes_within_quarter_of_work_limit(kind, side, mine_count):
    surface = Surface(kind, side, side)
    for first_cell in (0, surface.cell(1, side - 3), surface.cell(side // 2, side // 2)):
        _, step_count = generate_and_count_steps(
            surface.neighbours, mine_count, first_cell, UnseededRandom(first_cell)
        )
        assert step_count < MAX_WORK / 4


@pytest.mark.parametrize("kind", SURFACE_KINDS)
def test_swap_until_solvable_succeeds_for_every_first_cell(kind):
    neighbours = Surface(kind, 5, 8).neighbours
    for first_cell in range(len(neighbours)):
        assert is_solvable(
            neighbours,
            generate_by_swapping(neighbours, 21, first_cell, seed=first_cell),
            first_cell,
        )


def test_seeded_generation_switches_to_swapping_when_repair_diverges():
    neighbours = Surface("flat", 16, 16).neighbours
    mines, step_count = generate_and_count_steps(neighbours, 150, 136, create_rng(1))
    assert mines == generate_by_swapping(neighbours, 150, 136, seed=1)
    assert step_count < MAX_WORK / 4


def test_seeded_generation_returns_fallback_at_work_limit_when_repair_stalls(monkeypatch):
    monkeypatch.setattr(generation, "MAX_WORK", 1_000_000)
    neighbours = Surface("flat", 16, 16).neighbours
    mines, step_count = generate_and_count_steps(neighbours, 120, 136, create_rng(1))
    assert mines == generate_by_swapping(neighbours, 120, 136, seed=1)
    assert 0.96 * generation.MAX_WORK < step_count < generation.MAX_WORK


def test_seeded_generation_prefers_repair_that_finishes_after_fallback(monkeypatch):
    neighbours = Surface("flat", 16, 16).neighbours
    mines, repair_step_count = generate_and_count_steps(neighbours, 100, 136, create_rng(2))
    monkeypatch.setattr(generation, "MAX_WORK", repair_step_count * 3 // 2)
    limited_mines, step_count = generate_and_count_steps(neighbours, 100, 136, create_rng(2))
    assert step_count > repair_step_count  # the fallback search ran too
    assert limited_mines == mines != generate_by_swapping(neighbours, 100, 136, seed=2)


@pytest.mark.parametrize("rng_factory", [UnseededRandom, create_rng])
@pytest.mark.parametrize("poll_count", [0, 100, 400])
def test_dense_generation_stops_at_first_true_cancellation_poll(rng_factory, poll_count):
    neighbours, poll_counter = Surface("flat", 20, 20).neighbours, count()
    with pytest.raises(CancelledError):
        generate_layout(
            neighbours,
            240,
            0,
            rng_factory(1),
            True,
            lambda: next(poll_counter) >= poll_count,
        )
    assert next(poll_counter) == poll_count + 1


def test_swap_until_solvable_keeps_density_uniform_by_distance():
    surface, first_cell = Surface("flat", 16, 16), 136
    boards = [generate_by_swapping(surface.neighbours, 150, first_cell, seed) for seed in range(12)]
    distances = [
        max(abs(coordinate - 8) for coordinate in surface.position(cell)) for cell in range(256)
    ]
    for band in ((2, 3, 4), (5, 6), (7, 8)):
        cells = {cell for cell, distance in enumerate(distances) if distance in band}
        density = sum(len(mines & cells) for mines in boards) / len(boards) / len(cells)
        assert density == pytest.approx(150 / 247, abs=0.1)


def test_create_rng_returns_unseeded_random_only_without_seed():
    assert isinstance(create_rng(None), UnseededRandom)
    assert not isinstance(create_rng(0), UnseededRandom)
