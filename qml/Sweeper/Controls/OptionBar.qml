import QtQuick
import QtQuick.Layouts
import "../Theme"

// A panel that contains a row of borderless option buttons.
Panel {
    default property alias options: row.data
    property alias uniformWidths: row.uniformCellSizes

    implicitHeight: Theme.touchSize
    Layout.fillWidth: true
    Accessible.role: Accessible.Grouping

    RowLayout {
        id: row

        anchors.fill: parent
        spacing: 0
    }
}
