import QtQuick
import "../Board"
import "../Controls"
import "../Theme"

// The position and scale of the flat board in its viewport. X and Y are screen axes.
Item {
    id: camera

    required property int columnCount
    required property int rowCount
    required property size viewportSize

    // If true, `cellSize` follows the viewport size. Otherwise it is `requestedCellSize`.
    property bool isFitted: true
    property real requestedCellSize: 32
    // The board position at the centre of the viewport, in cells.
    property real centreX: 0
    property real centreY: 0

    readonly property real frameWidth: Theme.toPx(Theme.compact ? 3 : 7)
    readonly property real fitCellSize: {
        return camera.computeFitCellSize(camera.columnCount, camera.rowCount, camera.viewportSize);
    }
    readonly property real cellSize: {
        return camera.isFitted && !tween.running ? camera.fitCellSize : camera.requestedCellSize;
    }
    readonly property real originX: camera.computeOrigin(camera.centreX, camera.viewportSize.width)
    readonly property real originY: camera.computeOrigin(camera.centreY, camera.viewportSize.height)
    readonly property bool isBoardFullyVisible: {
        const viewport = camera.viewportSize;
        const fitsX = camera.isAxisFullyVisible(camera.originX, camera.columnCount, viewport.width);
        const fitsY = camera.isAxisFullyVisible(camera.originY, camera.rowCount, viewport.height);
        return camera.cellSize <= camera.fitCellSize || (fitsX && fitsY);
    }

    signal animationFinished

    onViewportSizeChanged: deferredClamp.schedule()

    function computeFitCellSize(columnCount: int, rowCount: int, availableSize: size): real {
        const maxCellWidth = (availableSize.width - 4 * camera.frameWidth) / columnCount;
        const maxCellHeight = (availableSize.height - 2 * camera.frameWidth - 2) / rowCount;
        return Math.max(2, Math.floor(Math.min(maxCellWidth, maxCellHeight, Theme.toPx(72))));
    }

    function computeOrigin(centre: real, length: real): real {
        return Math.round(length / 2 - centre * camera.cellSize);
    }

    function isAxisFullyVisible(origin: real, cellCount: int, length: real): bool {
        return origin >= 0 && origin + cellCount * camera.cellSize <= length;
    }

    function clampCellSize(size: real): real {
        const maxSize = Math.max(Theme.toPx(180), 2 * camera.fitCellSize);
        const clampedSize = Math.max(Math.min(16, camera.fitCellSize), Math.min(size, maxSize));
        return Math.abs(clampedSize - camera.fitCellSize) < 0.01 ? camera.fitCellSize : clampedSize;
    }

    // Clamps `centre` so that an axis longer than `length` has no gap and a shorter one is centred.
    function clampCentreToEdges(centre: real, cellCount: int, length: real, size: real): real {
        const halfExtent = Math.min(cellCount / 2, (length / 2 - camera.frameWidth) / size);
        return Math.max(halfExtent, Math.min(centre, cellCount - halfExtent));
    }

    // Clamps `centre` so that the zoomed board covers the area of the fitted board. A zoom can then
    // keep any cell under the pointer, and zooming out always ends centred.
    function clampCentreToFitArea(centre: real, cellCount: int, length: real): real {
        const fitLength = Math.min(cellCount * camera.fitCellSize, length - 2 * camera.frameWidth);
        const halfExtent = fitLength / 2 / camera.cellSize;
        if (halfExtent >= cellCount / 2)
            return cellCount / 2;
        return Math.max(halfExtent, Math.min(centre, cellCount - halfExtent));
    }

    // Pans by `deltaPx`, but only as far as that reveals more cells. A fully visible axis is fixed.
    function computePannedCentre(centre: real, deltaPx: real, cellCount: int, length: real): real {
        const halfExtent = (length / 2 - camera.frameWidth) / camera.cellSize;
        const minCentre = Math.min(centre, halfExtent);
        const maxCentre = Math.max(centre, cellCount - halfExtent);
        return Math.max(minCentre, Math.min(centre - deltaPx / camera.cellSize, maxCentre));
    }

    function stopAnimation(): void {
        if (tween.running) {
            camera.isFitted = false;
            tween.stop();
        }
    }

    function pan(dx: real, dy: real): void {
        camera.stopAnimation();
        const width = camera.viewportSize.width;
        const height = camera.viewportSize.height;
        camera.centreX = camera.computePannedCentre(camera.centreX, dx, camera.columnCount, width);
        camera.centreY = camera.computePannedCentre(camera.centreY, dy, camera.rowCount, height);
    }

    // Scales by `factor`, and moves the board position at the view point `from` to `to`.
    function zoom(from: point, to: point, factor: real): void {
        camera.stopAnimation();
        const previousCellSize = camera.cellSize;
        const availableSize = camera.viewportSize;
        camera.requestedCellSize = camera.clampCellSize(previousCellSize * factor);
        camera.isFitted = camera.requestedCellSize === camera.fitCellSize;
        const computeCentre = (centre, start, end, length) => {
            const anchor = centre + (start - length / 2) / previousCellSize;
            return anchor - (end - length / 2) / camera.requestedCellSize;
        };
        const x = computeCentre(camera.centreX, from.x, to.x, availableSize.width);
        const y = computeCentre(camera.centreY, from.y, to.y, availableSize.height);
        camera.centreX = camera.clampCentreToFitArea(x, camera.columnCount, availableSize.width);
        camera.centreY = camera.clampCentreToFitArea(y, camera.rowCount, availableSize.height);
    }

    function getTargetCellSize(): real {
        return camera.isFitted ? camera.fitCellSize : tween.getEndValue("requestedCellSize");
    }

    function getTargetCentre(): point {
        return Qt.point(tween.getEndValue("centreX"), tween.getEndValue("centreY"));
    }

    function animateTo(size: real, centre: point): void {
        const targetSize = camera.clampCellSize(size);
        camera.requestedCellSize = camera.cellSize;
        camera.isFitted = false;
        const width = camera.viewportSize.width;
        const height = camera.viewportSize.height;
        const targetValues = {
            requestedCellSize: targetSize,
            centreX: camera.clampCentreToEdges(centre.x, camera.columnCount, width, targetSize),
            centreY: camera.clampCentreToEdges(centre.y, camera.rowCount, height, targetSize)
        };
        tween.animateTo(targetValues);
        camera.isFitted = targetSize === camera.fitCellSize;
    }

    // A zoom step that would cross `fitCellSize` stops at `fitCellSize`.
    function zoomBy(factor: real, centre: point): void {
        const size = camera.getTargetCellSize();
        const fitSize = camera.fitCellSize;
        const crossesFitSize = (size - fitSize) * (size * factor - fitSize) < 0;
        camera.animateTo(crossesFitSize ? fitSize : size * factor, centre);
    }

    function isRectVisible(cellRect: rect): bool {
        const size = camera.getTargetCellSize();
        const centre = camera.getTargetCentre();
        const halfX = camera.viewportSize.width / 2 / size;
        const halfY = camera.viewportSize.height / 2 / size;
        const fitsX = cellRect.left >= centre.x - halfX && cellRect.right <= centre.x + halfX;
        const fitsY = cellRect.top >= centre.y - halfY && cellRect.bottom <= centre.y + halfY;
        return fitsX && fitsY;
    }

    // Pans the minimum distance that shows `cellRect` plus `margin` cells, at cell size `size`.
    function ensureVisible(cellRect: rect, margin: real, size: real): void {
        const clampCentre = (centre, first, last, length) => {
            const halfExtent = Math.max((last - first) / 2, length / 2 / size - margin);
            return Math.max(last - halfExtent, Math.min(centre, first + halfExtent));
        };
        const centre = camera.getTargetCentre();
        const x = clampCentre(centre.x, cellRect.left, cellRect.right, camera.viewportSize.width);
        const y = clampCentre(centre.y, cellRect.top, cellRect.bottom, camera.viewportSize.height);
        camera.animateTo(size, Qt.point(x, y));
    }

    // Sets the camera without animation. A `size` of 0 fits the board to the viewport.
    function jumpTo(size: real, centre: point): void {
        tween.stop();
        camera.isFitted = size <= 0;
        camera.requestedCellSize = Math.max(2, Math.min(size, 2000));
        camera.centreX = centre.x;
        camera.centreY = centre.y;
        camera.clampToBoard();
    }

    function clampToBoard(): void {
        const width = camera.viewportSize.width;
        const height = camera.viewportSize.height;
        if (!tween.running && width > 0 && height > 0) {
            camera.centreX = camera.clampCentreToFitArea(camera.centreX, camera.columnCount, width);
            camera.centreY = camera.clampCentreToFitArea(camera.centreY, camera.rowCount, height);
        }
    }

    // Deferred until both the width and the height of the viewport have been updated.
    DeferredCall {
        id: deferredClamp

        onTriggered: camera.clampToBoard()
    }

    Tween {
        id: tween

        target: camera
        onFinished: camera.animationFinished()
    }
}
