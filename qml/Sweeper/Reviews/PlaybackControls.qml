import QtQuick
import Sweeper.Models
import "../Controls"
import "../Theme"

// The play, step and speed buttons of a replay.
Row {
    id: controls

    required property ReplayMode replay

    spacing: Theme.toPx(2)

    IconButton {
        objectName: "stepBackButton"
        borderless: true
        iconName: "step-back"
        text: qsTr("One move back")
        onClicked: controls.replay.stepBy(-1)
    }

    IconButton {
        objectName: "playButton"
        filled: true
        iconName: controls.replay.playing ? "pause" : "play"
        text: controls.replay.playing ? qsTr("Pause") : qsTr("Play")
        onClicked: controls.replay.togglePlayback()
    }

    IconButton {
        objectName: "stepOnButton"
        borderless: true
        iconName: "step-on"
        text: qsTr("One move on")
        onClicked: controls.replay.stepBy(1)
    }

    TextButton {
        objectName: "speedButton"
        width: Theme.toPx(48)
        borderless: true
        horizontalPadding: 0
        text: `${controls.replay.speed}×`
        Accessible.description: qsTr("Speed")
        onClicked: controls.replay.adjustSpeed(1, true)
    }
}
