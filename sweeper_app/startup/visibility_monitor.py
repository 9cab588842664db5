"""Detects a hidden window on Wayland, which does not report minimisation."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer
from PySide6.QtQuick import QQuickWindow


class VisibilityMonitor(QObject):
    """Requests a frame periodically while the window is inactive, and checks `isExposed`.

    The compositor sends no frame callbacks to a hidden window, and Qt then marks it as unexposed.
    """

    def __init__(self, window: QQuickWindow, set_hidden: Callable[[bool], None]) -> None:
        super().__init__(window)
        self._window, self._set_hidden = window, set_hidden
        self._timer = QTimer(self, interval=400)
        self._timer.timeout.connect(self.update_visibility)
        window.activeChanged.connect(self.update_visibility)

    def update_visibility(self) -> None:
        is_inactive = not self._window.isActive()
        self._set_hidden(is_inactive and not self._window.isExposed())
        if is_inactive:
            self._window.update()
            self._timer.start()
        else:
            self._timer.stop()
