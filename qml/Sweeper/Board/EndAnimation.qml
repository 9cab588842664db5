import QtQuick
import Sweeper.Models
import "../Theme"

// Drives the win or loss animation after a game ends. Does not run with reduced motion.
Item {
    id: endAnimation

    required property CurrentGame game
    property real progress: 0
    readonly property bool running: progressAnimation.running
    readonly property bool isPlayingWin: endAnimation.running && endAnimation.game.status === "won"
    readonly property bool isPlayingLoss: {
        return endAnimation.running && endAnimation.game.status === "lost";
    }

    signal winAnimationFinished

    Connections {
        target: endAnimation.game

        function onEnded(): void {
            if (!Theme.reducedMotion)
                progressAnimation.restart();
        }

        function onLoaded(): void {
            progressAnimation.stop();
        }
    }

    NumberAnimation {
        id: progressAnimation

        target: endAnimation
        property: "progress"
        from: 0
        to: 1
        duration: Theme.endAnimationMs
        onFinished: {
            if (endAnimation.game.status === "won")
                endAnimation.winAnimationFinished();
        }
    }
}
