import QtQuick
import "../Theme"

// A radial glow tinted with `colour`, hidden in undecorated themes.
Image {
    id: glow

    required property color colour

    visible: !Theme.undecorated
    source: Theme.getTintedUrl("halo", "halo", glow.colour)
    sourceSize: Qt.size(96, 96)
}
