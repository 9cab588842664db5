pragma Singleton
import QtQuick

// The position and time of the last button click. If the click opens a board, the second click of a
// double click must not become a move.
QtObject {
    id: lastClick

    property point scenePoint
    property real timestampMs: 0

    function recordClick(scenePoint: point): void {
        lastClick.scenePoint = scenePoint;
        lastClick.timestampMs = Date.now();
    }

    function isRepeatedAt(scenePoint: point): bool {
        const dx = scenePoint.x - lastClick.scenePoint.x;
        const dy = scenePoint.y - lastClick.scenePoint.y;
        const isNear = Math.hypot(dx, dy) < 16;
        return isNear && Math.abs(Date.now() - lastClick.timestampMs) < 500;
    }
}
