pragma ComponentBehavior: Bound
import QtQuick
import Sweeper.Models
import "../Board"
import "../Theme"

// The 3D view of a looping board, with its input handling.
LoopView {
    id: view

    readonly property CommandRouter commands: App.commands
    readonly property PlayClock clock: App.clock
    readonly property ProbabilityOverlay probabilityOverlay: App.probabilityOverlay
    readonly property GraphicsModel graphics: App.graphics
    // The ribbon's `visibleColumnRadius`, or 0 if the ribbon is hidden.
    property real ribbonColumnRadius: 0
    readonly property real cellSize: stripScene.projection.cellSize
    readonly property vector3d viewportMetrics: {
        return Qt.vector3d(view.width, view.height, Theme.scaleFactor);
    }

    objectName: "stripView"
    game: App.game
    camera: App.camera
    cursor: App.cursor
    pointer: App.pointer
    settings: App.settings
    clip: true
    isCellLegible: (column, row, minSizePx) => {
        const corners = [view.mapFromBoard(column, row), view.mapFromBoard(column + 1, row + 1)];
        if (!corners.every(corner => view.contains(corner)))
            return false;
        const centre = view.mapFromBoard(column + 0.5, row + 0.5);
        const hit = stripScene.mapToBoard(centre.x, centre.y);
        if (hit === null)
            return false;
        const hitCell = view.board.getCellAt(Math.floor(hit.y), Math.floor(hit.x));
        const isNearFront = Math.abs(column - view.camera.unrolledColumn) < 0.13 * view.board.cols;
        const isSameCell = hitCell === view.board.getCellAt(row, column);
        const isLargeEnough = view.camera.computeCellWidth(hit) >= Math.max(22, minSizePx ?? 0);
        return isSameCell && isNearFront && isLargeEnough;
    }
    hasSmallCells: view.camera.hasSmallCells
    zoomedIn: view.camera.zoomedIn
    visibleColumnRadius: view.camera.columnRadius
    visibleRowRadius: view.camera.rowRadius
    onPositionRequested: (column, row) => view.camera.zoomToCloseUp(column, row)
    onEnlargeRequested: (column, row) => view.camera.zoomCloser(column, row)
    onHoverCloseUpRequested: input.closeUpOnHoveredCell()
    onFitRequested: view.camera.zoomToFit()
    onZoomRequested: factor => view.camera.zoomBy(factor)
    onViewportMetricsChanged: {
        const metrics = view.viewportMetrics;
        view.camera.setViewportSize(metrics.x, metrics.y, metrics.z);
    }

    function mapToBoard(x: real, y: real): var {
        return stripScene.mapToBoard(x, y);
    }

    function mapFromBoard(unrolledColumn: real, unrolledRow: real): point {
        // Reading `projection` makes the calling binding depend on the camera.
        if (!stripScene.projection)
            return Qt.point(0, 0);
        return view.camera.projectToScreen(unrolledColumn, unrolledRow);
    }

    Connections {
        target: view.game

        function onEnded(): void {
            if (view.game.status === "won")
                view.camera.zoomToFit();
        }
    }

    Connections {
        target: view.commands

        function onRotationRequested(horizontalSteps: int, verticalSteps: int): void {
            view.cursor.hide();
            view.camera.rotateBy(horizontalSteps, verticalSteps);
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

    // Hovering over a cell stops the idle rotation, so that the cell stays under the pointer.
    Connections {
        target: view.camera.idling && !view.game.decided ? view.cursor : null

        function onHoveredCellChanged(): void {
            view.camera.stopIdling();
        }
    }

    FrameAnimation {
        running: {
            const canAnimate = view.clock.boardVisible && !Theme.reducedMotion;
            return view.camera.idling && view.ribbonColumnRadius === 0 && canAnimate;
        }
        onTriggered: view.camera.advanceIdleRotation(Math.min(frameTime, 0.1))
    }

    EndAnimation {
        id: endAnimation

        game: view.game
        onWinAnimationFinished: {
            if (!view.camera.zoomedIn)
                view.camera.startIdling();
        }
    }

    StripScene {
        id: stripScene

        anchors.fill: parent
        board: view.board
        projection: view.camera.projection
        winProgress: {
            const isWon = view.game.status === "won";
            return endAnimation.isPlayingWin ? endAnimation.progress : Number(isWon);
        }
        lossProgress: {
            const isLost = view.game.status === "lost" && view.game.explodedCell >= 0;
            return isLost && endAnimation.running ? endAnimation.progress : Number(isLost);
        }
        explodedCell: view.game.explodedCell
        columnGlow: view.columnGlow
        markedRange: {
            const isPartial = view.ribbonColumnRadius < view.board.cols / 2 && !view.game.decided;
            return Qt.vector2d(view.camera.unrolledColumn, isPartial ? view.ribbonColumnRadius : 0);
        }
        showsProbabilities: view.probabilityOverlay.active
        antialiased: !view.graphics.softwareRendered
    }

    Loader {
        id: explosionLoader

        readonly property int hitCell: view.game.explodedCell
        // The exploded mine's screen position, updated while the camera moves to that cell.
        readonly property point hitPoint: {
            if (!endAnimation.isPlayingLoss)
                return Qt.point(0, 0);
            const cols = view.board.cols;
            const row = Math.floor(explosionLoader.hitCell / cols);
            return view.mapFromBoard(explosionLoader.hitCell % cols + 0.5, row + 0.5);
        }

        x: explosionLoader.hitPoint.x
        y: explosionLoader.hitPoint.y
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
        mapToBoard: stripScene.mapToBoard
        isStationary: () => !view.camera.isMovingFast()
        getCellWidth: unrolledPosition => view.camera.computeCellWidth(unrolledPosition)
        cellSize: view.cellSize
        onGrabbed: view.camera.beginInteraction()
        onDragged: (from, to) => {
            const delta = Qt.point(to.x - from.x, to.y - from.y);
            view.camera.drag(delta, stripScene.mapToBoard(from.x, from.y));
        }
        onPanned: delta => view.camera.pan(delta)
        onTwoFingersTapped: centre => {
            input.pointer.requestCloseUp(stripScene.mapToBoard(centre.x, centre.y));
        }
        onZoomed: (from, to, factor) => {
            view.camera.zoom(from, to, factor, stripScene.mapToBoard(from.x, from.y));
        }
        onWheelScrolled: notches => view.scrollByNotches(notches, view.cellSize)
        onCloseUpRequested: unrolledPosition => view.closeUpRequested(unrolledPosition)
    }
}
