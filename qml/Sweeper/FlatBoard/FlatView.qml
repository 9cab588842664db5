pragma ComponentBehavior: Bound
import QtQuick
import Sweeper.Models
import "../Board"
import "../Theme"

// The flat board's view, with zooming and panning.
BoardView {
    id: view

    required property CoachModel coach
    required property CommandRouter commands
    required property ReplayMode replay
    // The view's size without any panel, so that opening a panel does not change `transposed`.
    required property size fullSize
    readonly property bool transposed: {
        const rows = view.board.rows;
        const cols = view.board.cols;
        if (!view.settings.autoTranspose || !view.game.mode.rotatable || cols <= rows)
            return false;
        const transposedCellSize = camera.computeFitCellSize(rows, cols, view.fullSize);
        return transposedCellSize > camera.computeFitCellSize(cols, rows, view.fullSize);
    }
    readonly property int displayColumnCount: view.transposed ? view.board.rows : view.board.cols
    readonly property int displayRowCount: view.transposed ? view.board.cols : view.board.rows
    readonly property int preferredCellSize: view.settings.cellSize

    // The cell size before zooming to a verdict's or a hint step's cells; -1 if unset.
    property real savedCellSize: -1
    // The cell size of a hint step's close-up, or 0 if there is none, and the centre before it.
    property real closeUpCellSize: 0
    property point savedCentre

    // True if each cell is a `Cell` item, false if `LargeBoard` paints the cells.
    readonly property bool usesCellItems: view.board.usesCellItems && !view.board.wrapsColumns

    readonly property real frameWidth: camera.frameWidth
    readonly property real cellSize: camera.cellSize
    readonly property bool isFitted: camera.isFitted
    // True if the fitted cells are too small for a finger.
    readonly property bool hasSmallCells: camera.fitCellSize < Theme.toPx(32)
    readonly property real zoom: camera.cellSize / camera.fitCellSize
    readonly property real originX: camera.originX
    readonly property real originY: camera.originY

    objectName: "flatView"
    clip: true
    onTransposedChanged: {
        view.cursor.setTransposed(view.transposed);
        const size = camera.isFitted ? 0 : camera.requestedCellSize;
        camera.jumpTo(size, Qt.point(camera.centreY, camera.centreX));
    }
    onPreferredCellSizeChanged: camera.jumpTo(view.preferredCellSize, camera.getTargetCentre())
    Component.onCompleted: {
        view.cursor.setTransposed(view.transposed);
        view.restoreViewState();
    }

    // Returns `savedCellSize` if set, else `cameraSize`. A result of 0 means fitted to the view.
    function getUserCellSize(cameraSize: real): real {
        if (view.savedCellSize >= 0)
            return view.savedCellSize;
        return camera.isFitted ? 0 : cameraSize;
    }

    function applyTransposition(x: real, y: real): point {
        return view.transposed ? Qt.point(y, x) : Qt.point(x, y);
    }

    function mapToBoard(x: real, y: real): point {
        const size = view.cellSize;
        return view.applyTransposition((x - view.originX) / size, (y - view.originY) / size);
    }

    function mapFromBoard(unrolledColumn: real, unrolledRow: real): point {
        const position = view.applyTransposition(unrolledColumn, unrolledRow);
        const size = view.cellSize;
        return Qt.point(view.originX + position.x * size, view.originY + position.y * size);
    }

    function computeBoundingRect(cells: list<int>): rect {
        const cols = view.board.cols;
        const getPosition = cell => view.applyTransposition(cell % cols, Math.floor(cell / cols));
        const positions = Array.from(cells, getPosition);
        const xs = positions.map(position => position.x);
        const ys = positions.map(position => position.y);
        const left = Math.min(...xs);
        const top = Math.min(...ys);
        return Qt.rect(left, top, Math.max(...xs) + 1 - left, Math.max(...ys) + 1 - top);
    }

    function zoomToFit(): void {
        camera.animateTo(camera.fitCellSize, Qt.point(0, 0));
    }

    function zoomToCloseUp(unrolledPosition: point): void {
        const size = Math.max(camera.getTargetCellSize(), Theme.toPx(48));
        camera.animateTo(size, view.applyTransposition(unrolledPosition.x, unrolledPosition.y));
    }

    function zoomBy(factor: real): void {
        const column = view.cursor.unrolledColumn + 0.5;
        const cursorCentre = view.applyTransposition(column, view.cursor.unrolledRow + 0.5);
        camera.zoomBy(factor, view.cursor.visible ? cursorCentre : camera.getTargetCentre());
    }

    // Pans and zooms to `cells`, unless they are visible and large enough for the coach's labels.
    function revealCells(cells: list<int>): void {
        const bounds = view.computeBoundingRect(cells);
        const isLegible = camera.getTargetCellSize() >= 12;
        if (isLegible && camera.isRectVisible(bounds))
            return;
        if (view.game.decided && view.savedCellSize < 0)
            view.savedCellSize = camera.isFitted ? 0 : camera.getTargetCellSize();
        const preferredSize = isLegible ? camera.getTargetCellSize() : Theme.toPx(36);
        const size = Math.min(preferredSize, view.computeMaxCellSize(cells));
        camera.ensureVisible(bounds, 3, Math.max(camera.fitCellSize, size));
    }

    // Returns the largest cell size at which `cells` fit in the view with a margin.
    function computeMaxCellSize(cells: list<int>): real {
        const bounds = view.computeBoundingRect(cells);
        const maxWidth = view.width / (bounds.width + 1);
        return Math.floor(Math.min(maxWidth, view.height / (bounds.height + 1)));
    }

    // Shows the coach message's cells. Those with the lowest priority are omitted if necessary.
    function revealMessage(firstCell: int): void {
        const cells = [firstCell, ...view.coach.highlightedCells].slice(0, 200);
        const minSize = Theme.toPx(20);
        const isBoardLegible = camera.fitCellSize >= minSize;
        while (!isBoardLegible && cells.length > 1 && view.computeMaxCellSize(cells) < minSize)
            cells.pop();
        const currentSize = camera.getTargetCellSize();
        const size = Math.min(Theme.toPx(60), view.computeMaxCellSize(cells));
        if (!view.coach.needsCloseUp || currentSize >= Math.min(size, Theme.toPx(48))) {
            const isCloseUp = currentSize === view.closeUpCellSize;
            view.revealCells(cells);
            if (isCloseUp)
                view.closeUpCellSize = camera.getTargetCellSize();
            return;
        }
        if (view.savedCellSize < 0)
            view.savedCellSize = camera.isFitted ? 0 : currentSize;
        if (view.closeUpCellSize === 0)
            view.savedCentre = camera.getTargetCentre();
        const bounds = view.computeBoundingRect(cells);
        const centre = Qt.point(bounds.x + bounds.width / 2, bounds.y + bounds.height / 2);
        camera.animateTo(size, centre);
        view.closeUpCellSize = camera.getTargetCellSize();
    }

    // Restores the zoom from before the close-up, unless the player has zoomed since.
    function endCloseUp(): void {
        if (camera.getTargetCellSize() === view.closeUpCellSize)
            camera.animateTo(view.savedCellSize || camera.fitCellSize, view.savedCentre);
        view.closeUpCellSize = 0;
        view.savedCellSize = -1;
    }

    function restoreViewState(): void {
        view.closeUpCellSize = 0;
        const viewState = view.game.getViewState();
        view.savedCellSize = -1;
        // An exercise starts zoomed in on the relevant cells if fitted cells are too small to read.
        const isTooSmall = camera.fitCellSize < Theme.toPx(22);
        const closeUpSize = isTooSmall ? Theme.toPx(viewState["close_up"] ?? 0) : 0;
        const defaultSize = view.game.mode.fitsToView ? closeUpSize : view.preferredCellSize;
        // The first release stored `zoom`, a multiple of `fitCellSize`, instead of `cell_size`.
        const legacyZoom = viewState["zoom"];
        const legacySize = legacyZoom === 1 ? 0 : legacyZoom * camera.fitCellSize;
        const fallbackSize = legacyZoom === undefined ? defaultSize : legacySize;
        const size = viewState["cell_size"] ?? fallbackSize;
        const centreColumn = viewState["centre_step"] ?? view.board.cols / 2;
        const centreRow = viewState["centre_lane"] ?? view.board.rows / 2;
        camera.jumpTo(size, view.applyTransposition(centreColumn, centreRow));
    }

    FlatCamera {
        id: camera

        columnCount: view.displayColumnCount
        rowCount: view.displayRowCount
        viewportSize: Qt.size(view.width, view.height)
        onAnimationFinished: input.refreshHover()
    }

    Connections {
        target: view.game

        function onLoaded(): void {
            view.restoreViewState();
        }

        function onEnded(): void {
            // A chord can open a mine outside the viewport.
            if (view.game.explodedCell >= 0 && view.game.mode.showsResult)
                view.revealCells([view.game.explodedCell]);
        }
    }

    Connections {
        target: view.coach

        function onChanged(): void {
            if (!view.coach.isOpen && view.closeUpCellSize > 0)
                view.endCloseUp();
        }
    }

    Connections {
        target: view.commands

        function onFitRequested(): void {
            input.stopMotion();
            view.zoomToFit();
        }

        function onCloseUpRequested(): void {
            const cursor = view.cursor;
            input.stopMotion();
            view.zoomToCloseUp(Qt.point(cursor.unrolledColumn + 0.5, cursor.unrolledRow + 0.5));
        }

        function onZoomRequested(factor: real): void {
            input.stopMotion();
            view.zoomBy(factor);
        }
    }

    ViewStateSync {
        game: view.game
        viewState: {
            const targetCentre = camera.getTargetCentre();
            const centre = view.applyTransposition(targetCentre.x, targetCentre.y);
            return {
                "cell_size": view.getUserCellSize(camera.getTargetCellSize()),
                "centre_step": centre.x,
                "centre_lane": centre.y
            };
        }
    }

    Connections {
        target: view.cursor

        function onRevealRequested(cell: int): void {
            view.cursor.moveToCell(cell, 0, view.cursor.visible);
            view.revealMessage(cell);
        }

        function onMovedByKey(): void {
            input.stopMotion();
            const cursorRect = view.computeBoundingRect([view.cursor.cell]);
            if (!camera.isBoardFullyVisible || !camera.isRectVisible(cursorRect))
                camera.ensureVisible(cursorRect, 1.5, camera.getTargetCellSize());
        }
    }

    BoardBackground {
        x: view.originX - view.frameWidth
        y: view.originY - view.frameWidth
        width: view.displayColumnCount * view.cellSize + 2 * view.frameWidth
        height: view.displayRowCount * view.cellSize + 2 * view.frameWidth
        frameWidth: view.frameWidth
        hasOpaqueCells: view.usesCellItems
        border.width: view.game.decided ? Theme.toPx(2) : Theme.hairline
        border.color: {
            if (view.game.status === "won")
                return Theme.success;
            return view.game.status === "lost" ? Theme.danger : Theme.line;
        }
    }

    CellLayer {
        id: cells

        x: view.originX
        y: view.originY
        board: view.board
        cellSize: view.cellSize

        Repeater {
            model: view.usesCellItems ? view.board : null

            Cell {
                required property int index
                readonly property int row: Math.floor(index / view.board.cols)
                readonly property int col: index % view.board.cols

                cellLayer: cells
                x: (view.transposed ? row : col) * cells.pitch
                y: (view.transposed ? col : row) * cells.pitch
            }
        }
    }

    Loader {
        anchors.fill: parent
        active: !view.board.usesCellItems && !view.board.wrapsColumns
        sourceComponent: LargeBoard {
            board: view.board
            firstCellRect: Qt.rect(view.originX, view.originY, view.cellSize, view.cellSize)
            transposed: view.transposed
        }
    }

    Loader {
        active: view.replay.hasPath && !view.board.wrapsColumns
        sourceComponent: ReplayPointer {
            replay: view.replay
            mapFromBoard: view.mapFromBoard
            cellSize: view.cellSize
        }
    }

    ViewportIndicator {
        y: view.height - height
        isVertical: false
        origin: view.originX
        boardLength: view.displayColumnCount * view.cellSize
        viewLength: view.width
    }

    ViewportIndicator {
        x: view.width - width
        isVertical: true
        origin: view.originY
        boardLength: view.displayRowCount * view.cellSize
        viewLength: view.height
    }

    BoardInput {
        id: input

        anchors.fill: parent
        boardView: view
        mapToBoard: view.mapToBoard
        cellSize: view.cellSize
        movable: !camera.isBoardFullyVisible
        onDragged: (from, to) => {
            const previousX = camera.centreX;
            const previousY = camera.centreY;
            camera.pan(to.x - from.x, to.y - from.y);
            if (previousX === camera.centreX && previousY === camera.centreY && from !== to)
                input.inertialScroll.stop();
        }
        onPanned: delta => camera.pan(delta.x, delta.y)
        onZoomed: (from, to, factor) => camera.zoom(from, to, factor)
        onWheelScrolled: notches => camera.pan(-notches * Theme.toPx(60), 0)
        onCloseUpRequested: unrolledPosition => view.zoomToCloseUp(unrolledPosition)
    }
}
