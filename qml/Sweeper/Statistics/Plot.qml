pragma ComponentBehavior: Bound
import QtQuick
import "../Controls"
import "../Theme"

// The base of the charts: axis labels, and the value of the point selected by pointer or keyboard.
Panel {
    id: plot

    required property string title
    // Displayed if `series` has no points.
    required property string placeholderText
    // The map built by sweeper_app/models/statistics/plots.py.
    required property var series
    property color tint: Theme.accent
    default property alias content: plotAreaItem.data
    readonly property alias plotArea: plotAreaItem
    readonly property var points: plot.series.points
    property int selectedIndex: -1
    readonly property int currentIndex: {
        const hasSelection = plot.selectedIndex >= 0 && plot.selectedIndex < plot.points.length;
        return hasSelection ? plot.selectedIndex : plot.series.defaultIndex;
    }
    readonly property var currentPoint: plot.points[plot.currentIndex] ?? null
    readonly property string valueText: {
        const point = plot.currentPoint;
        return point ? `${point.value}, ${point.text}` : placeholderLabel.text;
    }

    implicitHeight: Theme.toPx(216)
    color: Theme.window
    activeFocusOnTab: true
    Accessible.role: Accessible.Chart
    Accessible.name: plot.title
    Accessible.description: plot.valueText
    onSeriesChanged: plot.selectedIndex = -1
    Keys.onLeftPressed: event => event.accepted = plot.moveSelection(-1)
    Keys.onRightPressed: event => event.accepted = plot.moveSelection(1)

    function moveSelection(offset: int): bool {
        if (!plot.points[plot.currentIndex + offset])
            return false;
        plot.selectedIndex = plot.currentIndex + offset;
        plot.Accessible.announce(plot.valueText);
        return true;
    }

    function selectNearestPoint(x: real): void {
        const normalizedX = x / plotAreaItem.width;
        const distances = Array.from(plot.points, point => Math.abs(point.x - normalizedX));
        plot.selectedIndex = distances.indexOf(Math.min(...distances));
    }

    FocusRing {
        visible: plot.activeFocus
    }

    PresentationalLabel {
        id: valueLabel

        x: Theme.spacingLarge
        y: Theme.toPx(12)
        text: plot.currentPoint?.value ?? ""
        color: plot.tint
        font.pixelSize: Theme.fontSizeLarge
        font.bold: true
    }

    PresentationalLabel {
        anchors.baseline: valueLabel.baseline
        x: valueLabel.x + valueLabel.width + Theme.spacingMedium
        width: plot.width - x - Theme.spacingMedium
        text: plot.currentPoint?.text ?? ""
        wrapMode: Text.NoWrap
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.toPx(9)
    }

    PresentationalLabel {
        id: placeholderLabel

        anchors.centerIn: parent
        visible: !plot.currentPoint
        text: plot.placeholderText
    }

    Repeater {
        model: plot.series.ticks

        Rectangle {
            id: tick

            required property string modelData
            required property int index

            x: plotAreaItem.x
            y: {
                const fraction = tick.index / Math.max(1, plot.series.ticks.length - 1);
                return Math.round(plotAreaItem.y + plotAreaItem.height * (1 - fraction));
            }
            width: plotAreaItem.width
            height: Theme.hairline
            color: Theme.withAlpha(Theme.line, tick.index ? 0.5 : 1)

            PresentationalLabel {
                anchors.right: parent.left
                anchors.rightMargin: Theme.spacingMedium
                anchors.verticalCenter: parent.verticalCenter
                text: tick.modelData
            }
        }
    }

    Item {
        id: plotAreaItem

        anchors.fill: parent
        anchors.leftMargin: Theme.toPx(60)
        anchors.rightMargin: Theme.toPx(20)
        anchors.topMargin: Theme.toPx(52)
        anchors.bottomMargin: Theme.toPx(34)

        HoverHandler {
            id: hoverHandler

            onPointChanged: {
                if (hoverHandler.hovered)
                    plot.selectNearestPoint(hoverHandler.point.position.x);
            }
        }

        TapHandler {
            onTapped: point => plot.selectNearestPoint(point.position.x)
        }
    }

    PresentationalLabel {
        anchors.left: plotAreaItem.left
        anchors.top: plotAreaItem.bottom
        anchors.topMargin: Theme.spacingMedium
        text: plot.series.firstLabel
    }

    PresentationalLabel {
        anchors.right: plotAreaItem.right
        anchors.top: plotAreaItem.bottom
        anchors.topMargin: Theme.spacingMedium
        text: plot.series.lastLabel
    }
}
