pragma ComponentBehavior: Bound
import QtQuick
import "../Board"
import "../Theme"

// The unrolled view of a looping board: flat, playable, and repeating across the seam.
LoopView {
    id: view

    // Whether the 3D view is hidden, in which case this view plays the win animation.
    required property bool isOnlyView
    // The maximum cell size at a `zoom` of 1.
    required property real maxCellSize
    property real zoom: 1

    readonly property real verticalMargin: Theme.toPx(16)
    readonly property real centreRow: view.camera.unrolledRow
    readonly property real fitCellSize: {
        const maxCellHeight = (view.height - 2 * view.verticalMargin) / view.board.rows;
        const maxSize = Math.min(maxCellHeight, view.width / 12, view.maxCellSize);
        return Math.floor(Math.max(Theme.toPx(view.board.wrapsRows ? 40 : 20), maxSize));
    }
    // If the rows wrap, a `zoom` of 1 may clip some rows, so fitting them needs a smaller zoom.
    readonly property real fitZoom: {
        const size = Math.floor(view.height / view.board.rows);
        return view.board.wrapsRows ? Math.min(1, view.clampZoom(size / view.fitCellSize)) : 1;
    }
    readonly property real cellSize: view.fitCellSize * view.zoom
    readonly property real originX: {
        return Math.round(view.width / 2 - view.camera.unrolledColumn * view.cellSize);
    }
    readonly property real originY: Math.round(view.height / 2 - view.centreRow * view.cellSize)

    objectName: "ribbonView"
    clip: true
    isCellLegible: (unrolledColumn, unrolledRow, minSizePx) => {
        const corner = view.mapFromBoard(unrolledColumn, unrolledRow);
        const oppositeCorner = Qt.point(corner.x + view.cellSize, corner.y + view.cellSize);
        const isLargeEnough = view.cellSize >= (minSizePx ?? 0);
        return isLargeEnough && view.contains(corner) && view.contains(oppositeCorner);
    }
    visibleColumnRadius: view.width / 2 / view.cellSize
    onHoverCloseUpRequested: input.closeUpOnHoveredCell()
    visibleRowRadius: view.height / 2 / view.cellSize - 0.5
    hasSmallCells: view.fitCellSize * view.fitZoom < Theme.toPx(40)
    zoomedIn: view.zoom > view.fitZoom
    onPositionRequested: (unrolledColumn, unrolledRow, isCloseUp) => {
        const minSize = isCloseUp ? Theme.toPx(36) : 0;
        const size = Math.max(view.fitCellSize * tween.getEndValue("zoom"), minSize);
        const rowTolerance = isCloseUp ? 0 : Math.max(0, view.height / 2 / size - 2);
        view.animateZoom(size / view.fitCellSize);
        const currentRow = view.camera.getTargetPosition().y;
        const maxRow = unrolledRow + rowTolerance;
        const nearestRow = Math.max(unrolledRow - rowTolerance, Math.min(currentRow, maxRow));
        view.camera.animateTo(unrolledColumn, view.clampCentreRow(nearestRow, size));
    }
    onEnlargeRequested: (unrolledColumn, unrolledRow) => {
        const closerZoom = view.clampZoom(view.camera.closerFactor * view.fitZoom);
        view.animateZoom(Math.max(tween.getEndValue("zoom"), closerZoom));
        view.positionRequested(unrolledColumn, unrolledRow, true);
    }
    onFitRequested: view.zoomTo(view.fitZoom)
    onZoomRequested: factor => view.zoomTo(view.clampZoom(tween.getEndValue("zoom") * factor))
    Component.onCompleted: view.restoreViewState()

    function animateZoom(zoom: real): void {
        const targetValues = {
            zoom: zoom
        };
        tween.animateTo(targetValues);
    }

    function zoomTo(zoom: real): void {
        input.stopMotion();
        view.animateZoom(zoom);
        const targetPosition = view.camera.getTargetPosition();
        const centreRow = view.clampCentreRow(targetPosition.y, view.fitCellSize * zoom);
        view.camera.animateTo(targetPosition.x, centreRow);
    }

    function clampZoom(zoom: real): real {
        const maxZoom = Theme.toPx(170) / view.fitCellSize;
        return Math.max(Theme.toPx(18) / view.fitCellSize, Math.min(zoom, maxZoom));
    }

    // Centres a board that fits vertically. For a taller board, prevents a gap beyond either edge.
    function clampCentreRow(unrolledRow: real, cellSize: real): real {
        if (view.board.wrapsRows)
            return unrolledRow;
        const halfHeight = view.height / 2 - view.verticalMargin;
        const halfExtent = Math.min(view.board.rows / 2, halfHeight / cellSize);
        return Math.max(halfExtent, Math.min(unrolledRow, view.board.rows - halfExtent));
    }

    function mapToBoard(x: real, y: real): point {
        return Qt.point((x - view.originX) / view.cellSize, (y - view.originY) / view.cellSize);
    }

    function mapFromBoard(unrolledColumn: real, unrolledRow: real): point {
        const x = view.originX + unrolledColumn * view.cellSize;
        return Qt.point(x, view.originY + unrolledRow * view.cellSize);
    }

    function panAndZoom(from: point, to: point, factor: real): void {
        const previousCellSize = view.cellSize;
        const anchorRow = view.centreRow + (from.y - view.height / 2) / previousCellSize;
        tween.stop();
        view.zoom = view.clampZoom(view.zoom * factor);
        const columnOffset = (from.x - view.width / 2) / previousCellSize;
        const anchorColumn = view.camera.unrolledColumn + columnOffset;
        const targetColumn = anchorColumn - (to.x - view.width / 2) / view.cellSize;
        const targetRow = anchorRow - (to.y - view.height / 2) / view.cellSize;
        const bottom = view.originY + view.board.rows * view.cellSize;
        const overflows = view.board.wrapsRows || view.originY < 0 || bottom > view.height;
        // A zoom keeps the anchor under the pointer. A drag changes rows only if they overflow.
        let centreRow = view.centreRow;
        if (factor !== 1)
            centreRow = view.clampCentreRow(targetRow, Infinity);
        else if (overflows)
            centreRow = view.clampCentreRow(targetRow, view.cellSize);
        view.camera.setFrontPosition(targetColumn, centreRow);
    }

    function restoreViewState(): void {
        const viewState = view.game.getViewState();
        tween.stop();
        view.zoom = Math.max(0.3, Math.min(viewState["ribbon_zoom"] ?? 1, 9));
    }

    Connections {
        target: view.game

        function onLoaded(): void {
            view.restoreViewState();
        }
    }

    ViewStateSync {
        game: view.game
        viewState: {
            return {
                "ribbon_zoom": tween.getEndValue("zoom")
            };
        }
    }

    Connections {
        target: view.camera

        function onSettled(): void {
            input.refreshHover();
        }

        function onAnimationRequested(): void {
            input.stopMotion();
        }
    }

    Tween {
        id: tween

        target: view
        onFinished: input.refreshHover()
    }

    Rectangle {
        id: boardBackground

        y: view.originY - Theme.toPx(5)
        width: view.width
        height: view.board.rows * view.cellSize + 2 * (view.originY - boardBackground.y)
        visible: !view.board.wrapsRows
        color: Theme.board

        Rectangle {
            width: boardBackground.width
            height: Theme.toPx(2)
            color: Theme.secondaryAccent
        }

        Rectangle {
            y: boardBackground.height - height
            width: boardBackground.width
            height: Theme.toPx(2)
            color: Theme.accent
        }
    }

    Loader {
        anchors.fill: parent
        active: !view.board.usesCellItems && view.board.wrapsColumns
        sourceComponent: LargeBoard {
            board: view.board
            firstCellRect: Qt.rect(view.originX, view.originY, view.cellSize, view.cellSize)
        }
    }

    UnrolledCells {
        x: view.originX
        y: view.originY
        board: view.board
        cellSize: view.cellSize
        firstColumn: Math.floor(view.camera.unrolledColumn - view.visibleColumnRadius)
        columnCount: {
            const isBand = view.board.wrapsColumns && !view.board.wrapsRows;
            return isBand ? Math.ceil(2 * view.visibleColumnRadius) + 2 : 0;
        }
    }

    SeamLines {
        anchors.fill: parent
        visible: view.board.wrapsRows
        origin: Qt.point(view.originX, view.originY)
        lapSize: Qt.size(view.board.cols * view.cellSize, view.board.rows * view.cellSize)
    }

    // A separator from the 3D view, since a board whose rows wrap has no top edge.
    Rectangle {
        width: view.width
        height: Theme.toPx(2)
        visible: view.board.wrapsRows && !view.isOnlyView
        color: Theme.line
    }

    EndAnimation {
        id: endAnimation

        game: view.game
    }

    Image {
        x: {
            const glowColumn = view.columnGlow.x;
            const distance = view.camera.unrolledColumn - glowColumn;
            const lapCount = Math.round(distance / view.board.cols);
            return view.mapFromBoard(glowColumn + lapCount * view.board.cols, 0).x - width / 2;
        }
        y: -view.height / 2
        width: 5 * view.cellSize
        height: 2 * view.height
        visible: view.columnGlow.y > 0
        opacity: 0.7 * view.columnGlow.y
        source: Theme.getTintedUrl("halo", "halo", Theme.seamLine)
        sourceSize: Qt.size(96, 96)
    }

    // The win's glow moves along the top edge and then the bottom: a Möbius strip's single edge.
    Image {
        readonly property real lapProgress: 2 * endAnimation.progress

        objectName: "edgeLight"
        x: (lapProgress % 1) * (view.width + width) - width
        y: {
            const edgeY = view.mapFromBoard(0, Math.floor(lapProgress) * view.board.rows).y;
            return Math.max(0, Math.min(edgeY, view.height)) - height / 2;
        }
        width: Theme.toPx(520)
        height: Theme.toPx(130)
        visible: endAnimation.isPlayingWin && view.isOnlyView
        source: Theme.getTintedUrl("halo", "halo", Theme.flag)
        sourceSize: Qt.size(96, 96)
    }

    Loader {
        id: explosionLoader

        readonly property int hitCell: view.game.explodedCell
        readonly property point hitPosition: {
            if (!endAnimation.isPlayingLoss)
                return Qt.point(0, 0);
            return view.camera.findCellPosition(explosionLoader.hitCell);
        }

        x: view.mapFromBoard(explosionLoader.hitPosition.x, explosionLoader.hitPosition.y).x
        y: view.mapFromBoard(explosionLoader.hitPosition.x, explosionLoader.hitPosition.y).y
        active: endAnimation.isPlayingLoss
        sourceComponent: ExplosionEffect {
            progress: endAnimation.progress
            cellSize: view.cellSize
        }
    }

    BoardInput {
        id: input

        anchors.fill: parent
        boardView: view
        mapToBoard: view.mapToBoard
        cellSize: view.cellSize
        isStationary: () => !view.camera.isMovingFast()
        getCellWidth: unrolledPosition => view.cellSize
        onDragged: (from, to) => view.panAndZoom(from, to, 1)
        onPanned: delta => {
            const overflows = view.board.wrapsRows || view.board.rows * view.cellSize > view.height;
            const isHorizontal = Math.abs(delta.x) > Math.abs(delta.y);
            const offset = overflows || isHorizontal ? delta : Qt.point(delta.y, 0);
            view.panAndZoom(Qt.point(0, 0), offset, 1);
        }
        onTwoFingersTapped: centre => {
            input.pointer.requestCloseUp(view.mapToBoard(centre.x, centre.y));
        }
        onZoomed: (from, to, factor) => view.panAndZoom(from, to, factor)
        onWheelScrolled: notches => view.scrollByNotches(notches, view.cellSize)
        onCloseUpRequested: unrolledPosition => view.closeUpRequested(unrolledPosition)
    }
}
