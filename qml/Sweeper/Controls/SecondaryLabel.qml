import QtQuick
import QtQuick.Layouts
import "../Theme"

// A small, muted label for use in a layout. Hidden if `text` is empty.
Label {
    Layout.fillWidth: true
    visible: text !== ""
    color: Theme.muted
    font.pixelSize: Theme.fontSizeSmall
}
