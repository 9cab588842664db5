import QtQuick
import "../Theme"

// A non-interactive scroll bar that shows the visible range of the board along one axis.
Item {
    id: bar

    required property bool isVertical
    required property real origin
    required property real boardLength
    required property real viewLength
    readonly property real startFraction: Math.max(0, -bar.origin / bar.boardLength)
    readonly property real endFraction: Math.min(1, (bar.viewLength - bar.origin) / bar.boardLength)
    readonly property real thumbLength: (bar.endFraction - bar.startFraction) * bar.viewLength
    readonly property real thickness: Theme.toPx(5)

    width: bar.isVertical ? bar.thickness : bar.viewLength
    height: bar.isVertical ? bar.viewLength : bar.thickness
    visible: bar.startFraction > 0 || bar.endFraction < 1

    Rectangle {
        anchors.fill: parent
        color: Theme.window
    }

    Rectangle {
        objectName: bar.isVertical ? "rowsInView" : "columnsInView"
        x: bar.isVertical ? 1 : bar.startFraction * bar.viewLength
        y: bar.isVertical ? bar.startFraction * bar.viewLength : 1
        width: bar.isVertical ? bar.thickness - 2 : bar.thumbLength
        height: bar.isVertical ? bar.thumbLength : bar.thickness - 2
        color: Theme.accent
    }
}
