import QtQuick
import Sweeper.Models
import "../Controls"
import "../Theme"

// Forwards a view's pointer events to `PointerController`, which recognises the gestures, and
// re-emits the resulting pan and zoom requests for that view.
Item {
    id: input

    required property BoardView boardView
    // Function: view (x, y) to unrolled position (x: column, y: row), or null outside the board.
    required property var mapToBoard
    required property real cellSize
    // Function: unrolled position to cell width in pixels. Set by views that support close-ups.
    property var getCellWidth: unrolledPosition => Infinity
    // Function: returns false while the board moves too fast for a press to play a move.
    property var isStationary: () => true
    property bool movable: true
    readonly property string viewName: input.boardView.objectName
    readonly property PointerController pointer: input.boardView.pointer
    readonly property bool isActiveView: input.pointer.activeView === input.viewName
    readonly property alias inertialScroll: inertia

    // False after a touch, which has no hover position, until the mouse moves again.
    property bool hovering: false
    // The view follows `dragEnd` minus `lagFraction * dragLag`. When a mouse drag starts,
    // `lagFraction` animates from 1 to 0, so that the view does not jump by the drag threshold.
    property point dragEnd
    property point appliedDragPoint
    property point dragLag
    property real lagFraction: 0

    signal grabbed
    signal dragged(point from, point to)
    signal panned(point delta)
    signal zoomed(point from, point to, real factor)
    signal wheelScrolled(real notches)
    signal closeUpRequested(point unrolledPosition)
    signal twoFingersTapped(point centre)

    objectName: `${input.viewName}Input`
    onLagFractionChanged: input.applyDrag()
    onVisibleChanged: input.pointer?.reset()
    Component.onDestruction: input.pointer.reset()

    // Updates the hovered cell. Call after the board has moved under a stationary pointer.
    function refreshHover(): void {
        const viewPoint = Qt.point(mouseArea.mouseX, mouseArea.mouseY);
        if (input.hovering && mouseArea.containsMouse)
            input.pointer.handleMouseMove(viewPoint, input.mapToBoard(viewPoint.x, viewPoint.y));
    }

    function closeUpOnHoveredCell(): void {
        if (input.hovering && mouseArea.containsMouse && !mouseArea.pressed) {
            input.reportViewState(Qt.point(mouseArea.mouseX, mouseArea.mouseY));
            input.pointer.requestCloseUp(input.mapToBoard(mouseArea.mouseX, mouseArea.mouseY));
        }
    }

    function stopMotion(): void {
        inertia.stop();
        lagAnimation.stop();
    }

    function reportViewState(viewPoint: point): void {
        const interruptsInertia = inertia.running && inertia.velocity.length() > 100;
        const isRepeatedClick = LastClick.isRepeatedAt(input.mapToItem(null, viewPoint));
        const unrolledPosition = input.mapToBoard(viewPoint.x, viewPoint.y);
        const width = unrolledPosition ? input.getCellWidth(unrolledPosition) : Infinity;
        const canPlay = !interruptsInertia && !isRepeatedClick && input.isStationary();
        input.pointer.setViewContext(input.viewName, input.cellSize, width, input.movable, canPlay);
    }

    function applyDrag(): void {
        // Copy the point, because a reference would track the assignment below.
        const from = Qt.point(input.appliedDragPoint.x, input.appliedDragPoint.y);
        const x = input.dragEnd.x - input.lagFraction * input.dragLag.x;
        const y = input.dragEnd.y - input.lagFraction * input.dragLag.y;
        input.appliedDragPoint = Qt.point(x, y);
        input.dragged(from, input.appliedDragPoint);
    }

    // Returns null outside the view, which a pressed pointer can reach but where cells are clipped.
    function mapToVisibleBoard(viewPoint: point): var {
        return input.contains(viewPoint) ? input.mapToBoard(viewPoint.x, viewPoint.y) : null;
    }

    // Filters out synthesised events: Qt's for a touch, and Windows' right click after a hold.
    function isMouse(event: MouseEvent): bool {
        if (touchTracker.touchCount > 0)
            return event.source === Qt.MouseEventNotSynthesized;
        return event.source !== Qt.MouseEventSynthesizedBySystem;
    }

    Connections {
        target: input.pointer

        function onGrabbed(): void {
            input.stopMotion();
            if (input.isActiveView)
                input.grabbed();
        }
    }

    Connections {
        target: input.isActiveView ? input.pointer : null

        function onDragged(from: point, to: point, animatesLag: bool): void {
            input.dragEnd = to;
            if (!lagAnimation.running)
                input.appliedDragPoint = from;
            if (animatesLag && !Theme.reducedMotion) {
                input.dragLag = Qt.point(to.x - from.x, to.y - from.y);
                input.lagFraction = 1;
                lagAnimation.start();
            } else {
                if (!lagAnimation.running)
                    input.dragLag = Qt.point(0, 0);
                input.applyDrag();
            }
        }

        function onFlung(velocity: point): void {
            inertia.startFling(velocity);
        }

        function onPanned(delta: point): void {
            input.panned(delta);
            input.refreshHover();
        }

        function onSlid(notches: real): void {
            input.wheelScrolled(notches);
            input.refreshHover();
        }

        function onZoomed(from: point, to: point, factor: real): void {
            input.zoomed(from, to, factor);
            input.refreshHover();
        }
    }

    Connections {
        target: input.isActiveView ? input.pointer.pressHandler : null

        function onCloseUpRequested(unrolledPosition: point): void {
            input.closeUpRequested(unrolledPosition);
        }

        function onTwoFingersTapped(centre: point): void {
            input.twoFingersTapped(centre);
        }

        function onHoldCompleted(): void {
            holdRing.playPulse();
        }

        function onHoldCancelled(): void {
            holdRing.playCollapse();
        }
    }

    Connections {
        target: input.boardView.game

        function onLoaded(): void {
            input.stopMotion();
            hoverRefresh.schedule();
        }
    }

    // Deferred, so that the view has updated its geometry first.
    DeferredCall {
        id: hoverRefresh

        onTriggered: input.refreshHover()
    }

    NumberAnimation {
        id: lagAnimation

        objectName: "motion"
        target: input
        property: "lagFraction"
        to: 0
        duration: Theme.transitionMs
        easing.type: Easing.OutQuad
    }

    InertialScroll {
        id: inertia

        onMoved: (dx, dy) => {
            const end = input.dragEnd;
            input.dragged(end, Qt.point(end.x + dx, end.y + dy));
        }
        onSettled: input.refreshHover()
    }

    HoverHandler {
        acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad | PointerDevice.Stylus
        onPointChanged: {
            if (!input.hovering && touchTracker.touchCount === 0 && hovered) {
                input.hovering = true;
                input.refreshHover();
            }
        }
    }

    PinchArea {
        id: pinchArea

        anchors.fill: parent
        onPinchStarted: event => pinchArea.handlePinch(event)
        onPinchUpdated: event => pinchArea.handlePinch(event)

        // `event` is a `PinchEvent`, which is not available as a QML type name.
        function handlePinch(event: var): void {
            if (touchTracker.touchCount > 0) {
                input.pointer.handleTouchPinch(event.point1, event.point2);
            } else if (event.scale > 0 && event.previousScale > 0) {
                const factor = event.scale / event.previousScale;
                input.reportViewState(event.center);
                input.pointer.handleTouchpadPinch(event.previousCenter, event.center, factor);
            }
        }

        MouseArea {
            id: mouseArea

            anchors.fill: parent
            acceptedButtons: Qt.LeftButton | Qt.RightButton | Qt.MiddleButton
            hoverEnabled: true
            onPressed: event => {
                // Reject synthesised presses, or a palm would keep the grab and block the mouse.
                event.accepted = input.isMouse(event);
                if (!event.accepted)
                    return;
                const viewPoint = Qt.point(event.x, event.y);
                input.reportViewState(viewPoint);
                const unrolledPosition = input.mapToBoard(viewPoint.x, viewPoint.y);
                input.pointer.handleMousePress(event.button, event.buttons, event.modifiers,
                                               viewPoint, unrolledPosition);
            }
            onPositionChanged: event => {
                const viewPoint = Qt.point(event.x, event.y);
                if (input.isMouse(event) && (input.hovering || mouseArea.pressed))
                    input.pointer.handleMouseMove(viewPoint, input.mapToVisibleBoard(viewPoint));
            }
            onReleased: event => {
                if (input.isMouse(event)) {
                    const viewPoint = Qt.point(event.x, event.y);
                    const unrolledPosition = input.mapToVisibleBoard(viewPoint);
                    input.pointer.handleMouseRelease(event.buttons, event.modifiers, viewPoint,
                                                     unrolledPosition);
                }
                hoverRefresh.schedule();
            }
            onCanceled: input.pointer.handleMouseCancel()
            onExited: input.boardView.cursor.setHoveredCell(-1)
            onWheel: event => {
                const viewPoint = Qt.point(event.x, event.y);
                if (!mouseArea.pressed)
                    input.reportViewState(viewPoint);
                const angle = event.angleDelta;
                input.pointer.handleScroll(viewPoint, angle, event.pixelDelta, event.phase,
                                           event.modifiers);
            }
        }
    }

    TouchTracker {
        id: touchTracker

        anchors.fill: parent
        onTouchPressed: (touchId, viewPoint, diameter) => {
            input.hovering = false;
            input.reportViewState(viewPoint);
            const unrolledPosition = input.mapToBoard(viewPoint.x, viewPoint.y);
            input.pointer.handleTouchPress(touchId, viewPoint, unrolledPosition, diameter);
        }
        onTouchResized: (touchId, diameter) => input.pointer.handleTouchResize(touchId, diameter)
        onTouchMoved: (touchId, viewPoint) => {
            input.pointer.handleTouchMove(touchId, viewPoint, input.mapToVisibleBoard(viewPoint));
        }
        onTouchReleased: (touchId, cancelled) => {
            input.pointer.handleTouchRelease(touchId, cancelled);
        }
    }

    HoldRing {
        id: holdRing

        pressHandler: input.pointer.pressHandler
        holding: input.isActiveView && input.pointer.pressHandler.holding
        holdMs: input.boardView.settings.holdMs
    }
}
