pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sweeper.Models
import "../Controls"
import "../Theme"

// The panel for `PuzzleMode`: instructions, the mistake count and the button that advances. The
// height is independent of the text, so that the board does not move.
Panel {
    id: panel

    readonly property NavigationModel navigation: App.navigation
    readonly property PuzzleMode mode: App.puzzleMode
    readonly property bool isNarrow: panel.width < Theme.toPx(560)
    readonly property color tint: panel.mode.solved ? Theme.success : Theme.secondaryAccent

    objectName: "puzzlePanel"
    implicitHeight: Theme.toPx(panel.isNarrow ? 76 : Theme.compact ? 52 : 64)
    border.color: panel.tint
    Accessible.role: Accessible.Grouping
    Accessible.name: panel.mode.heading

    // The overlay covers the window above this panel.
    Loader {
        parent: panel.parent?.parent ?? panel
        width: panel.Window.width
        height: panel.parent?.y ?? 0
        active: panel.mode.finishedChapter
        sourceComponent: ChapterCompleteOverlay {
            id: overlay

            heading: panel.mode.heading
            chapterNumber: Math.max(1, panel.mode.chapter)
            statusCodes: panel.mode.statusCodes

            BackHandler {
                navigation: panel.navigation
                popupName: "chapterComplete"
                onTriggered: overlay.visible = false
            }
        }
    }

    RowLayout {
        anchors.fill: parent
        anchors.margins: Theme.toPx(4)
        anchors.leftMargin: Theme.toPx(10)
        anchors.rightMargin: Theme.toPx(Theme.compact ? 4 : 10)
        spacing: Theme.toPx(10)

        Loader {
            Layout.preferredWidth: Theme.toPx(Theme.compact ? 40 : 50)
            Layout.preferredHeight: Layout.preferredWidth
            active: panel.mode.statusCodes !== "" && !panel.isNarrow
            visible: active
            sourceComponent: ChapterProgressGrid {
                chapterNumber: Math.max(1, panel.mode.chapter)
                statusCodes: panel.mode.statusCodes
            }
        }

        ColumnLayout {
            spacing: 0

            Caption {
                Layout.fillWidth: true
                Layout.topMargin: Theme.toPx(Theme.compact ? 1 : 6)
                text: panel.mode.heading
                color: panel.tint
                font.letterSpacing: (panel.isNarrow ? 0.4 : 1.4) * Theme.scaleFactor
            }

            ScrollingText {
                textObjectName: "taskText"
                Layout.fillWidth: true
                Layout.fillHeight: true
                text: panel.mode.text
                maxFontSize: Theme.compact ? Theme.toPx(13) : Theme.toPx(16)
            }
        }

        NextButton {
            objectName: "nextPuzzleButton"
            visible: panel.mode.solved || panel.mode.chapter > 0
            isPrimary: panel.mode.solved
            text: {
                if (panel.mode.generating)
                    return qsTr("One moment…");
                return panel.mode.solved ? panel.mode.nextActionTitle : qsTr("Skip");
            }
            onClicked: panel.mode.advance()
        }
    }
}
