import QtQuick
import "../Theme"

// A message with buttons on its right. Its height grows with the text, up to `maxHeight`.
Panel {
    id: messageBar

    property alias text: messageText.text
    property alias markup: messageText.markup
    property alias textObjectName: messageText.textObjectName
    property alias maxFontSize: messageText.maxFontSize
    property real minHeight: 0
    property real maxHeight: Infinity
    readonly property alias hovered: inputBlocker.containsMouse
    default property alias buttons: buttonRow.data

    height: {
        const preferredHeight = Math.max(Theme.barHeight - Theme.toPx(4),
                                         messageText.preferredHeight + Theme.spacingLarge);
        return Math.min(messageBar.maxHeight, Math.max(messageBar.minHeight, preferredHeight));
    }
    color: Theme.raised

    // Blocks clicks from reaching the items below the bar.
    MouseArea {
        id: inputBlocker

        anchors.fill: parent
        acceptedButtons: Qt.LeftButton | Qt.RightButton | Qt.MiddleButton
        hoverEnabled: true
    }

    ScrollingText {
        id: messageText

        x: Theme.toPx(12)
        y: Theme.toPx(2)
        width: buttonRow.x - messageText.x
        height: messageBar.height - 2 * messageText.y
    }

    Row {
        id: buttonRow

        x: messageBar.width - buttonRow.width - Theme.toPx(4)
        y: Math.round((messageBar.height - buttonRow.height) / 2)
        spacing: Theme.toPx(2)
    }
}
