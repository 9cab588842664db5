import QtQuick
import "../Controls"
import "../Theme"

// A button that opens one entry of `ReviewModel.moments` as an exercise.
BaseButton {
    id: button

    required property var keyPosition
    readonly property bool isWide: button.width >= Theme.toPx(170)

    text: button.keyPosition.title
    tint: reviewIcon.colour
    selected: button.keyPosition.isLoss
    horizontalPadding: Theme.toPx(button.isWide ? 12 : 6)
    Accessible.description: button.keyPosition.detail

    contentItem: Item {
        ReviewIcon {
            id: reviewIcon

            anchors.verticalCenter: parent.verticalCenter
            width: Theme.toPx(button.isWide ? 22 : 16)
            kind: button.keyPosition.kind
        }

        Column {
            id: textColumn

            anchors.verticalCenter: parent.verticalCenter
            x: reviewIcon.width + Theme.toPx(button.isWide ? 10 : 5)
            width: (arrow.visible ? arrow.x : parent.width) - textColumn.x

            SingleLineLabel {
                text: button.text
                font.pixelSize: Theme.toPx(button.isWide ? 14 : 12)
                font.bold: true
            }

            SingleLineLabel {
                text: (button.isWide ? "" : button.keyPosition.pattern) || button.keyPosition.detail
                color: Theme.muted
                font.pixelSize: Theme.toPx(button.isWide ? 12 : 11)
            }
        }

        Icon {
            id: arrow

            anchors.verticalCenter: parent.verticalCenter
            anchors.right: parent.right
            width: Theme.toPx(14)
            visible: button.isWide
            name: "forward"
            colour: Theme.muted
        }
    }

    component SingleLineLabel: Label {
        width: parent.width
        wrapMode: Text.NoWrap
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.toPx(9)
        elide: Text.ElideRight
        Accessible.ignored: true
    }
}
