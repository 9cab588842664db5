"""Wall-clock timeouts for the solver."""

import time
from collections.abc import Callable


def create_deadline_check(timeout_s: float) -> Callable[[], bool]:
    """Return a predicate that becomes true `timeout_s` seconds after this call."""
    deadline = time.monotonic() + timeout_s
    return lambda: time.monotonic() > deadline
