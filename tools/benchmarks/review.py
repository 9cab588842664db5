"""Measures the review of a won game against computing probabilities before each move."""

import statistics
import time
from collections.abc import Callable

from benchmarks.report import print_row
from harness.simulated_records import simulate_record
from sweeper_app import Game, Record, find_level, review
from sweeper_app.play.snapshot import Snapshot
from sweeper_app.solver.probability import compute_probabilities

GAME_COUNT = 12


def measure_cpu_seconds(operation: Callable[..., object], *arguments: object) -> float:
    start_time = time.process_time()
    operation(*arguments)
    return time.process_time() - start_time


def measure_probability_seconds(record: Record) -> float:
    game, total_s = Game.from_record(record.truncate(0)), 0.0
    for move in record.moves:
        position = Snapshot(record.surface, record.mine_count, tuple(game.view())).to_position()
        total_s += measure_cpu_seconds(compute_probabilities, position)
        game.play(move.action, move.row, move.col)
    return total_s


def run_benchmark() -> None:
    for name, level, limit_s in (
        ("Hard", find_level("cybergrid", "hard"), 0.3),
        ("the Expert strip", find_level("mobius", "expert"), 2),
    ):
        for uses_flags, label in ((True, "with flags"), (False, "without")):
            records = [
                simulate_record(
                    level.surface, level.mine_count, seed, uses_flags, survives_guesses=True
                )
                for seed in range(GAME_COUNT)
            ]
            review_s = statistics.median(measure_cpu_seconds(review, record) for record in records)
            baseline = statistics.median(map(measure_probability_seconds, records))
            print_row(
                f"Reviewing {name} {label}, median", review_s, baseline, "s", f"under {limit_s} s"
            )
