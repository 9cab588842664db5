pragma ComponentBehavior: Bound
import QtQuick
import Sweeper.Models
import "../Controls"
import "../Theme"

// A replay's seek slider, with a bar for the wait before each move and the review's markers.
BaseSlider {
    id: timeline

    required property ReplayMode replay
    readonly property real baselineY: timeline.height - Theme.toPx(5)

    objectName: "timeline"
    height: Theme.touchSize
    horizontalPadding: Theme.toPx(10)
    to: Math.max(1, timeline.replay.durationMs)
    stepSize: timeline.to / 50
    modelValue: timeline.replay.timeMs
    focusPolicy: Qt.TabFocus
    Accessible.name: qsTr("Timeline")
    onValueRequested: timeMs => {
        timeline.replay.pause();
        timeline.replay.seek(timeMs);
    }

    function mapTimeToX(timeMs: real): real {
        return timeline.leftPadding + timeMs / timeline.to * timeline.availableWidth;
    }

    background: Item {
        Rectangle {
            x: timeline.leftPadding
            y: timeline.baselineY + Theme.hairline
            width: timeline.availableWidth
            height: Theme.toPx(2)
            color: Theme.line

            Rectangle {
                width: timeline.visualPosition * parent.width
                height: parent.height
                color: Theme.text
            }
        }

        Repeater {
            model: timeline.replay.review.bars

            TechniqueBar {
                required property var modelData

                objectName: `bar-${modelData.kind}`
                x: Math.round(timeline.mapTimeToX(modelData.start_ms))
                y: timeline.baselineY - height
                width: Math.max(1, Math.round(timeline.mapTimeToX(modelData.end_ms)) - x - 1)
                kind: modelData.kind
            }
        }

        Repeater {
            model: {
                const review = timeline.replay.review;
                const longWaits = review.moments.filter(moment => moment.kind === "wait");
                return review.marks.concat(longWaits);
            }

            ReviewIcon {
                required property var modelData

                objectName: `mark-${modelData.kind}`
                x: timeline.mapTimeToX(modelData.timeMs) - width / 2
                y: Theme.toPx(3)
                width: Theme.toPx(15)
                kind: modelData.kind
            }
        }

        FocusRing {
            visible: timeline.visualFocus
        }
    }

    handle: Rectangle {
        x: Math.round(timeline.mapTimeToX(timeline.visualPosition * timeline.to) - width / 2)
        y: Theme.toPx(17)
        width: Theme.toPx(6)
        height: timeline.height - y
        radius: width / 2
        color: Theme.text
        border.color: Theme.panel
        border.width: Theme.hairline
    }
}
