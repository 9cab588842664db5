pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import "../Theme"

// A themed single-line text field.
T.TextField {
    id: field

    required property string title

    implicitHeight: Theme.touchSize
    leftPadding: Theme.toPx(12)
    rightPadding: Theme.toPx(12)
    color: Theme.text
    selectionColor: Theme.accent
    selectedTextColor: Theme.accentText
    font.pixelSize: Theme.toPx(16)
    verticalAlignment: Text.AlignVCenter
    // The input is share codes and numbers, which need no input method composition.
    inputMethodHints: Qt.ImhLatinOnly | Qt.ImhNoPredictiveText
    Accessible.name: field.title

    // A static cursor, because the default one blinks indefinitely.
    cursorDelegate: Rectangle {
        width: Theme.toPx(2)
        visible: field.activeFocus
        color: Theme.accent
    }

    background: Panel {
        color: Theme.board
        border.color: field.activeFocus ? Theme.accent : Theme.line
        border.width: field.activeFocus ? Theme.toPx(2) : Theme.hairline
    }
}
