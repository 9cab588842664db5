import QtQuick
import QtQuick.Layouts
import Sweeper.Models
import "../Controls"
import "../Theme"

// One pattern's image and median wait, with buttons that open its lesson and its drills.
Panel {
    id: card

    required property ReportModel report
    required property DrillMode drillMode
    required property var pattern
    readonly property string title: card.pattern.title ?? ""
    readonly property color tint: card.isWeakest ? Theme.danger : Theme.accent
    readonly property bool isWeakest: card.pattern.key === card.report.pattern

    implicitHeight: contentLayout.implicitHeight + Theme.spacingMedium
    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredWidth: 1
    color: Theme.window
    border.color: card.isWeakest ? card.tint : Theme.line

    ColumnLayout {
        id: contentLayout

        x: Theme.spacingMedium
        y: Theme.spacingMedium
        width: card.width - 2 * Theme.spacingMedium
        spacing: 0

        RowLayout {
            spacing: Theme.spacingLarge

            SvgImage {
                Layout.preferredWidth: Theme.toPx(112)
                Layout.preferredHeight: Theme.toPx(80)
                source: Theme.getArtworkUrl("cells", card.pattern.imageId ?? "0-0")
            }

            ColumnLayout {
                Layout.rightMargin: Theme.spacingMedium
                spacing: Theme.spacingMedium / 2

                RowLayout {
                    Label {
                        Layout.fillWidth: true
                        text: card.title
                        font.bold: true
                    }

                    Label {
                        text: card.pattern.wait || "–"
                        color: card.tint
                        font.pixelSize: Theme.fontSizeLarge
                        font.bold: true
                    }
                }

                MeterBar {
                    fraction: card.pattern.fraction ?? 0
                    tint: card.tint
                }

                SecondaryLabel {
                    text: card.pattern.detail ?? ""
                }

                SecondaryLabel {
                    text: card.pattern.trendText ?? ""
                    color: card.pattern.trend < 0 ? Theme.success : Theme.muted
                }
            }
        }

        RowLayout {
            uniformCellSizes: true

            TextButton {
                objectName: `lesson-${card.pattern.key}`
                Layout.fillWidth: true
                borderless: true
                iconName: "lessons"
                text: qsTr("Lesson")
                Accessible.description: card.title
                onClicked: card.report.openLesson(card.pattern.key)
            }

            TextButton {
                objectName: `drill-${card.pattern.key}`
                Layout.fillWidth: true
                borderless: true
                iconName: "play"
                text: qsTr("Practise")
                Accessible.description: card.title
                onClicked: card.drillMode.startPatternRound(card.pattern.key)
            }
        }
    }
}
