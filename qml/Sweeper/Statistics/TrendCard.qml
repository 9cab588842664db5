import QtQuick
import QtQuick.Layouts
import Sweeper.Models
import "../Controls"
import "../Theme"

// The win rate, the win streak and a plot of the selected metric over time.
Card {
    id: card

    required property StatisticsModel statistics
    required property color tint
    readonly property var metrics: card.statistics.metrics
    readonly property bool isNarrow: card.width < Theme.toPx(560)
    readonly property var textsByMetric: {
        const clearedDescription = qsTr("How much of the board you cleared, in wins and losses.");
        const speedDescription = qsTr("3BV a second, in wins and losses. "
                                      + "3BV is the fewest clicks that clear a board.");
        const efficiencyDescription = qsTr("The clicks that were needed, "
                                           + "as a share of those that you made.");
        return {
            wins: [qsTr("Win rate"), qsTr("The share of your games that you won.")],
            cleared: [qsTr("Cleared"), clearedDescription],
            speed: [qsTr("Speed"), speedDescription],
            efficiency: [qsTr("Efficiency"), efficiencyDescription],
            time: [qsTr("Time"), qsTr("The typical time of your wins.")]
        };
    }

    title: qsTr("Am I improving?")
    description: card.statistics.trendText

    GridLayout {
        columns: card.isNarrow ? 1 : 2
        rowSpacing: Theme.spacingLarge
        columnSpacing: Theme.spacingLarge

        GridLayout {
            Layout.fillWidth: card.isNarrow
            columns: card.isNarrow ? 2 : 1
            rowSpacing: Theme.spacingLarge
            columnSpacing: Theme.spacingLarge

            WinRateGauge {
                objectName: "winRate"
                tint: card.tint
                fraction: card.statistics.winRate
                value: card.metrics.winRate
                description: card.metrics.winCountText
            }

            MetricDisplay {
                Layout.alignment: Qt.AlignVCenter
                centred: true
                title: qsTr("Wins in a row")
                value: card.metrics.streak
                description: qsTr("Longest: %1").arg(card.metrics.bestStreak)
                tint: card.metrics.streak === "0" ? Theme.text : Theme.success
            }
        }

        LinePlot {
            objectName: "progressPlot"
            Layout.fillWidth: true
            Layout.fillHeight: true
            title: card.textsByMetric[card.statistics.plotMetric][0]
            placeholderText: qsTr("Too few games for a trend yet.")
            tint: card.tint
            series: card.statistics.progressPlot
        }
    }

    SegmentedControl {
        objectName: "measure"
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        columns: card.isNarrow ? 3 : values.length
        borderless: true
        tint: card.tint
        accessibleName: qsTr("What the progress plot shows")
        values: {
            const names = Object.keys(card.textsByMetric);
            return names.filter(name => name !== "time" || card.statistics.isSingleLevel);
        }
        titles: values.map(metric => card.textsByMetric[metric][0])
        value: card.statistics.plotMetric
        onValueSelected: metric => card.statistics.selectPlotMetric(metric)
    }

    SecondaryLabel {
        text: card.textsByMetric[card.statistics.plotMetric][1]
    }

    RowLayout {
        visible: card.statistics.rangeText !== ""

        SecondaryLabel {
            text: card.statistics.rangeText
        }

        TextButton {
            objectName: "countAll"
            text: qsTr("Count all")
            onClicked: card.statistics.includeAllGames()
        }
    }
}
