pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sweeper.Models
import "../Controls"
import "../Theme"

// The Learn page: the next puzzle, drills, the position editor and the chapter grid.
AppPage {
    id: page

    readonly property DrillMode drillMode: App.drillMode
    readonly property CourseModel course: App.course
    readonly property LessonMode lessonMode: App.lessonMode
    readonly property PuzzleMode puzzleMode: App.puzzleMode
    readonly property var chapters: page.course.chapters
    readonly property var nextPuzzle: page.course.nextPuzzle
    readonly property bool isWide: page.columnWidth >= Theme.toPx(860)
    readonly property real spacing: Theme.compact ? Theme.spacingMedium : Theme.toPx(12)

    objectName: "learnPage"
    title: qsTr("Learn")
    maxContentWidth: Theme.toPx(1320)
    Component.onCompleted: {
        if (page.navigation.getScrollPosition("learn") === 0)
            nextPuzzleCard.focusPrimaryButton();
    }

    function sumOverChapters(getCount: var): int {
        return page.chapters.reduce((sum, chapter) => sum + getCount(chapter), 0);
    }

    GridLayout {
        id: cardGrid

        width: page.columnWidth
        columns: page.isWide || page.isShort ? 2 : 1
        columnSpacing: page.spacing
        rowSpacing: page.spacing

        NextPuzzleCard {
            id: nextPuzzleCard

            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.rowSpan: page.isWide ? 2 : 1
            Layout.columnSpan: page.isWide ? 1 : cardGrid.columns
            Layout.preferredWidth: page.isWide ? chapterGrid.computeSpanWidth(4) : cardGrid.width
            puzzle: page.nextPuzzle
            isGenerating: page.puzzleMode.generating
            onPlayRequested: page.course.playNextPuzzle()
            onLessonsRequested: page.lessonMode.startChapter(page.nextPuzzle.chapter)
        }

        PracticeCard {
            id: drillsCard

            objectName: "drillsButton"
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: page.isWide ? chapterGrid.computeSpanWidth(2) : 1
            iconName: "close-up"
            text: qsTr("Today’s drills")
            dueCount: page.drillMode.dueCount
            detail: {
                if (page.drillMode.preparing)
                    return qsTr("One moment…");
                return dueCount ? qsTr("A few minutes of short tasks") : qsTr("Done for today");
            }
            onClicked: page.drillMode.startDailyRound()
        }

        PracticeCard {
            objectName: "positionButton"
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: drillsCard.Layout.preferredWidth
            iconName: "odds"
            text: qsTr("Analyse a position")
            detail: qsTr("The odds and a hint for any board")
            onClicked: page.navigation.openPage("position")
        }
    }

    RowLayout {
        id: heading

        width: page.columnWidth

        SectionHeading {
            Layout.fillWidth: true
            Layout.alignment: Qt.AlignBaseline
            text: qsTr("Chapters")
        }

        Label {
            objectName: "courseProgress"
            Layout.alignment: Qt.AlignBaseline
            text: {
                const solvedCount = page.sumOverChapters(chapter => chapter.solvedCount);
                const puzzleCount = page.sumOverChapters(chapter => chapter.statusCodes.length);
                const perfectCount = page.sumOverChapters(chapter => chapter.perfectCount);
                const text = qsTr("%n of %1 solved, %2", "", solvedCount);
                return text.arg(puzzleCount).arg(qsTr("%n perfect", "", perfectCount));
            }
            color: Theme.muted
            font.pixelSize: Theme.fontSizeSmall
        }
    }

    GridLayout {
        id: chapterGrid

        // Shrinks so that both rows fit the viewport, if possible.
        readonly property real cardHeight: {
            const heightAbove = cardGrid.height + heading.height + 2 * Theme.spacingMedium;
            const fitHeight = (page.viewportHeight - heightAbove - page.spacing) / 2;
            const maxBoardSize = Theme.toPx(page.isWide ? 220 : 130);
            const boardSize = Math.min(chapterGrid.computeSpanWidth(1), maxBoardSize);
            const maxHeight = boardSize + Theme.toPx(56);
            const clampedHeight = Math.min(maxHeight, Math.max(Theme.toPx(180), fitHeight));
            return Math.floor(page.isWide ? clampedHeight : maxHeight);
        }

        width: page.columnWidth
        columns: page.isWide ? 6 : page.columnWidth >= Theme.toPx(500) ? 4 : 2
        columnSpacing: page.spacing
        rowSpacing: page.spacing
        uniformCellWidths: true

        function computeSpanWidth(columnSpan: int): real {
            const totalWidth = page.columnWidth + page.spacing;
            return columnSpan * totalWidth / chapterGrid.columns - page.spacing;
        }

        Repeater {
            model: page.chapters.length

            ChapterCard {
                required property int index

                // The last card fills the remainder of its row.
                Layout.columnSpan: {
                    const remainingColumns = chapterGrid.columns - index % chapterGrid.columns;
                    return index === page.chapters.length - 1 ? remainingColumns : 1;
                }
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                Layout.preferredHeight: chapterGrid.cardHeight
                chapter: page.chapters[index]
                onClicked: page.course.openChapter(chapter.number)
            }
        }
    }
}
