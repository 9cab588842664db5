import QtQuick
import "../Theme"

// A button with text, an optional icon and an optional `detail` label.
BaseButton {
    id: button

    property string iconName
    property string detail

    horizontalPadding: Theme.toPx(12)
    Accessible.description: button.detail

    contentItem: Item {
        id: content

        readonly property real iconWidth: iconImage.visible ? iconImage.width + row.spacing : 0
        readonly property real detailWidth: detail.visible ? detail.implicitWidth + row.spacing : 0
        readonly property real extraWidth: content.iconWidth + content.detailWidth

        implicitWidth: Math.ceil(caption.implicitWidth + content.extraWidth)

        Row {
            id: row

            anchors.centerIn: parent
            spacing: Theme.spacingMedium

            Icon {
                id: iconImage

                anchors.verticalCenter: parent.verticalCenter
                width: Theme.toPx(19)
                visible: button.iconName !== ""
                name: button.iconName
                colour: button.foregroundColour
            }

            Label {
                id: caption

                anchors.verticalCenter: parent.verticalCenter
                width: {
                    const availableWidth = content.width - content.extraWidth;
                    return Math.min(Math.ceil(caption.implicitWidth), availableWidth);
                }
                text: button.text
                color: button.foregroundColour
                font.bold: !button.borderless
                horizontalAlignment: Text.AlignHCenter
                Accessible.ignored: true
            }

            Label {
                id: detail

                anchors.verticalCenter: parent.verticalCenter
                visible: button.detail !== ""
                text: button.detail
                color: button.filled ? button.foregroundColour : Theme.muted
                Accessible.ignored: true
            }
        }
    }
}
