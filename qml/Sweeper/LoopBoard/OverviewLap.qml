pragma ComponentBehavior: Bound
import QtQuick
import Sweeper.Models
import "../Theme"

// One lap of the minimap: the board's image, its seams and the unfinished regions.
Item {
    id: lap

    required property OverviewModel overview
    required property BoardModel board
    required property bool mirrored
    readonly property real columnWidth: lap.width / lap.board.cols
    readonly property real rowHeight: lap.height / lap.board.rows

    transform: Scale {
        origin.y: lap.height / 2
        yScale: lap.mirrored ? -1 : 1
    }

    Connections {
        target: lap.overview

        function onChanged(): void {
            overviewImage.setOverview(lap.overview);
        }
    }

    // Each marker surrounds its region and lies under the closed cells, so it covers none.
    Repeater {
        model: lap.overview.unfinishedRegions

        Rectangle {
            id: marker

            required property rect modelData
            readonly property rect region: marker.modelData
            readonly property real centreColumn: marker.region.x + marker.region.width / 2
            readonly property real centreRow: marker.region.y + marker.region.height / 2

            objectName: "overviewRegionMarker"
            x: Math.round(marker.centreColumn * lap.columnWidth - marker.width / 2)
            y: Math.round(marker.centreRow * lap.rowHeight - marker.height / 2)
            width: marker.computeOuterLength(marker.region.width * lap.columnWidth)
            height: marker.computeOuterLength(marker.region.height * lap.rowHeight)
            radius: Theme.toPx(2)
            color: "transparent"
            border.color: Theme.accent
            border.width: Theme.toPx(2)

            function computeOuterLength(regionLength: real): real {
                return Math.ceil(Math.max(Theme.toPx(9), regionLength)) + 2 * marker.border.width;
            }
        }
    }

    OverviewCanvas {
        id: overviewImage

        anchors.fill: parent
        smooth: false
        Component.onCompleted: overviewImage.setOverview(lap.overview)
    }

    Rectangle {
        width: Theme.toPx(2)
        height: lap.height
        color: Theme.seamLine
    }

    Rectangle {
        width: lap.width
        height: Theme.hairline
        visible: lap.board.wrapsRows
        color: Theme.seamLine
    }
}
