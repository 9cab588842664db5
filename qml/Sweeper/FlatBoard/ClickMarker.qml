import QtQuick
import "../Theme"

// Marks a mouse press at `centre`: a circle for left, a diamond for right, a square for a chord.
Rectangle {
    id: marker

    required property string kind
    required property point centre
    required property real size
    property bool filled: false
    readonly property color markerColour: {
        if (marker.kind === "left")
            return Theme.accent;
        return marker.kind === "right" ? Theme.flag : Theme.seam;
    }

    visible: marker.kind !== ""
    x: marker.centre.x - marker.width / 2
    y: marker.centre.y - marker.height / 2
    width: marker.size * (marker.kind === "chord" ? 1.5 : marker.kind === "right" ? 0.85 : 1)
    height: marker.width
    radius: marker.kind === "left" ? marker.width / 2 : Theme.toPx(3)
    rotation: marker.kind === "right" ? 45 : 0
    antialiasing: true
    color: marker.filled ? Qt.alpha(marker.markerColour, 0.35) : "transparent"
    border.color: marker.markerColour
    border.width: Theme.toPx(2)
}
