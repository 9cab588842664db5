pragma ComponentBehavior: Bound
import QtQuick
import "../Theme"

// A bar chart that highlights the bar at `currentIndex`.
Plot {
    id: plot

    readonly property real pitch: Math.round(plot.plotArea.width / plot.points.length)

    Repeater {
        model: plot.points

        Rectangle {
            id: bar

            required property var modelData
            required property int index
            readonly property bool isCurrent: bar.index === plot.currentIndex

            x: Math.round(bar.modelData.x * plot.plotArea.width - bar.width / 2)
            y: plot.plotArea.height - bar.height
            width: Math.min(Theme.toPx(56), plot.pitch - Theme.toPx(3))
            height: {
                const minHeight = bar.modelData.y || bar.isCurrent ? Theme.toPx(3) : 0;
                return Math.max(minHeight, Math.round(bar.modelData.y * plot.plotArea.height));
            }
            topLeftRadius: Theme.toPx(3)
            topRightRadius: Theme.toPx(3)
            border.color: bar.isCurrent ? Theme.text : plot.tint
            border.width: Theme.hairline
            color: Qt.tint(Theme.window, Theme.withAlpha(plot.tint, bar.isCurrent ? 1 : 0.3))
        }
    }
}
