pragma ComponentBehavior: Bound
import QtQuick
import "../Theme"

// A segmented circular gauge for the win rate.
Item {
    id: gauge

    required property real fraction
    required property string value
    required property string description
    property color tint: Theme.accent
    readonly property int segmentCount: 40
    readonly property real filledCount: gauge.fraction * gauge.segmentCount

    implicitWidth: Theme.toPx(152)
    implicitHeight: gauge.implicitWidth

    Repeater {
        model: gauge.segmentCount

        Rectangle {
            id: segment

            required property int index
            readonly property bool isFilled: segment.index + 0.5 < gauge.filledCount

            x: (gauge.width - segment.width) / 2
            width: Theme.toPx(segment.isFilled ? 5 : 3)
            height: Theme.toPx(segment.isFilled ? 13 : 7)
            radius: Theme.toPx(2)
            color: segment.isFilled ? gauge.tint : Theme.line
            transform: Rotation {
                origin: Qt.vector3d(segment.width / 2, gauge.height / 2, 0)
                angle: 360 * (segment.index + 0.5) / gauge.segmentCount
            }
        }
    }

    MetricDisplay {
        anchors.centerIn: parent
        width: gauge.width * 0.7
        centred: true
        title: qsTr("Win rate")
        value: gauge.value
        description: gauge.description
    }
}
