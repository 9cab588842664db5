import QtQuick
import Sweeper.Models
import "../Controls"
import "../Theme"

// Shown while pencil mode is active, to explain why taps do not open cells.
MessageBar {
    id: panel

    required property PencilModel pencil
    required property CommandRouter commands
    required property KeyMap keyMap

    objectName: "pencilPanel"
    text: qsTr("Pencil: a tap supposes that a cell is safe, and a second that it is a mine.")
    border.color: Theme.accent
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Pencil")

    CommandButton {
        objectName: "wipeButton"
        modelProvider: panel
        commandName: "wipe"
        iconName: "discard"
        enabled: panel.pencil.hasMarks
    }

    IconButton {
        objectName: "dropPencilButton"
        borderless: true
        iconName: "close"
        text: qsTr("Close")
        onClicked: panel.commands.run("pencil")
    }
}
