import QtQuick
import Sweeper.Models
import "../Theme"

// Animates `floodFront`, the latest flood's progress in the units of the model's `wave` role.
Item {
    id: floodAnimation

    required property BoardModel board
    property real progress: floodAnimation.endProgress
    readonly property real endProgress: 1 + Theme.floodFadeLength
    readonly property real floodFront: floodAnimation.board.floodCount + floodAnimation.progress

    Connections {
        target: floodAnimation.board

        function onFloodCountChanged(): void {
            if (!Theme.reducedMotion) {
                progressAnimation.stop();
                floodAnimation.progress = 0;
                progressAnimation.start();
            }
        }
    }

    NumberAnimation {
        id: progressAnimation

        target: floodAnimation
        property: "progress"
        to: floodAnimation.endProgress
        duration: Theme.floodAnimationMs
    }
}
