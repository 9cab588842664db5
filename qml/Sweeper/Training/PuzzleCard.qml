import QtQuick
import QtQuick.Layouts
import Sweeper.Models
import "../Controls"
import "../Theme"

// A button that shows a puzzle's thumbnail, number and status.
BaseButton {
    id: card

    // An element of `CourseModel.chapter.puzzles`.
    required property var puzzle
    required property int number
    required property color hue
    // Defers a looping board's thumbnail while false. Flat thumbnails are fast and ignore this.
    required property bool canRenderPreview
    readonly property bool loops: Registry.getGameForShape(card.puzzle.shape).loops
    readonly property bool perfect: card.puzzle.statusCode === "p"
    readonly property bool solved: card.perfect || card.puzzle.statusCode === "s"
    readonly property var shape: Registry.getShape(card.puzzle.shape)
    readonly property string shapeTitle: qsTranslate("Games", card.shape.title)
    readonly property string statusText: {
        const textsByStatus = {
            b: qsTr("Half done"),
            s: qsTr("Solved"),
            p: qsTr("Perfect")
        };
        return textsByStatus[card.puzzle.statusCode] ?? "";
    }

    objectName: `puzzle-${card.number}`
    implicitWidth: Theme.touchSize
    padding: Theme.spacingMedium
    text: qsTr("Puzzle %1").arg(card.number)
    Accessible.description: [card.shapeTitle, card.statusText].filter(Boolean).join(", ")

    contentItem: ColumnLayout {
        spacing: Theme.spacingSmall

        BoardImage {
            Layout.fillWidth: true
            Layout.fillHeight: true
            imageId: card.canRenderPreview || !card.loops ? card.puzzle.imageId : ""

            Glow {
                z: -1
                anchors.fill: parent
                anchors.margins: -Theme.toPx(20)
                colour: card.hue
                opacity: card.solved ? 0.9 : 0
            }
        }

        RowLayout {
            Layout.fillHeight: false
            Layout.preferredHeight: Theme.toPx(20)
            spacing: Theme.toPx(6)

            VectorText {
                Layout.preferredWidth: Math.round(Theme.toPx(16) * Artwork.getTextAspectRatio(text))
                Layout.preferredHeight: Theme.toPx(16)
                text: card.number
                colour: card.foregroundColour
            }

            Label {
                Layout.fillWidth: true
                text: card.width < Theme.toPx(140) ? "" : card.statusText
                color: Theme.muted
                font.pixelSize: Theme.fontSizeSmall
                wrapMode: Text.NoWrap
                horizontalAlignment: Text.AlignRight
                Accessible.ignored: true
            }

            Icon {
                Layout.preferredWidth: Theme.toPx(18)
                Layout.preferredHeight: Theme.toPx(18)
                visible: name !== ""
                name: {
                    if (card.solved)
                        return card.perfect ? "star" : "check";
                    return card.statusText ? "pencil" : "";
                }
                colour: card.solved ? Theme.success : Theme.muted
            }
        }
    }
}
