import QtQuick
import "../Theme"

// A themed rectangle with a border and, in a bevelled theme, a bevel.
Rectangle {
    id: panel

    property alias sunken: bevel.sunken
    property alias bevelVisible: bevel.visible

    color: Theme.panel
    radius: Theme.radius
    border.color: Theme.line
    border.width: Theme.hairline

    Bevel {
        id: bevel

        // A non-default border colour indicates a state, so the bevel must not cover it.
        anchors.margins: Qt.colorEqual(panel.border.color, Theme.line) ? 0 : panel.border.width
    }
}
