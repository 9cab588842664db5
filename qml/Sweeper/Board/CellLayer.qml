import QtQuick
import Sweeper.Models
import "../Controls"
import "../Theme"

// Lays out cells at a fixed pitch and scales the whole layer, so zooming repositions no delegate.
Item {
    id: cellLayer

    required property BoardModel board
    required property real cellSize
    readonly property real pitch: 64
    readonly property string tileUrlPrefix: {
        return Theme.getArtworkUrl(cellLayer.board.wrapsColumns ? "loop-tile" : "tile", "");
    }
    readonly property int closedTile: 9
    readonly property string highlightUrlPrefix: Theme.getArtworkUrl("highlight", "")
    readonly property int floodHighlight: 1
    readonly property real floodFront: floodAnimation.floodFront
    property size resolution: Qt.size(8, 8)

    objectName: "cellLayer"
    scale: cellLayer.cellSize / cellLayer.pitch
    transformOrigin: Item.TopLeft
    // Filtering is unnecessary when image pixels map 1:1 to screen pixels.
    smooth: cellLayer.cellSize !== cellLayer.resolution.width || !cellLayer.isPixelAligned()
    // During a zoom, re-render the images only beyond 1.5x magnification and when the zoom ends.
    onCellSizeChanged: {
        if (!debounceTimer.running || cellLayer.cellSize > 1.5 * cellLayer.resolution.width)
            resolutionUpdate.schedule();
        debounceTimer.restart();
    }
    Component.onCompleted: cellLayer.updateResolution()

    function isPixelAligned(): bool {
        for (let item = cellLayer; item; item = item.parent) {
            if (!Number.isInteger(item.x) || !Number.isInteger(item.y))
                return false;
        }
        return Number.isInteger(cellLayer.Window.window?.devicePixelRatio);
    }

    function updateResolution(): void {
        const sizePx = Math.max(8, Math.round(cellLayer.cellSize));
        cellLayer.resolution = Qt.size(sizePx, sizePx);
    }

    Timer {
        id: debounceTimer

        interval: 90
        onTriggered: cellLayer.updateResolution()
    }

    FloodAnimation {
        id: floodAnimation

        board: cellLayer.board
    }

    DeferredCall {
        id: resolutionUpdate

        onTriggered: cellLayer.updateResolution()
    }
}
