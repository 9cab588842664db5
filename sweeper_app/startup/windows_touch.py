"""Corrects the device type that Qt gives to external touch displays on Windows.

Without `NID_INTEGRATED_TOUCH`, Qt types the display as `TouchPad`, and Qt Quick's pointer handlers
and touch-to-mouse synthesis then ignore it. A real touchpad sends no touch events on Windows, but
does on macOS, so the filter is for Windows only.
"""

from typing import override

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QInputDevice, QTouchEvent, QWindow


class TouchDeviceFilter(QObject):
    """Corrects a device at its first touch, because Qt has no signal for a newly connected one."""

    def __init__(self, window: QWindow) -> None:
        super().__init__(window)
        window.installEventFilter(self)

    @override
    def eventFilter(self, watched: QObject, event: QEvent, /) -> bool:
        if (
            isinstance(event, QTouchEvent)
            and event.deviceType() == QInputDevice.DeviceType.TouchPad
        ):
            # `setType` is deprecated, but has no replacement for a device that Qt created.
            event.pointingDevice().setType(QInputDevice.DeviceType.TouchScreen)
        return False
