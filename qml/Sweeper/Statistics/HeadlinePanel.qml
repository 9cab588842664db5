import QtQuick
import QtQuick.Layouts
import Sweeper.Models
import "../Controls"
import "../Theme"

// The report's headline, with a button that opens the related lesson or replay.
Panel {
    id: panel

    required property ReportModel report
    required property color tint

    implicitHeight: grid.implicitHeight + 2 * Theme.spacingLarge
    Layout.fillWidth: true
    color: Qt.tint(Theme.panel, Theme.withAlpha(panel.tint, Theme.undecorated ? 0 : 0.1))
    border.color: panel.tint

    GridLayout {
        id: grid

        anchors.fill: parent
        anchors.margins: Theme.spacingLarge
        columns: panel.width < Theme.toPx(600) ? 2 : 3
        columnSpacing: Theme.spacingLarge

        SvgImage {
            Layout.preferredWidth: Theme.toPx(52)
            Layout.preferredHeight: Theme.toPx(52)
            source: Theme.getArtworkUrl("face", "calm")
        }

        ColumnLayout {
            Label {
                objectName: "headline"
                Layout.fillWidth: true
                text: panel.report.headline
                font.pixelSize: {
                    const isNarrow = panel.width < Theme.toPx(900);
                    return isNarrow ? Theme.fontSizeLarge : Theme.fontSizeTitle;
                }
                font.bold: true
            }

            MeterBar {
                visible: backlogLabel.visible
                fraction: panel.report.reviewedFraction
                tint: panel.tint
            }

            SecondaryLabel {
                id: backlogLabel

                text: panel.report.backlogText
            }
        }

        TextButton {
            objectName: "headlineAction"
            Layout.columnSpan: grid.columns === 2 ? 2 : 1
            Layout.fillWidth: grid.columns === 2
            visible: panel.report.pattern !== "" || panel.report.exampleGameId !== ""
            filled: true
            tint: panel.tint
            iconName: panel.report.pattern ? "lessons" : "play"
            text: panel.report.pattern ? qsTr("Learn it") : qsTr("Watch one")
            onClicked: panel.report.openHeadlineTarget()
        }
    }
}
