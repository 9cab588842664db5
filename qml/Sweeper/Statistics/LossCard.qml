pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sweeper.Models
import "../Controls"
import "../Theme"

// The loss count for each cause. Clicking a row replays the latest loss with that cause.
Card {
    id: card

    required property ReportModel report
    readonly property var causes: card.report.causes

    title: qsTr("Why do I lose?")
    description: card.report.lossDescription

    Repeater {
        model: card.causes.length

        BaseButton {
            id: row

            required property int index
            readonly property var cause: card.causes[row.index]

            objectName: `cause-${row.cause.key}`
            Layout.fillWidth: true
            Layout.fillHeight: true
            padding: Theme.spacingMedium / 2
            borderless: true
            enabled: row.cause.count > 0
            tint: row.cause.avoidable ? Theme.danger : Theme.muted
            text: {
                const parts = [row.cause.title, row.cause.count, row.cause.trendText];
                return parts.filter(part => part !== "").join(", ");
            }
            Accessible.description: row.enabled ? qsTr("Opens the replay") : ""
            onClicked: card.report.replayGame(row.cause.gameId)

            contentItem: RowLayout {
                spacing: Theme.spacingLarge

                SvgImage {
                    Layout.preferredWidth: Theme.toPx(36)
                    Layout.preferredHeight: Theme.toPx(36)
                    opacity: row.enabled ? 1 : 0.4
                    source: Theme.getArtworkUrl("cell", row.cause.imageId)
                }

                ColumnLayout {
                    spacing: Theme.spacingMedium / 2

                    PresentationalLabel {
                        text: row.cause.title
                        color: row.enabled ? Theme.text : Theme.muted
                        font.pixelSize: Theme.fontSizeBody
                    }

                    MeterBar {
                        fraction: row.cause.fraction
                        tint: row.tint
                    }

                    PresentationalLabel {
                        text: row.cause.trendText
                        color: row.cause.trend < 0 ? Theme.success : Theme.muted
                    }
                }

                Label {
                    Layout.preferredWidth: Theme.touchSize
                    text: row.cause.count
                    color: row.enabled ? Theme.text : Theme.muted
                    font.pixelSize: Theme.fontSizeTitle
                    font.bold: row.enabled
                    horizontalAlignment: Text.AlignRight
                    Accessible.ignored: true
                }
            }
        }
    }
}
