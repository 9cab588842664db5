import QtQuick
import "../Theme"

// A switch that displays `isOn` and emits `clicked`. The parent must update `isOn`.
BaseButton {
    id: toggle

    property string description

    checkable: true
    horizontalPadding: Theme.toPx(14)
    verticalPadding: Theme.toPx(7)
    Accessible.role: Accessible.CheckBox
    Accessible.description: toggle.description

    contentItem: Item {
        implicitHeight: titledText.height

        TitledText {
            id: titledText

            anchors.verticalCenter: parent.verticalCenter
            width: parent.width - track.width - Theme.spacingLarge
            title: toggle.text
            description: toggle.description
        }

        Rectangle {
            id: track

            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter
            width: Theme.toPx(48)
            height: Theme.toPx(26)
            radius: Theme.getCornerRadius(7)
            color: toggle.isOn ? toggle.tint : Theme.window
            border.color: toggle.isOn ? toggle.tint : Theme.muted
            border.width: Theme.hairline

            Rectangle {
                id: knob

                x: toggle.isOn ? track.width - knob.width - knob.y : knob.y
                y: Theme.toPx(4)
                width: track.height - 2 * knob.y
                height: knob.width
                radius: Theme.getCornerRadius(4)
                color: toggle.isOn ? Theme.accentText : Theme.muted

                Behavior on x {
                    NumberAnimation {
                        duration: Theme.transitionMs
                    }
                }

                Icon {
                    anchors.centerIn: parent
                    width: Theme.toPx(14)
                    name: toggle.isOn ? "check" : ""
                    colour: toggle.tint
                }
            }
        }
    }
}
