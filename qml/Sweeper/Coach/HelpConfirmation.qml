import QtQuick
import Sweeper.Models
import "../Controls"
import "../Theme"

// Asks the player to confirm the first use of help, which makes the game unranked.
MessageBar {
    id: confirmation

    required property HelpConfirmationModel helpConfirmation

    objectName: "helpQuestion"
    text: qsTr("Games with the coach's help set no best time. Ask anyway?")
    border.color: Theme.secondaryAccent
    Accessible.role: Accessible.AlertMessage
    Accessible.name: confirmation.text

    TextButton {
        id: declineButton

        objectName: "declineButton"
        width: Math.max(Theme.toPx(64), declineButton.implicitWidth, acceptButton.implicitWidth)
        focus: true
        text: qsTr("No")
        Accessible.description: confirmation.text
        KeyNavigation.right: acceptButton
        onClicked: confirmation.helpConfirmation.decline()
    }

    TextButton {
        id: acceptButton

        objectName: "acceptButton"
        width: declineButton.width
        filled: true
        tint: Theme.secondaryAccent
        text: qsTr("Yes")
        onClicked: confirmation.helpConfirmation.accept()
    }
}
