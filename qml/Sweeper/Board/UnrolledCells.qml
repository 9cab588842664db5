pragma ComponentBehavior: Bound
import QtQuick
import Sweeper.Models
import "../Theme"

// Draws a column range of the unrolled board, with seam lines. The item's origin is column 0.
CellLayer {
    id: cells

    required property int firstColumn
    required property int columnCount

    onFirstColumnChanged: ribbonModel.setVisibleColumns(cells.firstColumn, cells.columnCount)
    onColumnCountChanged: ribbonModel.setVisibleColumns(cells.firstColumn, cells.columnCount)
    Component.onCompleted: ribbonModel.setVisibleColumns(cells.firstColumn, cells.columnCount)

    RibbonModel {
        id: ribbonModel

        board: cells.board
    }

    Repeater {
        model: cells.board.usesCellItems ? ribbonModel : null

        Cell {
            required property int unrolledRow
            required property int unrolledColumn

            cellLayer: cells
            x: unrolledColumn * cells.pitch
            y: unrolledRow * cells.pitch
        }
    }

    Repeater {
        model: cells.board.wrapsColumns ? Math.ceil(cells.columnCount / cells.board.cols) : 0

        Rectangle {
            id: seam

            required property int index
            readonly property int lapIndex: {
                return Math.floor(cells.firstColumn / cells.board.cols) + 1 + seam.index;
            }
            readonly property int unrolledColumn: seam.lapIndex * cells.board.cols

            x: seam.unrolledColumn * cells.pitch - seam.width / 2
            y: -seam.width * 2
            width: Math.max(4, 2 / cells.scale)
            height: cells.board.rows * cells.pitch + seam.width * 4
            visible: seam.unrolledColumn < cells.firstColumn + cells.columnCount
            color: Theme.seamLine
        }
    }
}
