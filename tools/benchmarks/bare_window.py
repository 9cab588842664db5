"""The baseline process: a QML window with one label. Prints a line for each frame."""

import sys

from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickWindow

QML = """
import QtQuick
Window {
    width: 1280; height: 800; visible: true; color: "#050a10"
    Text { id: counter; color: "white"; text: "0" }
    Timer { interval: 1000; repeat: true; running: %s; onTriggered: counter.text++ }
    %s
}
"""
# A square that moves to the position of each mouse press.
CLICK_AREA_QML = """
MouseArea {
    anchors.fill: parent; acceptedButtons: Qt.AllButtons
    onPressed: event => { marker.x = event.x - 8; marker.y = event.y - 8 }
    Rectangle { id: marker; width: 16; height: 16 }
}
"""

if __name__ == "__main__":
    application = QGuiApplication([])
    engine = QQmlApplicationEngine()
    is_click_mode = "click" in sys.argv
    is_timer_running = "true" if "tick" in sys.argv else "false"
    engine.loadData((QML % (is_timer_running, CLICK_AREA_QML if is_click_mode else "")).encode())
    window = engine.rootObjects()[0]
    assert isinstance(window, QQuickWindow)
    if not is_click_mode:
        window.frameSwapped.connect(lambda: print("frame", flush=True))
    application.exec()
