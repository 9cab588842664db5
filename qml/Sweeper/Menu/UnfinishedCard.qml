import QtQuick
import QtQuick.Layouts
import "../Controls"
import "../Theme"

// One unfinished game: its preview, its progress and a Discard button.
Panel {
    id: card

    required property var gameEntry
    required property string buttonObjectName
    readonly property color tint: Theme.colours[card.gameEntry.tint]

    signal continueRequested
    signal discardRequested

    implicitHeight: contentLayout.implicitHeight
    Layout.fillWidth: true
    Layout.fillHeight: true

    GridLayout {
        id: contentLayout

        anchors.fill: parent
        columns: 2
        rowSpacing: 0

        BaseButton {
            id: button

            objectName: card.buttonObjectName
            Layout.columnSpan: 2
            Layout.fillWidth: true
            Layout.fillHeight: true
            padding: Theme.spacingMedium
            borderless: true
            tint: card.tint
            text: card.gameEntry.title
            Accessible.description: card.gameEntry.details
            onClicked: card.continueRequested()

            contentItem: ColumnLayout {
                spacing: Theme.spacingMedium

                BoardImage {
                    Layout.fillWidth: true
                    Layout.preferredHeight: Theme.toPx(Theme.compact ? 104 : 190)
                    imageId: card.gameEntry.imageId
                    glowColour: Theme.withAlpha(card.tint, 0.2)
                }

                Label {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    text: button.text
                    font.bold: true
                    Accessible.ignored: true
                }

                MeterBar {
                    fraction: card.gameEntry.clearedFraction
                    tint: card.tint
                }
            }
        }

        Label {
            Layout.fillWidth: true
            leftPadding: Theme.spacingMedium
            text: card.gameEntry.details
            color: Theme.muted
            font.pixelSize: Theme.fontSizeSmall
            Accessible.ignored: true
        }

        IconButton {
            objectName: `${card.buttonObjectName}-discard`
            borderless: true
            iconName: "discard"
            text: qsTr("Discard")
            Accessible.description: card.gameEntry.title
            onClicked: card.discardRequested()
        }
    }
}
