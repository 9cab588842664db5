import QtQuick
import Sweeper.Models
import "../Board"
import "../Theme"

// The base type of StripView and RibbonView. LoopPlayArea uses only this interface, so it has no
// dependency on Qt Quick 3D.
BoardView {
    id: view

    required property LoopCamera camera
    property bool zoomedIn: false
    // Whether the fitted cells are small enough for the Closer button to be useful.
    property bool hasSmallCells: false
    // The number of legible columns and rows on each side of the front position.
    property real visibleColumnRadius: 0
    property real visibleRowRadius: 0
    // A glow over one column: x is the column, and y the intensity from 0 to 1.
    property vector2d columnGlow
    // (unrolledColumn, unrolledRow) => whether that cell is visible and large enough to read.
    required property var isCellLegible

    signal closeUpRequested(point unrolledPosition)
    // The view must bring `unrolledColumn` to the front and `unrolledRow` into view. If
    // `isCloseUp`, it must also centre the row and enlarge the cells to a touch target's size.
    signal positionRequested(real unrolledColumn, real unrolledRow, bool isCloseUp)
    // As a close-up `positionRequested`, but the cells must be clearly larger than when fitted.
    signal enlargeRequested(real unrolledColumn, real unrolledRow)
    signal fitRequested
    signal zoomRequested(real factor)
    // The view must emit `closeUpRequested` if the mouse pointer is over a cell.
    signal hoverCloseUpRequested

    function findCellCentre(cell: int): point {
        return view.camera.findCellPosition(cell);
    }

    function scrollByNotches(notches: real, cellSize: real): void {
        const columnsPerNotch = Math.max(1, Theme.toPx(120) / cellSize);
        view.camera.slideTo(view.camera.getTargetPosition().x + notches * columnsPerNotch);
    }
}
