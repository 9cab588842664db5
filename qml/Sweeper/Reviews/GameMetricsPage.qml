pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sweeper.Models
import "../Controls"
import "../Statistics"
import "../Theme"

// The metrics and time breakdown of the reviewed game.
AppPage {
    id: page

    readonly property HistoryModel history: App.history
    readonly property LanguageModel languages: App.languages
    readonly property ReplayMode replay: App.replay
    readonly property ReviewModel review: page.replay.review
    readonly property var metrics: page.review.metrics
    readonly property bool isNarrow: page.width < Theme.toPx(620)

    objectName: "figuresPage"
    title: qsTr("Figures")
    maxContentWidth: Theme.toPx(1080)

    function formatNumber(value: var, decimalCount: int): string {
        const locale = page.languages.regionalLocale;
        return value ? Number(value).toLocaleString(locale, "f", decimalCount) : "";
    }

    function formatInteger(value: var): string {
        return page.formatNumber(value, 0);
    }

    GridLayout {
        width: page.columnWidth
        columns: page.isNarrow ? 1 : 2
        columnSpacing: Theme.spacingMedium
        rowSpacing: Theme.spacingMedium
        uniformCellWidths: true

        Card {
            title: page.review.headline
            description: page.review.difficultyText

            BoardImage {
                Layout.fillWidth: true
                Layout.fillHeight: true
                implicitHeight: Theme.toPx(Theme.compact ? 120 : 260)
                imageId: page.review.imageId
            }
        }

        Panel {
            Layout.fillWidth: true
            Layout.fillHeight: true
            implicitHeight: metricGrid.implicitHeight + 2 * Theme.spacingLarge

            GridLayout {
                id: metricGrid

                anchors.fill: parent
                anchors.margins: Theme.spacingLarge
                columns: 2
                columnSpacing: Theme.spacingMedium
                rowSpacing: Theme.spacingMedium
                uniformCellWidths: true

                MetricCell {
                    title: qsTr("Time")
                    value: page.metrics.time ?? ""
                    description: {
                        const time = page.metrics.estimatedTime;
                        return time ? qsTr("At this pace, a win takes %1").arg(time) : "";
                    }
                }

                MetricCell {
                    title: qsTr("3BV/s")
                    value: {
                        const speed = page.metrics.speed;
                        return page.formatNumber(speed, 2);
                    }
                    description: qsTr("3BV solved each second")
                }

                MetricCell {
                    title: page.metrics.clicks ? qsTr("Efficiency") : qsTr("Throughput")
                    value: {
                        const ratio = page.metrics.efficiency || page.metrics.throughput;
                        return ratio ? qsTr("%1%").arg(Math.round(100 * ratio)) : "";
                    }
                    description: {
                        if (page.metrics.clicks)
                            return qsTr("3BV solved per click");
                        return qsTr("3BV solved per move");
                    }
                }

                MetricCell {
                    title: "3BV"
                    value: {
                        const totalText = page.formatInteger(page.metrics.bbbv);
                        const isIncomplete = page.metrics.solvedBbbv < page.metrics.bbbv;
                        const solvedText = page.formatInteger(page.metrics.solvedBbbv) || "0";
                        return isIncomplete ? `${solvedText}/${totalText}` : totalText;
                    }
                    description: qsTr("Fewest clicks without flags")
                }

                MetricCell {
                    objectName: "ziniFigure"
                    title: "ZiNi"
                    value: page.formatInteger(page.metrics.zini)
                    description: qsTr("Fewest with flags, estimated")
                }

                MetricCell {
                    title: qsTr("Clicks")
                    value: page.formatInteger(page.metrics.clicks)
                    description: qsTr("Wasted ones too")
                }

                SecondaryLabel {
                    objectName: "figuresPlaces"
                    Layout.columnSpan: 2
                    text: page.history.getMetricRanksText(page.replay.gameId)
                }
            }
        }

        GuessesCard {
            Layout.columnSpan: page.isNarrow ? 1 : 2
            review: page.review
            columnCount: page.isNarrow ? 1 : page.width < Theme.toPx(960) ? 2 : 3
        }

        Card {
            Layout.columnSpan: page.isNarrow ? 1 : 2
            visible: page.review.timeBreakdown.length > 0
            title: qsTr("Where the time went")

            Repeater {
                model: page.review.timeBreakdown

                GridLayout {
                    id: row

                    required property var modelData

                    objectName: `breakdown-${row.modelData.kind}`
                    columns: 2
                    rowSpacing: Theme.spacingSmall

                    Label {
                        text: row.modelData.title
                        font.bold: true
                    }

                    SecondaryLabel {
                        text: {
                            const entry = row.modelData;
                            const movesText = qsTr("%n move(s)", "", entry.moveCount);
                            const parts = [movesText];
                            if (entry.medianText)
                                parts.push(qsTr("typically %1").arg(entry.medianText));
                            return [...parts, entry.totalText].filter(Boolean).join(" · ");
                        }
                        horizontalAlignment: Text.AlignRight
                    }

                    Item {
                        id: track

                        Layout.columnSpan: 2
                        Layout.fillWidth: true
                        implicitHeight: Theme.spacingMedium

                        TechniqueBar {
                            width: Math.max(track.height, row.modelData.fraction * track.width)
                            height: track.height
                            kind: row.modelData.kind
                        }
                    }
                }
            }

            Flow {
                Layout.fillWidth: true
                spacing: Theme.spacingLarge

                Repeater {
                    model: page.review.markCounts

                    Row {
                        id: markCountRow

                        required property var modelData

                        spacing: Theme.spacingSmall

                        ReviewIcon {
                            width: Theme.iconSize
                            kind: markCountRow.modelData.kind
                        }

                        Label {
                            text: {
                                const mark = markCountRow.modelData;
                                return `${mark.title} × ${mark.count}`;
                            }
                        }
                    }
                }
            }
        }
    }

    component MetricCell: MetricDisplay {
        Layout.fillWidth: true
        Layout.preferredWidth: Theme.touchSize
    }
}
