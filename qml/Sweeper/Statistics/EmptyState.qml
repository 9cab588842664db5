import QtQuick
import QtQuick.Layouts
import Sweeper.Models
import "../Controls"
import "../Theme"

// The Progress page's placeholder for a profile with no finished games.
ColumnLayout {
    id: emptyState

    signal newGameRequested

    spacing: Theme.spacingLarge

    BoardImage {
        Layout.alignment: Qt.AlignHCenter
        Layout.topMargin: Theme.toPx(Theme.compact ? 24 : 96)
        Layout.preferredWidth: Theme.toPx(Theme.compact ? 198 : 324)
        Layout.preferredHeight: Layout.preferredWidth * 5 / 9
        imageId: Artwork.exampleBoard
    }

    Label {
        Layout.fillWidth: true
        text: qsTr("Play a few games, and this page shows why you lose, what slows you down "
                   + "and how you improve.")
        font.pixelSize: Theme.fontSizeLarge
        horizontalAlignment: Text.AlignHCenter
    }

    TextButton {
        objectName: "firstGameButton"
        Layout.alignment: Qt.AlignHCenter
        filled: true
        iconName: "play"
        text: qsTr("New game")
        onClicked: emptyState.newGameRequested()
    }
}
