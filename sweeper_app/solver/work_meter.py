"""A count of the solver's steps, for limits that must give the same result on every machine.

A step takes roughly 0.5 µs on the machine in docs/measurements.md. The weights that callers pass to
`record_work` determine which board a dense seed gives, so they must not change.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass


@dataclass(slots=True)
class WorkMeter:
    step_count: int = 0


_active_meter: ContextVar[WorkMeter | None] = ContextVar("work_meter", default=None)


@contextmanager
def measure_work() -> Iterator[WorkMeter]:
    """Yield a meter that receives the `record_work` calls within this block and thread."""
    meter = WorkMeter()
    token = _active_meter.set(meter)
    try:
        yield meter
    finally:
        _active_meter.reset(token)
        record_work(meter.step_count)


def record_work(step_count: int) -> None:
    """Add `step_count` to the innermost active meter, if any."""
    if meter := _active_meter.get():
        meter.step_count += step_count
