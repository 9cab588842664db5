pragma ComponentBehavior: Bound
import QtQuick
import Sweeper.Models
import "../Controls"
import "../Theme"

// Forwards events and view measurements to CameraController, and its requests to the views.
// Model signals are connected here, not in Python, so that the controller receives them only while
// a looping board is on screen, and before the other models do.
Item {
    id: bindings

    required property CameraController controller
    required property CurrentGame game
    required property LoopCamera camera
    required property BoardCursor cursor
    required property CommandRouter commands
    required property CoachModel coach
    required property LoopView sceneView
    required property LoopView ribbonView
    required property LoopView activeView
    readonly property list<LoopView> views: {
        return [bindings.sceneView, bindings.ribbonView].filter(Boolean);
    }
    readonly property real columnRadius: bindings.activeView?.visibleColumnRadius ?? 0
    readonly property real rowRadius: bindings.activeView?.visibleRowRadius ?? 0
    readonly property real uiScale: Theme.scaleFactor

    onColumnRadiusChanged: bindings.reportViewMetrics()
    onRowRadiusChanged: bindings.reportViewMetrics()
    onUiScaleChanged: bindings.reportViewMetrics()
    onSceneViewChanged: bindings.reportLoadedViews()
    onRibbonViewChanged: {
        bindings.reportLoadedViews();
        if (bindings.ribbonView)
            deferredRibbonSwitch.schedule();
    }
    Component.onCompleted: bindings.controller.syncGameStatus()
    Component.onDestruction: bindings.controller.detachViews()

    function reportLoadedViews(): void {
        const hasScene = bindings.sceneView !== null;
        bindings.controller.setLoadedViews(hasScene, bindings.ribbonView !== null);
    }

    function reportViewMetrics(): void {
        const controller = bindings.controller;
        controller.setViewMetrics(bindings.columnRadius, bindings.rowRadius, bindings.uiScale);
    }

    function isCellVisible(cell: int): bool {
        const position = bindings.camera.findCellPosition(cell);
        const isVisible = bindings.activeView?.isCellLegible ?? (() => false);
        // A hint step's count labels need larger cells than digits do.
        const minSizePx = bindings.coach.needsCloseUp ? 34 : 0;
        return isVisible(Math.floor(position.x), Math.floor(position.y), minSizePx);
    }

    function revealCells(cells: var): void {
        const cellArray = Array.from(cells);
        const areAllVisible = cellArray.every(cell => bindings.isCellVisible(cell));
        bindings.controller.revealCells(cellArray, areAllVisible);
    }

    Connections {
        target: bindings.controller

        function onTargetRequested(column: real, row: real, enlarge: bool): void {
            bindings.activeView?.positionRequested(column, row, enlarge);
        }

        function onSceneFitRequested(): void {
            bindings.sceneView?.fitRequested();
        }

        function onHoveredCellRequested(): void {
            bindings.views.forEach(view => view.hoverCloseUpRequested());
        }
    }

    Connections {
        target: bindings.game

        function onLoaded(): void {
            bindings.controller.syncGameStatus();
        }

        function onMoved(action: string, cell: int): void {
            bindings.controller.handleMove(cell);
        }

        function onEnded(): void {
            if (bindings.game.explodedCell >= 0)
                bindings.revealCells([bindings.game.explodedCell]);
        }
    }

    Connections {
        target: bindings.cursor

        function onRevealRequested(cell: int): void {
            deferredReveal.cell = cell;
            deferredReveal.schedule();
        }

        function onMovedByKey(): void {
            bindings.controller.followCursor();
        }
    }

    Connections {
        target: bindings.commands

        function onZoomRequested(factor: real): void {
            bindings.activeView?.zoomRequested(factor);
        }

        function onFitRequested(): void {
            bindings.views.forEach(view => view.fitRequested());
        }

        function onSlideRequested(direction: int): void {
            bindings.controller.slideView(direction);
        }

        function onCloseUpRequested(): void {
            bindings.controller.zoomToCurrentCell();
            const position = bindings.camera.findCellPosition(bindings.cursor.cell);
            bindings.activeView?.enlargeRequested(position.x, position.y);
        }

        function onNextRegionRequested(): void {
            bindings.controller.goToNextRegion();
        }
    }

    Connections {
        target: bindings.sceneView

        function onCloseUpRequested(position: point): void {
            bindings.controller.zoomToPosition(position);
        }
    }

    Connections {
        target: bindings.ribbonView

        function onCloseUpRequested(position: point): void {
            bindings.controller.zoomToPosition(position);
        }
    }

    // Both calls are deferred until the views have their final size.
    DeferredCall {
        id: deferredRibbonSwitch

        onTriggered: bindings.controller.switchToRibbon()
    }

    DeferredCall {
        id: deferredReveal

        property int cell

        onTriggered: {
            const controller = bindings.controller;
            const cell = deferredReveal.cell;
            const number = bindings.coach.stepNumber;
            const messageCells = bindings.coach.highlightedCells;
            const laterCells = bindings.coach.upcomingCells;
            const cells = controller.selectHintCells(cell, number, messageCells, laterCells);
            bindings.revealCells(cells);
        }
    }
}
