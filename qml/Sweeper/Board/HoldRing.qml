import QtQuick
import QtQuick.Shapes
import Sweeper.Models
import "../Theme"

// The progress ring of a hold, centred on the item's origin and wider than a fingertip.
Item {
    id: ring

    required property PressHandler pressHandler
    required property bool holding
    required property int holdMs
    readonly property point centre: ring.pressHandler.ringCentre
    property real progress: 0
    readonly property real radius: Theme.toPx(46)

    x: ring.centre.x
    y: ring.centre.y
    onHoldingChanged: ring.restart()
    onCentreChanged: ring.restart()

    function restart(): void {
        fillAnimation.stop();
        if (ring.holding) {
            collapseAnimation.complete();
            startDelay.duration = ring.pressHandler.getRingDelayMs();
            fillAnimation.start();
        }
        if (!collapseAnimation.running)
            ring.progress = 0;
    }

    function playPulse(): void {
        pulseAnimation.restart();
    }

    function playCollapse(): void {
        fillAnimation.stop();
        collapseAnimation.start();
    }

    component Arc: ShapePath {
        id: arc

        required property real radius
        property real sweepDegrees: 360

        fillColor: "transparent"
        capStyle: ShapePath.RoundCap

        PathAngleArc {
            radiusX: arc.radius
            radiusY: arc.radius
            startAngle: -90
            sweepAngle: arc.sweepDegrees
        }
    }

    Shape {
        objectName: "holdRing"
        visible: ring.progress > 0
        scale: {
            const isShrinking = collapseAnimation.running && !Theme.reducedMotion;
            return isShrinking ? Math.min(1, 0.3 + 1.4 * ring.progress) : 1;
        }
        preferredRendererType: Shape.CurveRenderer

        Arc {
            radius: ring.radius
            strokeColor: Theme.withAlpha(Theme.window, 0.8)
            strokeWidth: Theme.toPx(11)
        }

        Arc {
            radius: ring.radius
            sweepDegrees: 360 * ring.progress
            strokeColor: collapseAnimation.running ? Theme.muted : Theme.seam
            strokeWidth: Theme.toPx(6)
        }
    }

    Rectangle {
        id: pulseRing

        objectName: "holdPulse"
        x: -ring.radius
        y: -ring.radius
        width: 2 * ring.radius
        height: pulseRing.width
        radius: ring.radius
        opacity: 0
        color: "transparent"
        border.color: Theme.seam
        border.width: Theme.toPx(6)
    }

    SequentialAnimation {
        id: fillAnimation

        PauseAnimation {
            id: startDelay
        }

        NumberAnimation {
            target: ring
            property: "progress"
            from: 0.02
            to: 1
            duration: Math.max(1, ring.holdMs - startDelay.duration)
        }
    }

    NumberAnimation {
        id: collapseAnimation

        target: ring
        property: "progress"
        to: 0
        duration: 240
        easing.type: Easing.InQuad
    }

    ParallelAnimation {
        id: pulseAnimation

        NumberAnimation {
            target: pulseRing
            property: "opacity"
            from: 1
            to: 0
            duration: 260
        }

        NumberAnimation {
            target: pulseRing
            property: "scale"
            from: 1
            to: Theme.reducedMotion ? 1 : 1.45
            duration: 260
            easing.type: Easing.OutCubic
        }
    }
}
