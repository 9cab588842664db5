pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../Controls"
import "../Theme"

// The `GameList` delegate for one finished game.
BaseButton {
    id: row

    required property var game
    // The widths of the time, 3BV, 3BV/s and efficiency columns.
    required property list<real> columnWidths
    // If true, the result and date are stacked above the metric columns.
    required property bool isNarrow

    verticalPadding: Theme.spacingMedium / 2
    focusPolicy: Qt.NoFocus
    text: {
        const game = row.game;
        const template = qsTr("%1, %2. Time %3, 3BV %4, 3BV/s %5, efficiency %6.");
        const text = template.arg(game.result).arg(game.date).arg(game.time).arg(game.bbbv);
        return text.arg(game.speed || qsTr("none")).arg(game.efficiency || qsTr("not counted"));
    }
    Accessible.description: [row.game.detail, qsTr("Opens the replay")].filter(Boolean).join(". ")

    contentItem: GridLayout {
        columns: row.isNarrow ? 2 : 3
        columnSpacing: 0
        rowSpacing: 0

        Icon {
            Layout.preferredWidth: Theme.spacingLarge
            Layout.preferredHeight: Theme.spacingLarge
            Layout.margins: Theme.spacingMedium
            name: row.hovered ? "play" : row.game.won ? "check" : "close"
            colour: row.game.won ? Theme.success : Theme.danger
        }

        ColumnLayout {
            spacing: 0

            PresentationalLabel {
                text: row.game.result
                color: Theme.text
                font.pixelSize: Theme.fontSizeBody
            }

            PresentationalLabel {
                text: [row.game.date, row.game.detail].filter(Boolean).join(" · ")
            }
        }

        Row {
            Layout.columnSpan: row.isNarrow ? 2 : 1
            Layout.alignment: Qt.AlignRight

            Repeater {
                model: ["time", "bbbv", "speed", "efficiency"]

                Label {
                    required property string modelData
                    required property int index

                    width: row.columnWidths[index]
                    rightPadding: Theme.toPx(6)
                    text: row.game[modelData] || "–"
                    color: row.game.won ? Theme.text : Theme.muted
                    font.bold: row.game.won && !index
                    wrapMode: Text.NoWrap
                    fontSizeMode: Text.HorizontalFit
                    horizontalAlignment: Text.AlignRight
                    Accessible.ignored: true
                }
            }
        }
    }
}
