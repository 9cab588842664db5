pragma ComponentBehavior: Bound
import QtQuick
import "../Controls"
import "../Theme"

// A heading and a grid of guide topics, all of the same size.
Column {
    id: root

    required property var section
    required property color tint
    // The page's y coordinate down to which illustrations are loaded.
    required property real loadLimitY

    spacing: Theme.spacingMedium

    SectionHeading {
        text: root.section.title
    }

    Grid {
        id: grid

        readonly property real topicWidth: {
            return Math.floor((root.width + grid.spacing) / grid.columns - grid.spacing);
        }
        readonly property real topicHeight: {
            return Math.max(...grid.children.map(child => child.implicitHeight));
        }

        columns: Math.max(1, Math.min(3, Math.floor(root.width / Theme.toPx(290))))
        spacing: Theme.toPx(Theme.compact ? 8 : 12)

        Repeater {
            model: root.section.topics

            GuideTopic {
                required property var modelData

                width: grid.topicWidth
                height: grid.topicHeight
                topic: modelData
                tint: root.tint
                isNearViewport: root.y + grid.y + y < root.loadLimitY
            }
        }
    }
}
