pragma ComponentBehavior: Bound
import QtQuick
import "../Theme"

// Draws highlight and shadow edges on its parent. Creates no items unless `Theme.bevelled` is set.
Loader {
    id: bevel

    property bool sunken: false
    property real depth: Theme.toPx(2)
    readonly property color highlightColour: Theme.colours.chip_edge
    readonly property color shadowColour: Theme.colours.pin

    anchors.fill: parent
    active: Theme.bevelled
    sourceComponent: Item {
        Rectangle {
            width: parent.width
            height: bevel.depth
            color: bevel.sunken ? bevel.shadowColour : bevel.highlightColour
        }

        Rectangle {
            width: bevel.depth
            height: parent.height
            color: bevel.sunken ? bevel.shadowColour : bevel.highlightColour
        }

        Rectangle {
            y: parent.height - bevel.depth
            width: parent.width
            height: bevel.depth
            color: bevel.sunken ? bevel.highlightColour : bevel.shadowColour
        }

        Rectangle {
            x: parent.width - bevel.depth
            width: bevel.depth
            height: parent.height
            color: bevel.sunken ? bevel.highlightColour : bevel.shadowColour
        }
    }
}
