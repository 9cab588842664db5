pragma ComponentBehavior: Bound
import QtQuick
import Sweeper.Models
import "../Controls"
import "../Theme"

// The legend for the timeline's bars, and for its markers if `showsMarks` is true.
Row {
    id: legend

    required property ReviewModel review
    property bool showsMarks

    spacing: Theme.toPx(10)

    Repeater {
        model: legend.review.timeBreakdown.concat(legend.showsMarks ? legend.review.markCounts : [])

        Row {
            id: entry

            required property var modelData
            readonly property bool isMark: entry.modelData.count !== undefined

            spacing: Theme.toPx(4)

            TechniqueBar {
                y: titleLabel.height - Theme.toPx(2) - height
                width: Theme.toPx(8)
                visible: !entry.isMark
                scale: 0.7
                transformOrigin: Item.Bottom
                kind: entry.modelData.kind
            }

            ReviewIcon {
                width: Theme.toPx(13)
                visible: entry.isMark
                kind: entry.modelData.kind
            }

            Label {
                id: titleLabel

                height: Theme.toPx(14)
                verticalAlignment: Text.AlignVCenter
                text: entry.modelData.title
                color: Theme.muted
                font.pixelSize: Theme.toPx(11)
            }
        }
    }
}
