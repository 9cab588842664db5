pragma ComponentBehavior: Bound
import QtQuick
import "../Theme"

// A button with an icon. `text` is used only by the tooltip and the screen reader. Touch input
// shows no tooltip, so set a short `caption` unless the icon is self-explanatory.
BaseButton {
    id: button

    property string iconName
    property string caption
    property string keyLabel
    // The second line of the tooltip.
    property string description

    Accessible.description: button.description

    contentItem: Item {
        Icon {
            anchors.centerIn: parent
            anchors.verticalCenterOffset: button.caption ? -Theme.toPx(6) : 0
            width: Theme.toPx(button.caption ? 20 : 22)
            name: button.iconName
            colour: button.foregroundColour
        }

        Loader {
            x: Theme.toPx(2)
            y: parent.height / 2 + Theme.toPx(5)
            width: parent.width - 2 * x
            height: Theme.toPx(14)
            active: button.caption !== ""
            sourceComponent: Label {
                text: button.caption
                color: button.filled || button.selected ? button.foregroundColour : Theme.muted
                font.pixelSize: Theme.toPx(9)
                fontSizeMode: FirstFrame.rendered ? Text.HorizontalFit : Text.FixedSize
                minimumPixelSize: Theme.toPx(8)
                wrapMode: Text.NoWrap
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
                Accessible.ignored: true
            }
        }
    }

    StyledToolTip {
        visible: (button.hovered && !button.down) || button.visualFocus
        text: {
            const name = button.keyLabel ? `${button.text}  (${button.keyLabel})` : button.text;
            return button.description ? `${name}\n${button.description}` : name;
        }
    }
}
