pragma ComponentBehavior: Bound
import QtQuick
import "../Theme"

// The seam lines of an unrolled board that wraps in both directions.
Item {
    id: seams

    // The top left corner of any one lap, and the size of a lap, in pixels.
    required property point origin
    required property size lapSize
    readonly property real thickness: Theme.toPx(2)
    readonly property real firstX: seams.computeFirstOffset(seams.origin.x, seams.lapSize.width)
    readonly property real firstY: seams.computeFirstOffset(seams.origin.y, seams.lapSize.height)

    function computeFirstOffset(origin: real, lapLength: real): real {
        return (origin % lapLength + lapLength) % lapLength - seams.thickness / 2;
    }

    Repeater {
        model: seams.visible ? Math.ceil(seams.width / seams.lapSize.width) : 0

        Rectangle {
            required property int index

            x: seams.firstX + index * seams.lapSize.width
            width: seams.thickness
            height: seams.height
            color: Theme.seamLine
        }
    }

    Repeater {
        model: seams.visible ? Math.ceil(seams.height / seams.lapSize.height) : 0

        Rectangle {
            required property int index

            y: seams.firstY + index * seams.lapSize.height
            width: seams.width
            height: seams.thickness
            color: Theme.seamLine
        }
    }
}
