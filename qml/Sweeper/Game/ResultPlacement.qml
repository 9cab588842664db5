import QtQuick
import Sweeper.Models
import "../Board"
import "../Controls"
import "../Theme"

// Positions `dialog` over the board, clear of `protectedCells`. The board never moves for it.
Item {
    id: placement

    required property ResultDialog dialog
    required property PlayArea playArea
    // In descending order of priority.
    required property list<int> protectedCells
    readonly property ResultDialogModel resultDialog: placement.dialog.resultDialog
    readonly property list<rect> protectedRects: {
        const cells = placement.dialog.isOpen && placement.playArea ? placement.protectedCells : [];
        return Array.from(cells, cell => placement.getCellRect(cell));
    }
    readonly property size layoutSize: Qt.size(placement.width, placement.height)
    // If true, the dialog moves only as far as it must, because the player may be aiming at it.
    property bool isPinned: false
    property real dialogBottom: 0

    onLayoutSizeChanged: placement.unpin()
    onPlayAreaChanged: placement.unpin()
    onProtectedCellsChanged: deferredUpdate.schedule()
    onProtectedRectsChanged: {
        if (placement.protectedRects.length)
            viewIdleTimer.restart();
    }

    function unpin(): void {
        placement.isPinned = false;
        deferredUpdate.schedule();
    }

    function getCellRect(cell: int): rect {
        const view = placement.playArea.boardView;
        if (!view)
            return Qt.rect(0, 0, 0, 0);
        const centre = view.findCellCentre(cell);
        const xs = [];
        const ys = [];
        for (const [dx, dy] of [[-0.5, -0.5], [0.5, -0.5], [-0.5, 0.5], [0.5, 0.5]]) {
            const corner = view.mapFromBoard(centre.x + dx, centre.y + dy);
            xs.push(corner.x);
            ys.push(corner.y);
        }
        const left = Math.min(...xs);
        const top = Math.min(...ys);
        const cellRect = Qt.rect(left, top, Math.max(...xs) - left, Math.max(...ys) - top);
        return placement.mapFromItem(view, cellRect);
    }

    // Returns `[x, y, size, cell]` for each square of a grid whose centre lies on a cell.
    function sampleCells(): var {
        const view = placement.playArea.boardView;
        if (!view)
            return [];
        const step = Math.max(8, Math.sqrt(view.width * view.height / 400));
        const origin = placement.mapFromItem(view, -step / 2, -step / 2);
        const samples = [];
        for (let y = step / 2; y < view.height; y += step) {
            for (let x = step / 2; x < view.width; x += step) {
                const position = view.mapToBoard(x, y);
                const row = Math.floor(position?.y);
                const cell = position ? view.board.getCellAt(row, Math.floor(position.x)) : -1;
                if (cell >= 0)
                    samples.push([origin.x + x, origin.y + y, step, cell]);
            }
        }
        return samples;
    }

    function updatePosition(): void {
        const dialog = placement.dialog;
        const area = placement.playArea;
        if (!dialog.isOpen || !area)
            return;
        const margin = Theme.toPx(dialog.isCompact ? 4 : 8);
        const width = placement.width - 2 * margin;
        const top = placement.mapFromItem(area, 0, 0).y + margin;
        const viewport = Qt.rect(margin, top, width, area.viewportHeight - 2 * margin);
        const bounds = Qt.rect(margin, margin, width, placement.height - 2 * margin);
        // The buttons are at the bottom, so a pinned dialog grows upwards.
        const x = placement.isPinned ? dialog.x : viewport.right - dialog.width;
        const bottom = placement.isPinned ? placement.dialogBottom : viewport.bottom;
        const preferred = Qt.rect(x, bottom - dialog.height, dialog.width, dialog.height);
        const samples = placement.isPinned ? [] : placement.sampleCells();
        const rects = Array.from(placement.protectedCells, cell => placement.getCellRect(cell));
        const model = placement.resultDialog;
        const position = model.choosePosition(preferred, viewport, bounds, rects, samples);
        dialog.x = position.x;
        dialog.y = position.y;
        placement.dialogBottom = position.y + dialog.height;
        placement.isPinned = true;
    }

    Connections {
        target: placement.dialog

        function onIsOpenChanged(): void {
            placement.unpin();
        }

        function onHeightChanged(): void {
            // During the input guard, a better position is worth a move.
            if (!placement.dialog.acceptsInput)
                placement.isPinned = false;
            deferredUpdate.schedule();
        }
    }

    // Fires once the view has stopped moving.
    Timer {
        id: viewIdleTimer

        interval: 60
        onTriggered: placement.updatePosition()
    }

    DeferredCall {
        id: deferredUpdate

        onTriggered: placement.updatePosition()
    }
}
