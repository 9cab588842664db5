"""Measures No-Guess board generation against ms-toollib and Simon Tatham's Mines."""

import os
import shutil
import statistics
import subprocess
import time
from collections.abc import Callable
from functools import partial

from benchmarks.report import compute_median_and_p99, print_row
from sweeper_app import LEVELS, Surface, find_level, generate
from sweeper_app.rules.levels import Level
from sweeper_app.rules.unseeded_random import UnseededRandom
from sweeper_app.solver.generation import generate_layout

BOARD_COUNT = 300
DENSE_BOARD_COUNT = 20


def _measure_ms(operation: Callable[[], object]) -> float:
    start_time = time.perf_counter()
    operation()
    return (time.perf_counter() - start_time) * 1000


def _measure_generation_ms(level: Level, seed: int) -> float:
    return _measure_ms(partial(generate, level.surface, level.mine_count, no_guess=True, seed=seed))


def _compare_with_toollib() -> None:
    try:
        from ms_toollib import laymine_solvable
    except ImportError:
        print("No-Guess Hard has no baseline: ms-toollib is not installed")
        return
    hard = find_level("cybergrid", "hard")
    # Interleave the generators, so that system load affects both equally.
    pairs = [
        (
            _measure_generation_ms(hard, seed),
            _measure_ms(partial(laymine_solvable, 16, 30, 99, 8, 15)),
        )
        for seed in range(BOARD_COUNT)
    ]
    sweeper_times, toollib_times = map(compute_median_and_p99, zip(*pairs, strict=True))
    for name, value, baseline in zip(("median", "p99"), sweeper_times, toollib_times, strict=True):
        print_row(
            f"No-Guess hard beside ms-toollib, {name}", value, baseline, "ms", "at most 1.25x"
        )


def _measure_sgt_ms(program: str, side: int, mine_count: int) -> float:
    """Return the mean generation time per board, excluding the startup time of `program`."""

    def measure_batch_ms(board_count: int) -> float:
        command = [program, "--generate", str(board_count), f"{side}x{side}n{mine_count}#1"]
        return _measure_ms(
            partial(subprocess.run, command, check=True, capture_output=True, timeout=60)
        )

    return (measure_batch_ms(DENSE_BOARD_COUNT + 1) - measure_batch_ms(1)) / DENSE_BOARD_COUNT


def _measure_dense_boards() -> None:
    # Debian installs `sgt-mines` in /usr/games, which is not on every PATH.
    program = shutil.which("sgt-mines", path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))
    if not program:
        print("Dense No-Guess boards have no baseline: sgt-mines is not installed")
    for side, mine_count in ((9, 50), (16, 120), (16, 150)):
        surface, name = Surface("flat", side, side), f"No-Guess {side}x{side}, {mine_count} mines"
        times, success_count = [], 0
        for index in range(DENSE_BOARD_COUNT):
            rng = UnseededRandom(index)
            first_cell = rng.randrange(surface.size)
            start_time = time.perf_counter()
            success_count += generate_layout(
                surface.neighbours, mine_count, first_cell, rng, True
            ).kind.no_guess
            times.append((time.perf_counter() - start_time) * 1000)
        baseline_ms = _measure_sgt_ms(program, side, mine_count) if program else None
        print_row(f"{name}, mean", statistics.mean(times), baseline_ms, "ms")
        print_row(f"{name}, slowest", max(times), None, "ms", "under 2000")
        print_row(
            f"{name}, found", success_count, None, f"of {DENSE_BOARD_COUNT}", str(DENSE_BOARD_COUNT)
        )
        seeded_ms = _measure_ms(partial(generate, surface, mine_count, no_guess=True, seed=0))
        print_row(f"{name}, with seed 0", seeded_ms, None, "ms", "under 2000")


def run_benchmark() -> None:
    _compare_with_toollib()
    _measure_dense_boards()
    for level in LEVELS:
        _, p99 = compute_median_and_p99(
            [_measure_generation_ms(level, seed) for seed in range(BOARD_COUNT)]
        )
        print_row(f"No-Guess {level.name}, p99", p99, None, "ms", "under 50")
    times, success_count = [], 0
    for seed in range(10):
        start_time = time.perf_counter()
        success_count += generate(Surface("flat", 80, 128), 2000, no_guess=True, seed=seed).no_guess
        times.append((time.perf_counter() - start_time) * 1000)
    median_ms = statistics.median(times)
    print_row("No-Guess 80x128, 2,000 mines, median", median_ms, None, "ms", "under 2000")
    print_row("No-Guess 80x128, 2,000 mines, found", success_count, None, "of 10", "10")
