import QtQuick
import Sweeper.Models
import "../Theme"

// Announces, with text and a glow, that a flood crossed the seam or the open area closed the loop.
Item {
    id: announcer

    required property OverviewModel overview
    required property CurrentGame game
    property string text
    property real glowColumn: 0
    property real glowIntensity: 0

    function showAnnouncement(text: string, column: real): void {
        announcer.text = text;
        announcer.glowColumn = column;
        announcer.Accessible.announce(text);
        hideTimer.restart();
        if (!Theme.reducedMotion)
            glowAnimation.restart();
    }

    Connections {
        target: announcer.overview

        function onSeamCrossed(): void {
            announcer.showAnnouncement(qsTr("Across the seam"), 0);
        }

        function onLoopCompleted(cell: int): void {
            const column = cell % announcer.game.board.cols + 0.5;
            announcer.showAnnouncement(qsTr("All the way round"), column);
        }
    }

    Connections {
        target: announcer.game

        function onLoaded(): void {
            announcer.text = "";
        }
    }

    NumberAnimation {
        id: glowAnimation

        target: announcer
        property: "glowIntensity"
        from: 1
        to: 0
        duration: 1100
        easing.type: Easing.InQuad
    }

    Timer {
        id: hideTimer

        interval: 2500
        onTriggered: announcer.text = ""
    }
}
