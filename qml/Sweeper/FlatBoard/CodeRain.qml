pragma ComponentBehavior: Bound
import QtQuick
import "../Theme"

// The win animation: columns of green digits fall over the board once.
Item {
    id: rain

    required property real progress
    readonly property real pitch: Math.max(Theme.toPx(22), rain.width / 56)
    readonly property int streamLength: 14

    objectName: "codeRain"
    clip: true

    function generateRandomDigit(): int {
        return Math.floor(Math.random() * (Math.random() < 0.7 ? 2 : 10));
    }

    Rectangle {
        anchors.fill: parent
        color: Theme.window
        opacity: 0.55 * Math.min(1, 6 * rain.progress, 3 * (1 - rain.progress))
    }

    Repeater {
        model: Math.ceil(rain.width / rain.pitch)

        Column {
            id: stream

            required property int index
            readonly property real delayFraction: Math.random() * 0.4
            readonly property real durationFraction: 0.42 + Math.random() * 0.18

            x: stream.index * rain.pitch
            y: {
                const elapsedFraction = rain.progress - stream.delayFraction;
                const streamProgress = elapsedFraction / stream.durationFraction;
                return streamProgress * (rain.height + stream.height) - stream.height;
            }
            spacing: rain.pitch * 0.15

            Repeater {
                model: rain.streamLength

                Image {
                    required property int index
                    readonly property int digit: rain.generateRandomDigit()

                    width: rain.pitch * 0.66
                    height: rain.pitch * 0.9
                    source: {
                        const colour = index === rain.streamLength - 1 ? Theme.text : Theme.success;
                        return Theme.getTintedUrl("text", digit, colour);
                    }
                    sourceSize: Qt.size(width, height)
                    opacity: (index + 1) / rain.streamLength
                }
            }
        }
    }
}
