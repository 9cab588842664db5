"""Handles the key events that no QML control has accepted."""

from collections.abc import Callable
from typing import override

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtQuick import QQuickItem

from sweeper_app.input.key_repeat import KeyRepeatDetector
from sweeper_app.rules.board import Tile
lazy from sweeper_app.models.router.command_router import CommandRouter
lazy from sweeper_app.models.shell.key_map import KeyMap

# In the position editor these keys set a cell's tile, overriding their key bindings.
_TILES_BY_KEY: dict[int, int] = {
    **{Qt.Key.Key_0 + digit: digit for digit in range(9)},
    **dict.fromkeys((Qt.Key.Key_Backspace, Qt.Key.Key_Delete), Tile.CLOSED),
}
_Modifier = Qt.KeyboardModifier
_COMMAND_MODIFIERS = (
    _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier
).value


class KeyEventHandler(QQuickItem):
    """Implemented in Python because QML key events lack the timestamp and the macOS key code."""

    def __init__(
        self,
        parent: QObject,
        get_key_map: Callable[[], KeyMap],
        get_router: Callable[[], CommandRouter],
    ) -> None:
        super().__init__()
        self.setParent(parent)
        # The router depends on most models, so it is not built until the first key press.
        self._get_key_map, self._get_router = get_key_map, get_router
        self._key_repeat = KeyRepeatDetector()

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        scan_code, modifiers = event.nativeScanCode(), event.modifiers().value
        is_repeat = self._key_repeat.handle_press(
            scan_code, event.timestamp(), event.isAutoRepeat()
        )
        key_map, router = self._get_key_map(), self._get_router()
        tile = _TILES_BY_KEY.get(event.key())
        if tile is not None and not modifiers & _COMMAND_MODIFIERS and router.enter_tile(tile):
            event.accept()
            return
        action = key_map.find_action(event.key(), modifiers, scan_code, event.nativeVirtualKey())
        event.setAccepted(bool(action) and router.run(action, is_repeat))

    @override
    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self._key_repeat.handle_release(event.nativeScanCode(), event.timestamp())
        event.ignore()
