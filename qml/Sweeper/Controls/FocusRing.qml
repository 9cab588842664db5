import QtQuick
import "../Theme"

// The keyboard focus outline around its parent.
Rectangle {
    anchors.fill: parent
    anchors.margins: -Theme.toPx(3)
    color: "transparent"
    radius: Theme.radius + Theme.getCornerRadius(3)
    border.color: Theme.text
    border.width: Theme.toPx(2)
}
