import QtQuick
import Sweeper.Models
import "../Controls"
import "../Theme"

// A column header that sorts the game list by `sortKey`.
BaseButton {
    id: button

    required property GameListModel games
    required property string sortKey
    property int alignment: Text.AlignRight
    readonly property bool isSortColumn: button.games.order === button.sortKey

    objectName: `sort-${button.sortKey}`
    borderless: true
    horizontalPadding: Theme.toPx(6)
    Accessible.name: qsTr("Sort by %1").arg(button.text)
    Accessible.description: {
        if (!button.isSortColumn)
            return "";
        return button.games.descending ? qsTr("Highest first") : qsTr("Lowest first");
    }
    onClicked: button.games.sortBy(button.sortKey)

    contentItem: PresentationalLabel {
        id: label

        text: button.text
        color: button.isSortColumn ? Theme.accent : Theme.muted
        font.bold: true
        horizontalAlignment: button.alignment
        verticalAlignment: Text.AlignVCenter
        wrapMode: Text.NoWrap
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.toPx(8)

        Icon {
            x: button.alignment === Text.AlignRight ? label.width - width : 0
            y: label.height - height - Theme.toPx(2)
            width: Theme.toPx(13)
            visible: button.isSortColumn
            name: "back"
            colour: Theme.accent
            rotation: button.games.descending ? -90 : 90
        }
    }
}
