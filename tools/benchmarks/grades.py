"""Measures board generation for each grade against ungraded No-Guess generation."""

import time
from collections.abc import Callable
from functools import partial
from random import Random

from benchmarks.report import compute_median_and_p99, print_row
from sweeper_app.rules.kinds import GRADES
from sweeper_app.rules.layout import Layout, create_rng, draw_integer_below
from sweeper_app.rules.levels import get_grade_mine_count, list_shape_levels
from sweeper_app.rules.registry import SHAPES
from sweeper_app.rules.surface import Surface
from sweeper_app.solver.generation import generate_layout
from sweeper_app.solver.graded_generation import generate_graded_layout

BOARD_COUNT = 30


def _measure_generation(
    surface: Surface, layout_factory: Callable[[int, Random], Layout], board_count: int
) -> tuple[tuple[float, float], list[Layout]]:
    """Return the median and p99 in milliseconds, and the layouts. First cells are random."""
    times, layouts = [], []
    for seed in range(board_count):
        rng = create_rng(seed)
        first_cell = draw_integer_below(rng, surface.size)
        start_time = time.perf_counter()
        layouts.append(layout_factory(first_cell, rng))
        times.append((time.perf_counter() - start_time) * 1000)
    return compute_median_and_p99(times), layouts


def run_benchmark(board_count: int = BOARD_COUNT) -> None:
    missed_count = 0
    for level in (level for shape in SHAPES.values() for level in list_shape_levels(shape)):
        surface = level.surface
        generate_ungraded = partial(
            generate_layout, surface.neighbours, level.mine_count, no_guess=True
        )
        baseline, _ = _measure_generation(surface, generate_ungraded, board_count)
        for grade in GRADES:
            layout_factory = partial(
                generate_graded_layout, surface, get_grade_mine_count(level, grade), grade=grade
            )
            (median, p99), layouts = _measure_generation(surface, layout_factory, board_count)
            missed_count += sum(layout.kind.grade != grade for layout in layouts)
            print_row(f"{grade} {surface.kind} {level.name}, median", median, baseline[0], "ms")
            print_row(
                f"{grade} {surface.kind} {level.name}, p99", p99, baseline[1], "ms", "under 1000"
            )
    print_row("Boards that missed their grade", missed_count, None, "boards", "0")
