pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sweeper.Models
import "../Controls"
import "../Theme"

// The Progress page: the report, trends, best times and game list for the current filter.
AppPage {
    id: page

    readonly property HistoryModel history: App.history
    readonly property ReportModel report: App.report
    readonly property BestTimesModel bestTimes: App.bestTimes
    readonly property DrillMode drillMode: App.drillMode
    readonly property GameStarter starter: App.starter
    readonly property StatisticsModel statistics: page.history.statistics
    readonly property var patterns: page.report.patterns
    readonly property var bestTimeRows: page.bestTimes.rows
    readonly property bool isWide: page.columnWidth >= Theme.toPx(900)
    readonly property color tint: Theme.getGameTint(page.statistics.game)

    objectName: "progressPage"
    title: qsTr("Progress")
    maxContentWidth: Theme.toPx(1400)
    Component.onCompleted: page.history.setPageVisible(true)
    Component.onDestruction: page.history?.setPageVisible(false)

    headerTools: FilterButton {
        id: filterButton

        objectName: "filter"
        width: Math.min(Theme.toPx(320), page.columnWidth - Theme.toPx(200))
        visible: !page.statistics.empty
        text: page.statistics.title
        tint: page.tint
        onClicked: {
            filterButton.selected = !filterButton.selected;
            page.scrollTo(0);
        }

        BackHandler {
            navigation: page.navigation
            popupName: "filter"
            visible: filterButton.selected
            onTriggered: {
                filterButton.selected = false;
                filterButton.forceActiveFocus();
            }
        }
    }

    EmptyState {
        objectName: "noGames"
        x: (page.columnWidth - width) / 2
        width: Math.min(page.columnWidth, Theme.toPx(440))
        visible: page.statistics.empty && !page.statistics.loading
        onNewGameRequested: page.starter.startNewGame()
    }

    GridLayout {
        width: page.columnWidth
        visible: !page.statistics.empty
        columns: page.isWide ? 2 : 1
        columnSpacing: Theme.spacingLarge
        rowSpacing: Theme.spacingLarge

        Card {
            Layout.columnSpan: page.isWide ? 2 : 1
            visible: filterButton.selected
            title: qsTr("Which games?")
            description: qsTr("Known boards are daily, shared or seeded ones. Games with help "
                              + "count only when you choose them.")

            Repeater {
                model: filterButton.selected ? ["board", "kind"] : []

                FilterOptions {
                    required property string modelData

                    Layout.topMargin: Theme.spacingMedium
                    options: page.statistics.options[modelData]
                    onOptionSelected: key => page.statistics.selectFilterOption(key)
                }
            }
        }

        HeadlinePanel {
            Layout.columnSpan: page.isWide ? 2 : 1
            report: page.report
            tint: page.tint
        }

        TrendCard {
            Layout.preferredWidth: 62
            statistics: page.statistics
            tint: page.tint
        }

        LossCard {
            Layout.preferredWidth: 38
            report: page.report
        }

        Card {
            Layout.columnSpan: page.isWide ? 2 : 1
            title: qsTr("What slows me down?")
            description: page.report.patternDescription

            GridLayout {
                readonly property int maxColumnCount: {
                    return Math.max(1, page.columnWidth / Theme.toPx(300));
                }
                readonly property int patternCount: Math.max(1, page.patterns.length)

                // Use the fewest columns that give the minimum row count, to balance the last row.
                columns: Math.ceil(patternCount / Math.ceil(patternCount / maxColumnCount))
                columnSpacing: Theme.spacingMedium
                rowSpacing: Theme.spacingMedium

                Repeater {
                    model: page.patterns.length

                    PatternCard {
                        required property int index

                        report: page.report
                        drillMode: page.drillMode
                        pattern: page.patterns[index] ?? {}
                    }
                }
            }
        }

        WinsCard {
            Layout.preferredWidth: 62
            visible: page.statistics.isSingleLevel
            statistics: page.statistics
            tint: page.tint
        }

        Card {
            id: bestTimesCard

            Layout.preferredWidth: 38
            Layout.columnSpan: page.isWide && !page.statistics.isSingleLevel ? 2 : 1
            title: qsTr("Best times")
            description: {
                if (!page.bestTimes.ranked)
                    return qsTr("Custom, daily and shared boards, and games with help, "
                                + "set no best time.");
                const emptyText = qsTr("No wins here yet. Your ten fastest will be listed.");
                return page.bestTimeRows.length ? "" : emptyText;
            }

            GridLayout {
                flow: GridLayout.TopToBottom
                rows: {
                    const columnCount = bestTimesCard.width < Theme.toPx(760) ? 1 : 2;
                    return Math.ceil(page.bestTimeRows.length / columnCount);
                }
                rowSpacing: Theme.spacingMedium / 2
                columnSpacing: Theme.spacingLarge
                uniformCellWidths: true

                Repeater {
                    model: page.bestTimeRows.length

                    BestTimeRow {
                        required property int index

                        objectName: `best-${index + 1}`
                        entry: page.bestTimeRows[index] ?? {}
                        tint: page.tint
                        onClicked: page.history.games.replayGame(entry.gameId)
                    }
                }
            }

            Item {
                Layout.fillHeight: true
            }
        }

        GamesCard {
            Layout.columnSpan: page.isWide ? 2 : 1
            games: page.history.games
            maxHeight: Math.min(page.viewportHeight, Theme.toPx(640))
        }
    }
}
