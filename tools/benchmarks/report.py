"""Prints each measurement on one line, with its baseline from the same run."""

import statistics
from collections.abc import Sequence


def print_row(
    label: str, value: float, baseline: float | None, unit: str, target: str = ""
) -> None:
    baseline_text = f"baseline {baseline:8.2f}  ratio {value / baseline:5.2f}" if baseline else ""
    target_text = f"target: {target}" if target else ""
    print(
        f"{label:44} {value:9.2f} {unit:12} {baseline_text:31} {target_text}".rstrip(), flush=True
    )


def compute_median_and_p99(values: Sequence[float]) -> tuple[float, float]:
    return statistics.median(values), statistics.quantiles(values, n=100, method="inclusive")[98]
