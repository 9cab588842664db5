pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sweeper.Models
import "../Controls"
import "../Theme"

// The list of finished games, with its outcome filter and sortable column headers.
Card {
    id: card

    required property GameListModel games
    required property real maxHeight
    readonly property bool isNarrow: card.width < Theme.toPx(560)
    readonly property list<real> columnWidths: {
        const widthFactor = Math.max(1, card.width / Theme.toPx(640));
        return [68, 48, 46, 68].map(width => Theme.toPx(width * widthFactor));
    }

    title: qsTr("Games and replays")
    description: card.games.totalText

    SegmentedControl {
        objectName: "outcome"
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        Layout.maximumWidth: Theme.toPx(360)
        borderless: true
        accessibleName: qsTr("Result")
        values: ["all", "won", "lost"]
        titles: [qsTr("All"), qsTr("Won"), qsTr("Lost")]
        value: card.games.outcome
        onValueSelected: name => card.games.selectOutcome(name)
    }

    RowLayout {
        spacing: 0

        Repeater {
            model: [qsTr("Date"), qsTr("Time"), qsTr("3BV"), qsTr("3BV/s"), qsTr("Efficiency")]

            SortButton {
                required property string modelData
                required property int index

                Layout.fillWidth: !index
                Layout.preferredWidth: card.columnWidths[index - 1] ?? Theme.touchSize
                games: card.games
                sortKey: ["date", "time", "bbbv", "speed", "efficiency"][index]
                text: modelData
                alignment: index ? Text.AlignRight : Text.AlignLeft
            }
        }
    }

    GameList {
        objectName: "gameList"
        Layout.fillWidth: true
        Layout.preferredHeight: Math.max(Theme.toPx(160), card.maxHeight - Theme.toPx(200))
        games: card.games
        columnWidths: card.columnWidths
        isNarrow: card.isNarrow
    }
}
