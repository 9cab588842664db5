"""The stopwatch that measures play time."""

import time
from collections.abc import Callable


class Clock:
    """A stopwatch on a monotonic time source, unaffected by changes to the system clock.

    On some systems monotonic time advances during suspend. A caller that calls `read` regularly
    can pass `max_gap_s`: a longer interval between two reads is then not counted. The default
    source is `perf_counter`, because `monotonic` has a resolution of 15.6 ms on Windows.
    """

    def __init__(
        self, get_time: Callable[[], float] = time.perf_counter, max_gap_s: float = float("inf")
    ) -> None:
        self._get_time = get_time
        self._max_gap_s = max_gap_s
        self._elapsed_ms = 0.0
        self._last_read_s: float | None = None

    @property
    def running(self) -> bool:
        return self._last_read_s is not None

    def read(self) -> int:
        """Return the elapsed play time in milliseconds."""
        if self._last_read_s is not None:
            now = self._get_time()
            if now - self._last_read_s <= self._max_gap_s:
                self._elapsed_ms += (now - self._last_read_s) * 1000
            self._last_read_s = now
        return round(self._elapsed_ms)

    def start(self) -> None:
        if self._last_read_s is None:
            self._last_read_s = self._get_time()

    def stop(self) -> None:
        self.read()
        self._last_read_s = None

    def stop_at(self, elapsed_ms: int) -> None:
        self._elapsed_ms = elapsed_ms
        self._last_read_s = None
