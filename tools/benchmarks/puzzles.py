"""Measures puzzle generation for each chapter against a Fiendish board on the Hard level."""

import statistics
import time
from collections.abc import Callable
from functools import partial
from random import Random

from benchmarks.report import print_row
from sweeper_app import find_level
from sweeper_app.rules.kinds import FIENDISH
from sweeper_app.rules.layout import create_rng
from sweeper_app.rules.levels import get_grade_mine_count
from sweeper_app.solver.graded_generation import generate_graded_layout
from sweeper_app.training.puzzles.chapters import CHAPTERS
from sweeper_app.training.puzzles.generation import generate_puzzle

PUZZLE_COUNT = 20


def _measure_cpu_times(operation: Callable[[Random], object], run_count: int) -> list[float]:
    times = []
    for seed in range(run_count):
        start_time = time.process_time()
        operation(create_rng(seed))
        times.append((time.process_time() - start_time) * 1000)
    return times


def run_benchmark(puzzle_count: int = PUZZLE_COUNT) -> None:
    level = find_level("cybergrid", "hard")
    generate_layout = partial(
        generate_graded_layout,
        level.surface,
        get_grade_mine_count(level, FIENDISH),
        0,
        grade=FIENDISH,
    )
    baseline = statistics.median(_measure_cpu_times(generate_layout, puzzle_count))
    for chapter in CHAPTERS:
        times = _measure_cpu_times(partial(generate_puzzle, chapter), puzzle_count)
        median_ms = statistics.median(times)
        print_row(f"{chapter.file_stem}, median", median_ms, baseline, "ms CPU", "under 1000")
        print_row(f"{chapter.file_stem}, slowest", max(times), baseline, "ms CPU", "under 2000")
