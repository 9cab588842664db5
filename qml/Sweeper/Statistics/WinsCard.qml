import QtQuick
import QtQuick.Layouts
import Sweeper.Models
import "../Controls"
import "../Theme"

// The median and best metrics of the wins, and a histogram of their times.
Card {
    id: card

    required property StatisticsModel statistics
    required property color tint
    readonly property var metrics: card.statistics.metrics

    title: qsTr("A typical win")
    description: qsTr("The bars show how many wins took how long.")

    GridLayout {
        columns: card.width < Theme.toPx(560) ? 2 : 4
        rowSpacing: Theme.spacingLarge

        MetricDisplay {
            title: qsTr("Time")
            value: card.metrics.medianTime
            description: qsTr("Best: %1").arg(card.metrics.bestTime)
            tint: card.tint
        }

        MetricDisplay {
            title: qsTr("3BV")
            value: card.metrics.bbbv
            description: qsTr("Clicks needed")
        }

        MetricDisplay {
            title: qsTr("3BV/s")
            value: card.metrics.speed
            description: qsTr("Best: %1").arg(card.metrics.bestSpeed)
        }

        MetricDisplay {
            title: qsTr("Efficiency")
            value: card.metrics.efficiency
            description: qsTr("Best: %1").arg(card.metrics.bestEfficiency)
        }
    }

    BarPlot {
        Layout.fillWidth: true
        Layout.fillHeight: true
        title: qsTr("Spread of times")
        placeholderText: qsTr("Win a game to start this plot.")
        tint: card.tint
        series: card.statistics.timeHistogram
    }

    SecondaryLabel {
        visible: card.metrics.throughput !== ""
        text: qsTr("Some wins have no count of wasted clicks. Without those, their efficiency "
                   + "is %1.").arg(card.metrics.throughput)
    }
}
