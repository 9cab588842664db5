import QtQuick
import Sweeper.Models
import "../Theme"

// Paints the visible cells as one image, for boards too large for one item per cell.
CellCanvas {
    id: canvas

    required property BoardModel board
    required property rect firstCellRect
    property bool transposed: false
    readonly property var renderParameters: {
        return [canvas.firstCellRect, canvas.transposed, Theme.name, floodAnimation.floodFront];
    }

    objectName: "largeBoard"
    onRenderParametersChanged: {
        const floodFront = floodAnimation.floodFront;
        canvas.setViewport(canvas.firstCellRect, canvas.transposed, Theme.name, floodFront);
    }
    Component.onCompleted: {
        canvas.setBoard(canvas.board);
        canvas.renderParametersChanged();
    }

    FloodAnimation {
        id: floodAnimation

        board: canvas.board
    }
}
