"""Measures hint time against probability calculation alone, and the length of hint chains."""

import time

from benchmarks.odds import collect_positions, measure_probabilities
from benchmarks.report import compute_median_and_p99, print_row
from harness.deep_stalls import is_short_hint, iter_deep_stalls
from sweeper_app import analyze
from sweeper_app.coach.hints import HintRequest, build_hint_messages
from sweeper_app.rules.levels import find_level, list_game_levels
from sweeper_app.rules.registry import SHAPES
from sweeper_app.solver.position import Position

POSITION_COUNT = 1_000
SEED_COUNT = 4


def measure_hint_ms(game_position: Position) -> float:
    # Copy the position, so that the measurement includes computing its cached clues.
    position = Position(game_position.neighbours, game_position.tiles, game_position.mine_count)
    start_time = time.perf_counter()
    build_hint_messages(HintRequest(position, len(game_position.tiles) // 2), lambda: False)
    return (time.perf_counter() - start_time) * 1000


def report_times(name: str, positions: list[Position]) -> None:
    hint_times = compute_median_and_p99([measure_hint_ms(position) for position in positions])
    probability_times = compute_median_and_p99(
        [measure_probabilities(position)[0] for position in positions]
    )

    for statistic, hint_ms, baseline_ms, limit_ms in zip(
        ("median", "p99"), hint_times, probability_times, (30, 300), strict=True
    ):
        print_row(f"A hint {name}, {statistic}", hint_ms, baseline_ms, "ms", f"under {limit_ms} ms")


def run_benchmark() -> None:
    for name, level in (
        ("on Hard", find_level("cybergrid", "hard")),
        ("on the Expert strip", find_level("mobius", "expert")),
    ):
        report_times(name, collect_positions(level, POSITION_COUNT))
    for uses_flags, label in ((True, "flagging"), (False, "not flagging")):
        stalls = [
            stall
            for shape in SHAPES.values()
            for level in list_game_levels(shape.game)
            for seed in range(SEED_COUNT)
            for stall in iter_deep_stalls(shape.name, level.name, seed, uses_flags)
        ]
        percentage = 100 * sum(is_short_hint(analyze(stall).hint) for stall in stalls) / len(stalls)
        target = "at least 95" if uses_flags else ""
        print_row(
            f"Short chains at {len(stalls)} deep stalls, {label}", percentage, None, "%", target
        )
        report_times(f"there, {label}", [stall.to_position() for stall in stalls])
