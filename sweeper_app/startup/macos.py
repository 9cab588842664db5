"""The macOS application class, which handles file-open events and Tab focus."""

from typing import override

from PySide6.QtCore import QEvent, Qt, QUrl, Signal
from PySide6.QtGui import QFileOpenEvent, QGuiApplication


class MacApplication(QGuiApplication):
    # macOS delivers a double-clicked file as a `QFileOpenEvent`, not as an argument.
    fileOpened = Signal(QUrl)

    def __init__(self, arguments: list[str]) -> None:
        super().__init__(arguments)
        enable_full_tab_focus()

    # With an event filter, PySide would wrap every object that receives an event, which can crash.
    @override
    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.fileOpened.emit(event.url())
            return True
        return super().event(event)


def enable_full_tab_focus() -> None:
    """Let Tab focus every control. The macOS default is only text fields and lists."""
    QGuiApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
