import QtQuick
import "../Theme"

// Continues a drag after the release, with exponentially decaying velocity.
FrameAnimation {
    id: inertialScroll

    // In pixels per second.
    property vector2d velocity

    signal moved(real dx, real dy)
    signal settled

    objectName: "motion"
    onTriggered: {
        const friction = 6;
        const decayFactor = Math.exp(-friction * Math.min(inertialScroll.frameTime, 0.1));
        // Integrate the decay exactly, so that the distance is independent of the frame rate.
        const displacement = inertialScroll.velocity.times((1 - decayFactor) / friction);
        inertialScroll.velocity = inertialScroll.velocity.times(decayFactor);
        inertialScroll.moved(displacement.x, displacement.y);
        if (inertialScroll.velocity.length() < 25) {
            inertialScroll.stop();
            inertialScroll.settled();
        }
    }

    function startFling(velocity: point): void {
        inertialScroll.velocity = Qt.vector2d(velocity.x, velocity.y);
        if (!Theme.reducedMotion)
            inertialScroll.start();
    }
}
