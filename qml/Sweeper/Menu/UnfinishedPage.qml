pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sweeper.Models
import "../Controls"
import "../Theme"

// The page that lists the unfinished games.
AppPage {
    id: page

    readonly property UnfinishedGamesModel unfinishedGames: App.unfinishedGames
    readonly property GameStarter starter: App.starter
    readonly property int gameCount: page.unfinishedGames.rows.length

    objectName: "unfinishedPage"
    title: qsTr("Unfinished games")
    maxContentWidth: Theme.toPx(1080)
    Component.onCompleted: page.unfinishedGames.setPageVisible(true)
    Component.onDestruction: page.unfinishedGames.setPageVisible(false)

    TextButton {
        objectName: "discardAllButton"
        visible: page.gameCount > 1
        iconName: "discard"
        text: qsTr("Discard all")
        onClicked: page.unfinishedGames.discardAll()
    }

    GridLayout {
        id: cardGrid

        readonly property real minCardWidth: Theme.toPx(page.isShort ? 190 : 300)
        readonly property int columnCount: Math.max(2, page.columnWidth / cardGrid.minCardWidth)
        readonly property real columnPitch: (page.columnWidth + Theme.spacingMedium)
                                            / cardGrid.columnCount

        width: cardGrid.columnPitch * Math.min(cardGrid.columnCount, page.gameCount)
               - Theme.spacingMedium

        columns: cardGrid.columnCount
        columnSpacing: Theme.spacingMedium
        rowSpacing: Theme.spacingMedium

        Repeater {
            model: page.unfinishedGames.rows

            UnfinishedCard {
                required property var modelData
                required property int index

                buttonObjectName: `unfinished-${index}`
                gameEntry: modelData
                onContinueRequested: page.starter.continueById(modelData.id)
                onDiscardRequested: page.unfinishedGames.discard(modelData.id)
            }
        }
    }

    TextButton {
        objectName: "olderGames"
        visible: page.unfinishedGames.hasMore
        text: qsTr("Show older games")
        onClicked: page.unfinishedGames.loadMore()
    }

    Label {
        objectName: "retentionLabel"
        width: page.columnWidth
        visible: page.gameCount > 0 || !page.unfinishedGames.loading
        text: {
            if (page.gameCount)
                return qsTr("A game stays here until you finish or discard it.");
            return qsTr("You have no unfinished games.");
        }
        color: Theme.muted
    }
}
