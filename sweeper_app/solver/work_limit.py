"""Time and step limits for solver computations."""

import math
from collections.abc import Callable

from sweeper_app.solver.cancellation import check_cancelled
from sweeper_app.solver.work_meter import record_work

_POLL_INTERVAL_STEPS = 500


def return_false() -> bool:
    return False


class WorkLimitExceededError(Exception):
    """A `WorkLimit` was exceeded. Callers in the solver and the coach always catch this."""


class WorkLimit:
    """A timeout and a step limit. Only the step limit is deterministic across machines."""

    def __init__(
        self, is_timed_out: Callable[[], bool] = return_false, max_steps: float = math.inf
    ) -> None:
        self._is_timed_out = is_timed_out
        self._remaining_steps = max_steps
        self._steps_until_poll = 0

    def consume(self, step_count: int) -> None:
        record_work(step_count)
        self._remaining_steps -= step_count
        self._steps_until_poll -= step_count
        if self._steps_until_poll <= 0:
            check_cancelled()
            self._steps_until_poll = _POLL_INTERVAL_STEPS
            if self._remaining_steps < 0 or self._is_timed_out():
                raise WorkLimitExceededError
