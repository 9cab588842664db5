import QtQuick
import QtQuick.Layouts
import Sweeper.Models
import "../Controls"
import "../Theme"

// The preview, status and buttons of one game's daily board.
Panel {
    id: card

    required property string gameName
    required property var dailyBoard
    required property bool hasInitialFocus
    readonly property color tint: Theme.getGameTint(card.gameName)
    readonly property string title: Registry.getGame(card.gameName).title

    signal playRequested
    signal copyRequested

    Layout.fillWidth: true
    Layout.fillHeight: true

    GridLayout {
        anchors.fill: parent
        anchors.margins: Theme.compact ? Theme.spacingMedium : Theme.spacingLarge
        columns: 2
        rowSpacing: Theme.spacingSmall

        BoardImage {
            Layout.columnSpan: 2
            Layout.fillWidth: true
            Layout.fillHeight: true
            imageId: card.dailyBoard.imageId
            glowColour: Theme.withAlpha(card.tint, 0.3)

            TapHandler {
                onTapped: card.playRequested()
            }
        }

        GridLayout {
            Layout.columnSpan: 2
            columns: card.width < Theme.toPx(360) ? 1 : 2
            rowSpacing: 0

            AutoFitLabel {
                text: card.title
                color: card.tint
                font.pixelSize: Theme.fontSizeLarge
                font.bold: true
                horizontalAlignment: Text.AlignLeft
            }

            Label {
                objectName: `streak-${card.gameName}`
                text: card.dailyBoard.streakText
                color: card.dailyBoard.streakDays ? Theme.seam : Theme.muted
                font.bold: card.dailyBoard.streakDays > 0
            }
        }

        AutoFitLabel {
            objectName: `dailyState-${card.gameName}`
            Layout.columnSpan: 2
            Layout.preferredHeight: Theme.iconSize
            text: card.dailyBoard.statusText
            color: card.dailyBoard.won ? Theme.success : Theme.muted
            horizontalAlignment: Text.AlignLeft
        }

        TextButton {
            objectName: `playDaily-${card.gameName}`
            Layout.fillWidth: true
            focus: card.hasInitialFocus
            filled: card.dailyBoard.running || !card.dailyBoard.won
            tint: card.tint
            iconName: card.width < Theme.toPx(240) ? "" : "play"
            text: card.dailyBoard.actionLabel
            Accessible.description: `${card.title}. ${card.dailyBoard.statusText}`
            onClicked: card.playRequested()
        }

        IconButton {
            objectName: `copyResult-${card.gameName}`
            enabled: card.dailyBoard.shareText !== ""
            opacity: enabled ? 1 : 0.5
            iconName: "copy"
            text: qsTr("Copy the result")
            Accessible.description: card.dailyBoard.shareText
            onClicked: card.copyRequested()
        }
    }
}
