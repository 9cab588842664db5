pragma ComponentBehavior: Bound
import QtQuick
import Sweeper.Models
import "../Controls"
import "../Theme"

// Animates a completed chapter's progress grid and a burst of stars. A click hides the overlay.
Rectangle {
    id: overlay

    required property string heading
    required property int chapterNumber
    required property string statusCodes
    readonly property color hue: Artwork.getChapterColour(overlay.chapterNumber)
    readonly property real maxSideLength: Math.min(overlay.width, 0.8 * overlay.height)
    readonly property real sideLength: Math.min(overlay.maxSideLength, Theme.toPx(520))
    readonly property real centreY: 0.44 * overlay.height
    property int revealedCount: Theme.reducedMotion ? overlay.statusCodes.length : 0
    property real burstProgress: Theme.reducedMotion ? 1 : 0

    objectName: "chapterDone"
    opacity: Theme.reducedMotion ? 1 : 0
    color: Theme.withAlpha(Theme.window, 0.94)

    SequentialAnimation {
        running: !Theme.reducedMotion

        // Wait for the board's win animation.
        PauseAnimation {
            duration: 700
        }

        NumberAnimation {
            target: overlay
            property: "opacity"
            to: 1
            duration: 250
        }

        NumberAnimation {
            target: overlay
            property: "revealedCount"
            to: overlay.statusCodes.length
            duration: 900
        }

        NumberAnimation {
            target: overlay
            property: "burstProgress"
            to: 1
            duration: 900
            easing.type: Easing.OutCubic
        }
    }

    MouseArea {
        anchors.fill: parent
        enabled: overlay.opacity === 1
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        onClicked: overlay.visible = false
    }

    Repeater {
        model: 18

        Icon {
            required property int index
            readonly property real angle: (index + 0.5) * Math.PI / 9
            readonly property real directionX: Math.cos(angle)
            readonly property real directionY: Math.sin(angle)
            // The stars end on a superellipse around the progress grid.
            readonly property real distance: {
                const radius = overlay.sideLength / (directionX ** 4 + directionY ** 4) ** 0.25;
                return radius * (0.2 + overlay.burstProgress * (index % 2 ? 0.24 : 0.2));
            }

            x: (overlay.width - width) / 2 + distance * directionX
            y: overlay.centreY - height / 2 + distance * directionY
            width: Math.round(overlay.sideLength * (index % 2 ? 0.035 : 0.06))
            name: "star"
            colour: index % 2 ? Theme.text : overlay.hue
            opacity: overlay.burstProgress
        }
    }

    ChapterProgressGrid {
        x: Math.round((overlay.width - width) / 2)
        y: Math.round(overlay.centreY - height / 2)
        width: 0.62 * overlay.sideLength
        height: width
        scale: 1 + 0.08 * Math.sin(Math.PI * overlay.burstProgress)
        chapterNumber: overlay.chapterNumber
        statusCodes: {
            const revealedCodes = overlay.statusCodes.slice(0, overlay.revealedCount);
            return revealedCodes.padEnd(overlay.statusCodes.length, "u");
        }
    }

    Label {
        y: overlay.centreY + 0.47 * overlay.sideLength
        width: overlay.width
        text: overlay.heading
        font.pixelSize: Math.round(overlay.sideLength / 12)
        font.bold: true
        horizontalAlignment: Text.AlignHCenter
        opacity: overlay.burstProgress
        Accessible.ignored: true
    }
}
