import QtQuick
import "../Controls"
import "../Theme"

// The instructions for a training board. Child items become its buttons. The height is independent
// of `text`, so that the board does not move.
Panel {
    id: panel

    property string title
    property alias text: messageText.text
    property alias markup: messageText.markup
    property string feedback
    property bool solved
    // Set if `text` is at most two short sentences, to reduce the height.
    property bool hasShortText
    default property alias buttons: buttonRow.data
    readonly property string heading: panel.feedback || panel.title
    readonly property bool isNarrow: panel.width < Theme.toPx(560)
    readonly property real margin: Theme.toPx(12)

    implicitHeight: {
        if (panel.hasShortText)
            return Theme.toPx(panel.isNarrow ? 108 : 68);
        return Theme.toPx(panel.isNarrow ? 156 : Theme.compact ? 88 : 96);
    }
    border.color: Theme.secondaryAccent
    Accessible.role: Accessible.Grouping
    Accessible.name: panel.heading

    Caption {
        id: caption

        x: panel.margin
        y: {
            const centredY = buttonRow.y + (buttonRow.height - caption.height) / 2;
            return panel.isNarrow ? centredY : Theme.spacingMedium;
        }

        width: buttonRow.x - 2 * panel.margin
        text: panel.heading
        color: panel.solved ? Theme.success : panel.feedback ? Theme.text : Theme.secondaryAccent
    }

    ScrollingText {
        id: messageText

        textObjectName: "talkText"
        x: panel.margin
        y: Math.max(panel.isNarrow ? buttonRow.y + buttonRow.height : 0, caption.y + caption.height)
        width: (panel.isNarrow ? panel.width : buttonRow.x) - panel.margin - Theme.toPx(6)
        height: panel.height - messageText.y - Theme.toPx(4)
        maxFontSize: panel.isNarrow ? Theme.fontSizeBody : Theme.toPx(16)
    }

    Row {
        id: buttonRow

        x: panel.width - buttonRow.width - Theme.toPx(6)
        y: panel.isNarrow ? Theme.toPx(6) : Math.round((panel.height - buttonRow.height) / 2)
        spacing: Theme.toPx(6)
    }
}
