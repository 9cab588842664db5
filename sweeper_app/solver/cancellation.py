"""Cooperative cancellation of solver computations.

On a timeout the solver still spends time producing its best result so far. Cancellation needs no
result, so `CancelledError` unwinds the stack immediately.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_cancellation_check: ContextVar[Callable[[], bool] | None] = ContextVar("cancelled", default=None)


class CancelledError(Exception):
    """The computation was cancelled. Only the code that requested cancellation may catch this."""


@contextmanager
def enable_cancellation(is_cancelled: Callable[[], bool]) -> Iterator[None]:
    """Make `check_cancelled` also poll `is_cancelled`, within this block and thread."""
    outer_check = _cancellation_check.get()
    token = _cancellation_check.set(
        is_cancelled if outer_check is None else lambda: outer_check() or is_cancelled()
    )
    try:
        yield
    finally:
        _cancellation_check.reset(token)


def check_cancelled() -> None:
    """Raise `CancelledError` if cancelled. Call from any loop that can exceed tens of ms."""
    if (is_cancelled := _cancellation_check.get()) and is_cancelled():
        raise CancelledError
