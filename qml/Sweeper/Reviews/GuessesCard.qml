pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sweeper.Models
import "../Controls"
import "../Theme"

// The reviewed game's guesses, each with its risk and win chance.
Card {
    id: card

    required property ReviewModel review
    required property int columnCount

    objectName: "guessesCard"
    visible: card.review.guesses.length > 0
    title: qsTr("Guesses")
    description: card.review.survivalText

    GridLayout {
        columns: card.columnCount
        columnSpacing: Theme.spacingLarge
        rowSpacing: Theme.spacingMedium
        uniformCellWidths: true

        Repeater {
            model: card.review.guesses

            RowLayout {
                id: entry

                required property var modelData

                spacing: Theme.spacingMedium

                ReviewIcon {
                    Layout.preferredWidth: Theme.iconSize
                    Layout.preferredHeight: Theme.iconSize
                    kind: entry.modelData.kind
                }

                ColumnLayout {
                    spacing: 0

                    Label {
                        Layout.fillWidth: true
                        text: `${entry.modelData.moveText} · ${entry.modelData.title}`
                        font.bold: true
                    }

                    SecondaryLabel {
                        objectName: `guess-${entry.modelData.move}`
                        text: entry.modelData.chancesText
                    }
                }
            }
        }
    }
}
