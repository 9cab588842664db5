pragma ComponentBehavior: Bound
import QtQuick
import "../Controls"
import "../Theme"

// The loss animation: flickering fragments fly out from the item's origin, the exploded mine.
Item {
    id: explosion

    required property real progress
    required property real cellSize
    readonly property real baseSize: Math.max(explosion.cellSize, Theme.toPx(44))
    readonly property real easedProgress: 1 - Math.pow(1 - explosion.progress, 4)
    readonly property list<color> colours: [Theme.flag, Theme.seam, Theme.danger]

    objectName: "breach"

    Image {
        anchors.centerIn: parent
        width: explosion.baseSize * (3 + 11 * explosion.easedProgress)
        height: width
        source: Theme.getTintedUrl("halo", "halo", Theme.hitMine)
        sourceSize: Qt.size(128, 128)
        opacity: 0.8 * Math.pow(1 - explosion.progress, 2)
    }

    Rectangle {
        anchors.centerIn: parent
        width: explosion.baseSize * (1 + 13 * explosion.easedProgress)
        height: width
        radius: width / 2
        color: "transparent"
        border.color: Theme.danger
        border.width: Theme.toPx(3)
        opacity: 1 - explosion.easedProgress
    }

    Repeater {
        model: 24

        SvgImage {
            id: fragment

            required property int index
            readonly property real angle: fragment.index * 2.4
            readonly property real speed: 0.7 + fragment.index * 7 % 11 * 0.27
            readonly property real distance: {
                return explosion.baseSize * explosion.easedProgress * fragment.speed;
            }

            x: Math.cos(fragment.angle) * fragment.distance - fragment.width / 2
            y: Math.sin(fragment.angle) * fragment.distance - fragment.width / 2
            width: explosion.baseSize * (fragment.index < 6 ? 1.2 : 0.7)
            height: fragment.width
            rotation: explosion.easedProgress * (fragment.index * 67 % 360 - 180)
            source: {
                const colour = explosion.colours[fragment.index % 3];
                return Theme.getTintedUrl("shard", fragment.index % 6, colour);
            }
            // Each fragment flickers with its own phase, so that no large area flashes at once.
            opacity: {
                const isBright = Math.sin(explosion.progress * 38 + fragment.index * 1.9) > -0.3;
                return Math.min(1, 3 * (1 - explosion.progress)) * (isBright ? 1 : 0.25);
            }
        }
    }
}
