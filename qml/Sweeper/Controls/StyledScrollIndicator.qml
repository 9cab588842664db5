import QtQuick
import QtQuick.Templates as T
import "../Theme"

// A themed scroll indicator, visible whenever the content overflows.
T.ScrollIndicator {
    id: indicator

    implicitWidth: Theme.toPx(3)
    visible: indicator.size < 1
    hoverEnabled: false
    Accessible.ignored: true

    contentItem: Rectangle {
        objectName: "scrollIndicator"
        radius: indicator.width / 2
        color: Theme.muted
    }
}
