"""Measures the exact win chances of a guess hint in endgames of random Hard games."""

import time
from typing import NamedTuple

from benchmarks.report import compute_median_and_p99, print_row
from harness.game_positions import iter_game_positions
from sweeper_app.rules.levels import find_level
from sweeper_app.solver.guess import MAX_ENDGAME_LAYOUTS, GuessSearch
from sweeper_app.solver.guess_explanation import explain_guess
from sweeper_app.solver.probability import compute_probabilities

GAME_COUNT = 600
# Small endgames are far more common, so each range of layout counts is also reported separately.
LAYOUT_RANGES = ((2, MAX_ENDGAME_LAYOUTS), (1_501, 4_000), (4_001, MAX_ENDGAME_LAYOUTS))


class Measurement(NamedTuple):
    layout_count: int
    time_ms: float
    is_exact: bool


def measure_first_endgame(seed: int) -> Measurement | None:
    for position in iter_game_positions(find_level("cybergrid", "hard"), seed):
        probabilities = compute_probabilities(position)
        if probabilities.safe:
            continue
        start_time, search = time.process_time(), GuessSearch(position, probabilities)
        if search.endgame:
            candidates = explain_guess(search).candidates
            return Measurement(
                search.endgame.layout_count,
                (time.process_time() - start_time) * 1000,
                all(candidate.win_chance is not None for candidate in candidates),
            )
    return None


def run_benchmark(game_count: int = GAME_COUNT) -> None:
    measurements = list(filter(None, map(measure_first_endgame, range(game_count))))
    for low, high in LAYOUT_RANGES:
        selected = [entry for entry in measurements if low <= entry.layout_count <= high]
        median, p99 = compute_median_and_p99([entry.time_ms for entry in selected])
        print_row(f"{low:,} to {high:,} layouts, median", median, None, "ms of CPU", "under 1000")
        print_row("  p99", p99, None, "ms of CPU")
        exact_count = sum(entry.is_exact for entry in selected)
        print_row("  exact within the step limit", exact_count, None, f"of {len(selected)}")
