"""Single-shot timer for the gesture recogniser's next deadline."""

import math
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

_STALL_THRESHOLD_MS = 30


class DeadlineTimer(QObject):
    expired = Signal()

    def __init__(self, get_time_ms: Callable[[], float], parent: QObject) -> None:
        super().__init__(parent)
        self._get_time_ms = get_time_ms
        self._deadline_ms = 0.0
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._handle_timeout)

    def set_deadline(self, deadline_ms: float | None) -> None:
        if deadline_ms is None:
            self._timer.stop()
        else:
            self._deadline_ms = deadline_ms
            self._timer.start(max(0, math.ceil(deadline_ms - self._get_time_ms())))

    def _handle_timeout(self) -> None:
        # After an event loop stall a release may be queued. Defer once so that it is handled first.
        has_stalled = self._get_time_ms() - self._deadline_ms > _STALL_THRESHOLD_MS
        if has_stalled and self._timer.interval() != _STALL_THRESHOLD_MS:
            self._timer.start(_STALL_THRESHOLD_MS)
        else:
            self.expired.emit()
