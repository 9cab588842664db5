import QtQuick
import "../Controls"
import "../Theme"

// Advances to the next training board. Takes focus when `isPrimary` is set, for Enter and Space.
TextButton {
    id: button

    required property bool isPrimary

    filled: button.isPrimary
    tint: Theme.success
    // With this handler, Qt emits no second `clicked`, which would skip the next board.
    onDoubleClicked: {}
    onIsPrimaryChanged: {
        if (button.isPrimary)
            button.forceActiveFocus();
    }
}
