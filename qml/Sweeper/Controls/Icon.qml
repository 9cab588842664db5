import QtQuick
import "../Theme"

// The vector icon `name`, tinted with `colour`.
SvgImage {
    id: icon

    property string name
    property color colour: Theme.text

    width: Theme.toPx(22)
    height: icon.width
    source: icon.name ? Theme.getTintedUrl("icon", icon.name, icon.colour) : ""
}
