import QtQuick
import QtQuick.Layouts
import "../Controls"
import "../Theme"

// A preview of the next puzzle, with buttons that start the puzzle or its chapter's lessons.
Panel {
    id: card

    // The value of `CourseModel.nextPuzzle`.
    required property var puzzle
    required property bool isGenerating
    readonly property bool isNarrow: card.width < Theme.toPx(440)
    readonly property bool isWide: card.width >= Theme.toPx(720)
    readonly property real margin: Theme.compact ? Theme.toPx(12) : Theme.spacingLarge

    signal playRequested
    signal lessonsRequested

    implicitHeight: grid.implicitHeight + 2 * card.margin
    border.color: Theme.accent
    Accessible.role: Accessible.Grouping
    Accessible.name: card.puzzle.caption

    function focusPrimaryButton(): void {
        (card.puzzle.lessonDue ? lessonsButton : playButton).forceActiveFocus();
    }

    GridLayout {
        id: grid

        anchors.fill: parent
        anchors.margins: card.margin
        columns: 2
        columnSpacing: Theme.compact ? card.margin : Theme.spacingExtraLarge
        rowSpacing: Theme.spacingMedium

        BoardImage {
            id: boardImage

            readonly property real sideLength: {
                const regularLength = card.isWide ? 168 : 136;
                return Theme.toPx(Theme.compact ? 104 : regularLength);
            }

            Layout.rowSpan: card.isNarrow ? 1 : 2
            Layout.preferredWidth: boardImage.sideLength * (card.isWide ? 1.3 : 1)
            Layout.preferredHeight: boardImage.sideLength
            imageId: card.puzzle.imageId

            Glow {
                z: -1
                anchors.fill: parent
                anchors.margins: -card.margin
                colour: Theme.accent
                opacity: 0.5
            }

            TapHandler {
                onTapped: card.playRequested()
            }
        }

        ColumnLayout {
            Layout.alignment: card.isNarrow ? Qt.AlignVCenter : Qt.AlignBottom
            spacing: Theme.toPx(Theme.compact ? 2 : 6)

            Caption {
                Layout.fillWidth: true
                text: card.puzzle.caption
                color: Theme.accent
            }

            Label {
                Layout.fillWidth: true
                text: card.puzzle.title
                font.pixelSize: Theme.compact ? Theme.fontSizeLarge : Theme.toPx(28)
                font.bold: true
            }

            Label {
                Layout.fillWidth: true
                text: card.puzzle.description
                color: Theme.muted
                font.pixelSize: Theme.compact ? Theme.fontSizeSmall : Theme.fontSizeBody
            }
        }

        RowLayout {
            Layout.columnSpan: card.isNarrow ? 2 : 1
            Layout.alignment: Qt.AlignVCenter
            Layout.fillWidth: true
            spacing: Theme.spacingMedium

            TextButton {
                id: lessonsButton

                objectName: "upcomingLessons"
                Layout.fillWidth: true
                Layout.maximumWidth: card.isNarrow ? card.width : Theme.toPx(260)
                visible: card.puzzle.lessonDue
                filled: true
                iconName: "lessons"
                text: qsTr("Start the chapter")
                onClicked: card.lessonsRequested()
            }

            TextButton {
                id: playButton

                objectName: "upcomingPlay"
                Layout.fillWidth: true
                Layout.maximumWidth: lessonsButton.Layout.maximumWidth
                filled: !lessonsButton.visible
                iconName: lessonsButton.visible ? "" : "play"
                text: {
                    if (card.isGenerating)
                        return qsTr("Making a puzzle…");
                    if (lessonsButton.visible)
                        return qsTr("Skip the lessons");
                    return card.puzzle.started ? qsTr("Continue") : qsTr("Play");
                }
                onClicked: card.playRequested()
            }
        }
    }
}
