import QtQuick
import "../Theme"

// A link to another page. It is borderless, to distinguish it from a filter button.
BaseButton {
    id: link

    borderless: true
    horizontalPadding: Theme.toPx(6)
    Accessible.role: Accessible.Link

    contentItem: Item {
        id: content

        Row {
            anchors.centerIn: parent
            spacing: Theme.toPx(4)

            Label {
                id: caption

                anchors.verticalCenter: parent.verticalCenter
                width: Math.min(Math.ceil(caption.implicitWidth), content.width - Theme.toPx(18))
                text: link.text
                color: link.tint
                font.underline: true
                Accessible.ignored: true
            }

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                width: Theme.toPx(14)
                name: "back"
                colour: link.tint
                rotation: 180
            }
        }
    }
}
