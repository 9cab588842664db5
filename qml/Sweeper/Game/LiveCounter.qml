import QtQuick
import Sweeper.Models
import "../Controls"
import "../Theme"

// Shows the time in tenths of a second, the 3BV/s and the click count.
Label {
    id: counter

    required property ClickLog clickLog
    required property bool isRunning

    objectName: "liveCounter"
    height: Theme.toPx(22)
    text: counter.clickLog.text
    horizontalAlignment: Text.AlignHCenter
    verticalAlignment: Text.AlignVCenter
    font.pixelSize: Theme.fontSizeSmall

    Timer {
        interval: 100
        repeat: true
        running: counter.isRunning
        onTriggered: counter.clickLog.changed()
    }
}
