import QtQuick
import "../Theme"

// A bold `title` above an optional `description`.
Column {
    id: titledText

    property string title
    property string description

    spacing: Theme.toPx(2)

    Label {
        width: titledText.width
        text: titledText.title
        font.bold: true
        Accessible.ignored: true
    }

    Label {
        width: titledText.width
        visible: titledText.description !== ""
        text: titledText.description
        color: Theme.muted
        font.pixelSize: Theme.fontSizeSmall
        Accessible.ignored: true
    }
}
