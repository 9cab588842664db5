import QtQuick
import QtQuick.Layouts
import "../Controls"
import "../Theme"

// A button that shows a chapter's title and progress.
BaseButton {
    id: card

    // An element of `CourseModel.chapters`.
    required property var chapter
    readonly property int puzzleCount: card.chapter.statusCodes.length
    readonly property bool isSmall: card.width < Theme.toPx(170)

    objectName: `chapter-${card.chapter.number}`
    implicitWidth: Theme.touchSize
    padding: card.isSmall ? Theme.spacingMedium : Theme.toPx(12)
    text: qsTr("Chapter %1: %2").arg(card.chapter.number).arg(card.chapter.title)
    Accessible.description: {
        const chapter = card.chapter;
        const perfectText = qsTr("%n perfect", "", chapter.perfectCount);
        const text = qsTr("%n of %1 solved, %2", "", chapter.solvedCount);
        return text.arg(card.puzzleCount).arg(perfectText);
    }

    contentItem: ColumnLayout {
        spacing: Theme.spacingMedium

        ChapterProgressGrid {
            Layout.fillWidth: true
            Layout.fillHeight: true
            chapterNumber: card.chapter.number
            statusCodes: card.chapter.statusCodes
        }

        GridLayout {
            Layout.fillHeight: false
            Layout.preferredHeight: Theme.toPx(card.isSmall ? 48 : 54)
            columns: 2
            rowSpacing: 0

            Caption {
                Layout.fillWidth: true
                text: {
                    const number = card.chapter.number;
                    return card.isSmall ? number : qsTr("Chapter %1").arg(number);
                }
                Accessible.ignored: true
            }

            Label {
                text: `${card.chapter.solvedCount}/${card.puzzleCount}`
                color: card.chapter.solvedCount === card.puzzleCount ? Theme.success : Theme.muted
                font.pixelSize: Theme.fontSizeSmall
                Accessible.ignored: true
            }

            Label {
                Layout.columnSpan: 2
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: 0
                text: card.chapter.title
                color: card.foregroundColour
                font.pixelSize: card.isSmall ? Theme.fontSizeSmall : Theme.fontSizeBody
                font.bold: true
                fontSizeMode: Text.VerticalFit
                minimumPixelSize: Theme.fontSizeMin
                Accessible.ignored: true
            }
        }
    }
}
