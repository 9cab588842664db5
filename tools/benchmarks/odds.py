"""Measures exact mine probabilities on simulated games, against ms-toollib on flat boards."""

import time
from itertools import count, islice

from benchmarks.report import compute_median_and_p99, print_row
from harness.game_positions import iter_game_positions, to_toollib_grid
from sweeper_app.rules.levels import Level, find_level
from sweeper_app.solver.position import Position
from sweeper_app.solver.probability import compute_probabilities

HARD_POSITION_COUNT = 3_000
STRIP_POSITION_COUNT = 1_000
TIMEOUT_S = 1.0


def collect_positions(level: Level, position_count: int) -> list[Position]:
    games = (iter_game_positions(level, seed) for seed in count())
    return list(islice((position for game in games for position in game), position_count))


def measure_probabilities(game_position: Position) -> tuple[float, bool]:
    """Return the time in milliseconds, and whether the result is exact within `TIMEOUT_S`."""
    # Copy the position, so that the measurement includes computing its cached clues.
    position = Position(game_position.neighbours, game_position.tiles, game_position.mine_count)
    start_time = time.perf_counter()
    probabilities = compute_probabilities(
        position, lambda: time.perf_counter() - start_time > TIMEOUT_S
    )
    return (time.perf_counter() - start_time) * 1000, probabilities.exact


def compare_on_hard() -> None:
    try:
        from ms_toollib import cal_probability_onboard
    except ImportError:
        print("Hard is left out: ms-toollib is not installed")
        return
    level = find_level("cybergrid", "hard")
    sweeper_times, toollib_times = [], []
    for position in collect_positions(level, HARD_POSITION_COUNT):
        grid = to_toollib_grid(position, level.surface.cols)
        sweeper_times.append(measure_probabilities(position)[0])
        start_time = time.perf_counter()
        cal_probability_onboard(grid, level.mine_count)
        toollib_times.append((time.perf_counter() - start_time) * 1000)
    results = zip(
        ("median", "p99"),
        compute_median_and_p99(sweeper_times),
        compute_median_and_p99(toollib_times),
        strict=True,
    )
    for name, value, baseline in results:
        print_row(f"Odds on Hard, {name}", value, baseline, "ms", "ratio at most 3")


def run_benchmark() -> None:
    compare_on_hard()
    positions = collect_positions(find_level("mobius", "expert"), STRIP_POSITION_COUNT)
    times, exact = zip(*map(measure_probabilities, positions), strict=True)
    for name, value in zip(("median", "p99"), compute_median_and_p99(times), strict=True):
        print_row(f"Odds on the Expert strip, {name}", value, None, "ms")
    exact_percent = 100 * sum(exact) / len(exact)
    print_row(f"Odds on the Expert strip, exact in {TIMEOUT_S:g} s", exact_percent, None, "%")
