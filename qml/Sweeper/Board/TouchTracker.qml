pragma ComponentBehavior: Bound
import QtQuick

// Observes touches passively. Needed because `PinchArea` reports nothing until the touches move.
Item {
    id: touchTracker

    // The number of active touches on the view, including palm touches.
    property int touchCount: 0

    // `diameter` is the major axis of the contact area, or 0 if the device does not report it.
    signal touchPressed(int touchId, point viewPoint, real diameter)
    signal touchResized(int touchId, real diameter)
    signal touchMoved(int touchId, point viewPoint)
    // `cancelled` is true if the OS cancelled the touch, e.g. for a palm or an edge swipe.
    signal touchReleased(int touchId, bool cancelled)

    function getDiameter(ellipse: size): real {
        return Math.max(ellipse.width, ellipse.height);
    }

    // One `PointHandler` tracks one touch. Few touchscreens report more than ten touches.
    Instantiator {
        model: 10

        PointHandler {
            id: pointHandler

            parent: touchTracker
            acceptedDevices: PointerDevice.TouchScreen
            onActiveChanged: {
                touchTracker.touchCount += pointHandler.active ? 1 : -1;
                if (!pointHandler.active)
                    return;
                const point = pointHandler.point;
                const diameter = touchTracker.getDiameter(point.ellipseDiameters);
                touchTracker.touchPressed(point.id, point.position, diameter);
            }
            onGrabChanged: (transition, point) => {
                const cancelled = transition === PointerDevice.CancelGrabPassive;
                if (transition !== PointerDevice.UngrabPassive && !cancelled)
                    return;
                const diameter = touchTracker.getDiameter(point.ellipseDiameters);
                touchTracker.touchResized(point.id, diameter);
                touchTracker.touchReleased(point.id, point.state !== EventPoint.Released);
            }
            onPointChanged: {
                const point = pointHandler.point;
                if (!pointHandler.active || point.id < 0)
                    return;
                const diameter = touchTracker.getDiameter(point.ellipseDiameters);
                touchTracker.touchResized(point.id, diameter);
                touchTracker.touchMoved(point.id, point.position);
            }
        }
    }
}
