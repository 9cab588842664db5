import QtQuick
import "../Theme"

// One cell: a tile image and a highlight image. Kept minimal, as a board has hundreds of cells.
Image {
    id: cell

    required property int tile
    required property real wave
    required property real highlight
    required property CellLayer cellLayer
    // The flood animation's progress at this cell: negative before it starts, 1 once it has ended.
    readonly property real floodProgress: {
        if (cell.wave <= 0)
            return 1;
        const elapsed = cell.cellLayer.floodFront - cell.wave;
        return Math.max(-1, Math.min(1, elapsed / Theme.floodFadeLength));
    }

    width: cell.cellLayer.pitch
    height: cell.cellLayer.pitch
    source: {
        const tile = cell.floodProgress < 0 ? cell.cellLayer.closedTile : cell.tile;
        return cell.cellLayer.tileUrlPrefix + tile;
    }
    sourceSize: cell.cellLayer.resolution
    smooth: cell.cellLayer.smooth

    Image {
        readonly property bool isFlooding: cell.floodProgress >= 0 && cell.floodProgress < 1

        width: cell.width
        height: cell.height
        source: {
            if (isFlooding)
                return cell.cellLayer.highlightUrlPrefix + cell.cellLayer.floodHighlight;
            return cell.highlight ? cell.cellLayer.highlightUrlPrefix + cell.highlight : "";
        }
        sourceSize: cell.cellLayer.resolution
        opacity: isFlooding ? 1 - cell.floodProgress : 1
    }
}
