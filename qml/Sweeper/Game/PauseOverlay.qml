import QtQuick
import Sweeper.Models
import "../Controls"
import "../Theme"

// Replaces the board while the game is paused.
FocusScope {
    id: overlay

    required property CommandRouter commands
    required property GameStarter starter
    required property KeyMap keyMap
    required property NavigationModel navigation

    objectName: "pauseCover"

    Column {
        anchors.centerIn: parent
        spacing: Theme.compact ? Theme.spacingMedium : Theme.spacingLarge

        Icon {
            anchors.horizontalCenter: parent.horizontalCenter
            width: Theme.toPx(96)
            visible: !Theme.compact
            name: "pause"
            colour: Theme.accent
        }

        Label {
            anchors.horizontalCenter: parent.horizontalCenter
            text: qsTr("Paused")
            font.pixelSize: Theme.fontSizeTitle
            font.bold: true
        }

        TextButton {
            objectName: "resumeButton"
            width: linkRow.width
            filled: true
            focus: true
            iconName: "play"
            text: qsTr("Resume")
            onClicked: overlay.commands.run("pause")
        }

        Row {
            id: linkRow

            spacing: Theme.spacingMedium

            TextButton {
                objectName: "pauseShareButton"
                width: Theme.toPx(172)
                iconName: "share"
                text: qsTr("Share")
                onClicked: overlay.navigation.openPage("share")
            }

            TextButton {
                objectName: "pauseSettingsButton"
                width: Theme.toPx(172)
                iconName: "settings"
                text: overlay.keyMap.titles.settings
                onClicked: overlay.commands.run("settings")
            }
        }

        TextButton {
            objectName: "undoRestartButton"
            width: linkRow.width
            visible: overlay.visible && overlay.starter.canUndoRestart()
            iconName: "undo"
            text: qsTr("Undo the restart")
            onClicked: overlay.commands.run("undo")
        }
    }
}
