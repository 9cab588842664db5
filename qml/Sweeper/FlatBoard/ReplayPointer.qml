pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import Sweeper.Models
import "../Theme"

// Draws a replay's pointer, trail and presses from the playback time alone, without animations.
Item {
    id: overlay

    required property ReplayMode replay
    // Function: board (column, row) to a point in view coordinates.
    required property var mapFromBoard
    required property real cellSize
    readonly property var pointerState: overlay.replay.pointer
    readonly property var trail: {
        return overlay.pointerState.trail.map(point => overlay.mapFromBoard(point.x, point.y));
    }
    readonly property point pointerPosition: overlay.trail[0] ?? Qt.point(0, 0)
    readonly property real markerSize: {
        return Math.max(Theme.toPx(16), Math.min(0.8 * overlay.cellSize, Theme.toPx(44)));
    }

    visible: overlay.trail.length > 0

    Repeater {
        model: Theme.reducedMotion ? 0 : overlay.replay.trailSegmentCount

        Rectangle {
            id: segment

            required property int index
            readonly property point from: overlay.trail[segment.index] ?? overlay.pointerPosition
            readonly property point to: overlay.trail[segment.index + 1] ?? segment.from
            readonly property real intensity: 1 - segment.index / overlay.replay.trailSegmentCount

            objectName: "trailPiece"
            visible: segment.width > 0
            x: segment.from.x
            y: segment.from.y - segment.height / 2
            width: Math.hypot(segment.to.x - segment.from.x, segment.to.y - segment.from.y)
            height: Theme.toPx(1.5 + 2.5 * segment.intensity)
            transformOrigin: Item.Left
            rotation: {
                const dx = segment.to.x - segment.from.x;
                const dy = segment.to.y - segment.from.y;
                return Math.atan2(dy, dx) * 180 / Math.PI;
            }
            antialiasing: true
            color: Theme.text
            opacity: 0.75 * segment.intensity
        }
    }

    Repeater {
        model: overlay.replay.maxPressCount

        ClickMarker {
            id: ripple

            required property int index
            readonly property var press: overlay.pointerState.presses[ripple.index]
            readonly property real age: Theme.reducedMotion ? 0 : ripple.press?.age ?? 0

            objectName: `press-${ripple.kind}`
            kind: ripple.press?.kind ?? ""
            centre: {
                const press = ripple.press;
                return press ? overlay.mapFromBoard(press.col, press.row) : Qt.point(0, 0);
            }
            size: overlay.markerSize * (1 + 0.8 * ripple.age)
            opacity: 1 - ripple.age * ripple.age
        }
    }

    ClickMarker {
        kind: overlay.pointerState.held
        centre: overlay.pointerPosition
        size: overlay.markerSize
        filled: true
    }

    Shape {
        objectName: "replayPointer"
        x: overlay.pointerPosition.x
        y: overlay.pointerPosition.y
        scale: Theme.scaleFactor
        transformOrigin: Item.TopLeft
        preferredRendererType: Shape.CurveRenderer

        ShapePath {
            fillColor: Theme.text
            strokeColor: Theme.window
            strokeWidth: 1.5
            joinStyle: ShapePath.RoundJoin

            PathSvg {
                path: "M0 0L17 12L8.5 13.5L3 21Z"
            }
        }
    }
}
