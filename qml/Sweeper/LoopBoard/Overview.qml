pragma ComponentBehavior: Bound
import QtQuick
import Sweeper.Models
import "../Controls"
import "../Theme"

// A minimap of one lap of the unrolled board, centred on the front position. Rows continue across
// the seam as in the 3D view, so the map never flips. A tap moves the camera; a drag slides it.
Item {
    id: bar

    required property OverviewModel overview
    required property LoopCamera camera
    required property BoardModel board
    required property BoardCursor cursor
    // The number of visible columns (x) and rows (y) on each side of the front position.
    required property vector2d visibleRadius
    // Temporary text that replaces the cleared percentage in the caption.
    property string statusText
    // Whether to show only a thin, non-interactive minimap.
    property bool isCollapsed
    readonly property bool isEndgame: bar.overview.endgameCellCount > 0
    readonly property real firstColumn: bar.camera.unrolledColumn - bar.board.cols / 2
    readonly property real firstRow: {
        return bar.board.wrapsRows ? bar.camera.unrolledRow - bar.board.rows / 2 : 0;
    }
    // The height that the minimap and its caption may take, unless `isCollapsed`.
    required property real maxHeight
    // The space around the minimap that `viewportFrame` takes.
    readonly property real padding: Theme.toPx(2)
    readonly property bool isCaptionBeside: !bar.isCollapsed && bar.width >= Theme.toPx(190)
    readonly property real captionWidth: Math.min(Theme.toPx(120), 0.34 * bar.width)
    readonly property real rowHeight: {
        if (bar.isCollapsed)
            return Theme.toPx(10) / bar.board.rows;
        const captionHeight = bar.isCaptionBeside ? 0 : Math.ceil(captionMetrics.height);
        const height = (bar.maxHeight - 2 * bar.padding - captionHeight) / bar.board.rows;
        // Whole pixels give every row the same height.
        return height >= 3 ? Math.floor(height) : height;
    }
    readonly property real columnWidth: {
        const width = (bar.width - (bar.isCaptionBeside ? bar.captionWidth : 0)) / bar.board.cols;
        // Limiting a cell's aspect ratio keeps the shapes on the map recognizable.
        return bar.isCollapsed ? width : Math.min(width, Math.max(2 * bar.rowHeight, 4));
    }

    objectName: "overview"
    height: bar.isCollapsed ? minimap.y + minimap.height : bar.maxHeight
    enabled: !bar.isCollapsed
    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("Overview of the loop")
    Accessible.description: caption.text

    Item {
        id: minimap

        objectName: "overviewMap"
        x: {
            const captionWidth = bar.isCaptionBeside ? bar.captionWidth : 0;
            return Math.round((bar.width - captionWidth - minimap.width) / 2);
        }
        y: bar.isCaptionBeside ? Math.round((bar.maxHeight - minimap.height) / 2) : bar.padding
        width: bar.board.cols * bar.columnWidth
        height: bar.board.rows * bar.rowHeight
        clip: true
        // Flattens the minimap while a rotation brings the twist to the front, where rows flip.
        transform: Scale {
            origin.y: minimap.height / 2
            yScale: Math.min(1, 0.05 + 3 * bar.camera.uprightFactor)
        }

        Rectangle {
            anchors.fill: parent
            color: Theme.colours.band
        }

        Repeater {
            model: bar.board.wrapsRows ? 4 : 2

            OverviewLap {
                id: lap

                required property int index
                readonly property int unrolledColumn: {
                    const firstLap = Math.floor(bar.firstColumn / bar.board.cols);
                    return (firstLap + lap.index % 2) * bar.board.cols;
                }
                readonly property int unrolledRow: {
                    const firstLap = Math.floor(bar.firstRow / bar.board.rows);
                    return (firstLap + Math.floor(lap.index / 2)) * bar.board.rows;
                }

                x: (lap.unrolledColumn - bar.firstColumn) * bar.columnWidth
                y: (lap.unrolledRow - bar.firstRow) * bar.rowHeight
                width: minimap.width
                height: minimap.height
                overview: bar.overview
                board: bar.board
                mirrored: bar.board.isMirrored(lap.unrolledColumn)
            }
        }
    }

    Rectangle {
        id: viewportFrame

        readonly property real centreRow: bar.camera.unrolledRow - bar.firstRow
        readonly property real firstRow: Math.max(0, viewportFrame.centreRow - bar.visibleRadius.y)
        readonly property real lastRow: {
            return Math.min(bar.board.rows, viewportFrame.centreRow + bar.visibleRadius.y);
        }
        readonly property real visibleRowCount: viewportFrame.lastRow - viewportFrame.firstRow

        objectName: "overviewFrame"
        x: minimap.x + (minimap.width - viewportFrame.width) / 2
        y: minimap.y + viewportFrame.firstRow * bar.rowHeight - bar.padding
        width: Math.min(2 * bar.visibleRadius.x * bar.columnWidth, minimap.width)
        height: viewportFrame.visibleRowCount * bar.rowHeight + 2 * bar.padding
        visible: {
            const areRowsClipped = viewportFrame.visibleRowCount < bar.board.rows;
            return viewportFrame.width < minimap.width || areRowsClipped;
        }
        radius: Theme.getCornerRadius(4)
        color: "transparent"
        border.color: Theme.text
        border.width: Theme.hairline
    }

    FontMetrics {
        id: captionMetrics

        font.family: caption.font.family
        font.pixelSize: caption.font.pixelSize
    }

    Label {
        id: caption

        visible: !bar.isCollapsed
        objectName: "overviewCaption"
        x: bar.isCaptionBeside ? minimap.x + minimap.width + Theme.spacingMedium : 0
        y: bar.isCaptionBeside ? 0 : minimap.y + minimap.height + bar.padding
        width: bar.isCaptionBeside ? bar.captionWidth - Theme.spacingMedium : bar.width
        height: bar.height - caption.y
        horizontalAlignment: bar.isCaptionBeside ? Text.AlignLeft : Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        wrapMode: bar.isCaptionBeside ? Text.WordWrap : Text.NoWrap
        fontSizeMode: Text.Fit
        minimumPixelSize: Theme.toPx(8)
        text: {
            if (bar.isEndgame)
                return qsTr("%n safe cell(s) left", "", bar.overview.endgameCellCount);
            return bar.statusText || qsTr("%1% cleared").arg(bar.overview.clearedPercent);
        }
        color: bar.isEndgame ? Theme.accent : bar.statusText ? Theme.seam : Theme.muted
        font.pixelSize: Theme.toPx(bar.isCaptionBeside ? 12 : 10)
        font.bold: bar.isEndgame || bar.statusText !== ""
        Accessible.ignored: true
    }

    MouseArea {
        id: dragArea

        property point pressPoint
        property real pressColumn
        property bool dragging

        x: minimap.x
        width: minimap.width
        height: bar.height
        cursorShape: Qt.PointingHandCursor
        onPressed: event => {
            // A touch at the window's bottom edge is usually a resting hand.
            const isTouch = event.source !== Qt.MouseEventNotSynthesized;
            if (isTouch && event.y > Math.max(Theme.touchSize, bar.height - Theme.toPx(8))) {
                event.accepted = false;
                return;
            }
            bar.cursor.hide();
            dragArea.pressPoint = Qt.point(event.x, event.y);
            dragArea.pressColumn = bar.camera.unrolledColumn;
            dragArea.dragging = false;
        }
        onPositionChanged: event => {
            const deltaX = event.x - dragArea.pressPoint.x;
            dragArea.dragging = dragArea.dragging || Math.abs(deltaX) > Theme.toPx(14);
            if (dragArea.dragging)
                bar.camera.slideTo(dragArea.pressColumn - deltaX / bar.columnWidth);
        }
        onReleased: {
            const unrolledColumn = bar.firstColumn + dragArea.pressPoint.x / bar.columnWidth;
            const offsetY = Math.min(Math.max(0, dragArea.pressPoint.y - minimap.y),
                                     minimap.height);
            const unrolledRow = bar.firstRow + offsetY / bar.rowHeight;
            const targetRow = bar.board.wrapsRows ? unrolledRow : bar.camera.unrolledRow;
            if (!dragArea.dragging)
                bar.camera.animateTo(unrolledColumn, targetRow);
        }
    }
}
