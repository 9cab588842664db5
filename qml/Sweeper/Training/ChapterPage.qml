pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sweeper.Models
import "../Controls"
import "../Theme"

// Lists the lessons and puzzles of the selected chapter.
AppPage {
    id: page

    readonly property CourseModel course: App.course
    readonly property LessonMode lessonMode: App.lessonMode
    readonly property PuzzleMode puzzleMode: App.puzzleMode
    readonly property var chapter: page.course.chapter
    readonly property bool isComplete: page.chapter.nextPuzzleNumber === 0
    readonly property string extraPuzzleTitle: {
        if (page.puzzleMode.generating)
            return qsTr("Making a puzzle…");
        if (page.chapter.extraPuzzleStarted)
            return qsTr("Continue the extra puzzle");
        return qsTr("A new puzzle of this kind");
    }
    readonly property bool isWide: page.columnWidth >= Theme.toPx(860)
    readonly property real spacing: Theme.compact ? Theme.spacingMedium : Theme.toPx(12)
    property int renderedCount: 0

    objectName: "chapterPage"
    title: `${page.chapter.number}. ${page.chapter.title}`
    maxContentWidth: Theme.toPx(1320)
    Component.onCompleted: {
        if (page.navigation.getScrollPosition("chapter") === 0)
            playButton.forceActiveFocus();
    }

    // Render one thumbnail per tick: rendering all 3D thumbnails at once blocks for about 0.5 s.
    Timer {
        interval: 1
        repeat: true
        running: page.renderedCount < page.chapter.puzzles.length
        onTriggered: page.renderedCount += 1
    }

    GridLayout {
        width: page.columnWidth
        columns: page.isWide ? 2 : 1
        columnSpacing: Theme.spacingExtraLarge
        rowSpacing: Theme.spacingMedium

        ColumnLayout {
            Layout.alignment: Qt.AlignTop
            Layout.fillWidth: false
            Layout.preferredWidth: page.isWide ? Theme.toPx(300) : page.columnWidth
            spacing: Theme.spacingMedium

            GridLayout {
                columns: page.isWide ? 1 : page.isShort ? 3 : 2
                columnSpacing: Theme.spacingLarge
                rowSpacing: page.isWide ? Theme.spacingLarge : Theme.spacingMedium

                ChapterProgressGrid {
                    Layout.alignment: Qt.AlignHCenter
                    Layout.preferredWidth: Theme.toPx(page.isWide ? 240 : 52)
                    Layout.preferredHeight: Layout.preferredWidth
                    chapterNumber: page.chapter.number
                    statusCodes: page.chapter.statusCodes
                }

                Label {
                    Layout.fillWidth: true
                    text: page.chapter.description
                    font.pixelSize: page.isWide ? Theme.fontSizeLarge : Theme.fontSizeBody
                    horizontalAlignment: page.isWide ? Text.AlignHCenter : Text.AlignLeft
                }

                TextButton {
                    id: playButton

                    objectName: "chapterPlay"
                    Layout.columnSpan: page.isWide || page.isShort ? 1 : 2
                    Layout.fillWidth: page.isWide || !page.isShort
                    filled: true
                    iconName: page.isComplete ? "plus" : page.chapter.lessonDue ? "lessons" : "play"
                    text: {
                        if (page.isComplete)
                            return page.extraPuzzleTitle;
                        if (page.chapter.lessonDue)
                            return qsTr("Start the chapter");
                        return qsTr("Puzzle %1").arg(page.chapter.nextPuzzleNumber);
                    }
                    onClicked: {
                        if (page.isComplete)
                            page.puzzleMode.startExtraPuzzle(page.chapter.number);
                        else
                            page.lessonMode.startChapter(page.chapter.number);
                    }
                }
            }

            SectionHeading {
                visible: lessonRepeater.count > 0
                text: qsTr("Lessons")
            }

            GridLayout {
                visible: lessonRepeater.count > 0
                columns: page.isShort && !page.isWide ? 2 : 1
                columnSpacing: Theme.spacingMedium
                rowSpacing: Theme.spacingMedium
                uniformCellWidths: true

                Repeater {
                    id: lessonRepeater

                    model: page.chapter.lessons.length

                    TextButton {
                        required property int index
                        readonly property var lesson: page.chapter.lessons[index]

                        objectName: `lesson-${lesson.index}`
                        Layout.fillWidth: true
                        Layout.preferredWidth: 1
                        iconName: lesson.solved ? "check" : "lessons"
                        text: lesson.title
                        Accessible.description: lesson.solved ? qsTr("Solved") : ""
                        onClicked: page.lessonMode.startLesson(lesson.index)
                    }
                }
            }

            SectionHeading {
                visible: !page.isWide
                text: qsTr("Puzzles")
            }
        }

        ColumnLayout {
            Layout.alignment: Qt.AlignTop
            spacing: page.spacing

            GridLayout {
                id: grid

                readonly property real cardHeight: {
                    const fitHeight = (page.viewportHeight - Theme.touchSize) / 4 - page.spacing;
                    const minHeight = Theme.toPx(page.columnWidth < Theme.toPx(500) ? 104 : 124);
                    const maxHeight = page.isWide ? Theme.toPx(230) : minHeight;
                    return Math.floor(Math.max(minHeight, Math.min(fitHeight, maxHeight)));
                }

                columns: 4
                columnSpacing: page.spacing
                rowSpacing: page.spacing
                uniformCellWidths: true

                Repeater {
                    model: page.chapter.puzzles.length

                    PuzzleCard {
                        required property int index
                        readonly property bool isNext: number === page.chapter.nextPuzzleNumber

                        Layout.fillWidth: true
                        Layout.preferredWidth: 1
                        Layout.preferredHeight: grid.cardHeight
                        puzzle: page.chapter.puzzles[index]
                        number: index + 1
                        canRenderPreview: index < page.renderedCount
                        hue: Artwork.getChapterColour(page.chapter.number)
                        selected: isNext && !page.chapter.lessonDue
                        onClicked: page.puzzleMode.startPuzzle(page.chapter.number, number)
                    }
                }
            }

            TextButton {
                objectName: "morePuzzles"
                Layout.fillWidth: true
                visible: !page.isComplete
                iconName: "plus"
                text: page.extraPuzzleTitle
                onClicked: page.puzzleMode.startExtraPuzzle(page.chapter.number)
            }
        }
    }
}
