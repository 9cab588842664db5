pragma ComponentBehavior: Bound
import QtQuick
import Sweeper.Models
import "../Controls"
import "../Theme"

// The position editor's toolbar: brush selection, mine count and undo.
Item {
    id: panel

    readonly property EditorMode mode: App.editor
    readonly property real buttonSize: Theme.touchSize
    // The toolbar is 16 buttons wide, and wraps to two rows if they do not fit.
    readonly property int columnCount: panel.width < 16 * panel.buttonSize ? 8 : 16
    readonly property real buttonSpacing: {
        const freeWidth = Math.floor(panel.width / panel.columnCount - panel.buttonSize);
        return Math.max(0, Math.min(Theme.toPx(4), freeWidth));
    }

    objectName: "editorPanel"
    implicitHeight: buttonFlow.height
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("What a tap sets")

    Flow {
        id: buttonFlow

        anchors.horizontalCenter: parent.horizontalCenter
        width: panel.columnCount * (panel.buttonSize + panel.buttonSpacing) - panel.buttonSpacing
        spacing: panel.buttonSpacing

        Repeater {
            // `Tile` values: 9 is a closed cell, 10 is a flag, and 0 to 8 are clues.
            model: [9, 10, 0, 1, 2, 3, 4, 5, 6, 7, 8]

            OptionButton {
                id: option

                required property int modelData

                objectName: `brush-${option.modelData}`
                width: panel.buttonSize
                height: Theme.touchSize
                padding: 0
                text: {
                    if (option.modelData === 9)
                        return qsTr("Closed cell");
                    return option.modelData === 10 ? qsTr("Flag") : String(option.modelData);
                }
                selected: panel.mode.brush === option.modelData
                filled: option.selected
                onClicked: panel.mode.selectBrush(option.modelData)

                contentItem: Item {
                    Label {
                        anchors.centerIn: parent
                        visible: option.modelData < 9
                        text: option.modelData
                        color: option.foregroundColour
                        font.bold: true
                        Accessible.ignored: true
                    }

                    Rectangle {
                        anchors.centerIn: parent
                        width: Theme.toPx(18)
                        height: width
                        radius: Theme.toPx(3)
                        visible: option.modelData === 9
                        color: Theme.withAlpha(option.foregroundColour, 0.3)
                        border.color: option.foregroundColour
                    }

                    Icon {
                        anchors.centerIn: parent
                        width: Theme.toPx(20)
                        visible: option.modelData === 10
                        name: "flag"
                        colour: option.foregroundColour
                    }
                }
            }
        }

        IconButton {
            objectName: "fewerMines"
            width: panel.buttonSize
            autoRepeat: true
            iconName: "minus"
            text: qsTr("Fewer mines")
            onClicked: panel.mode.addMines(-1)
        }

        Label {
            width: 2 * panel.buttonSize + panel.buttonSpacing
            height: Theme.touchSize
            text: qsTr("Mines: %1").arg(panel.mode.mineCount)
            font.pixelSize: Theme.toPx(13)
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignVCenter
        }

        IconButton {
            objectName: "moreMines"
            width: panel.buttonSize
            autoRepeat: true
            iconName: "plus"
            text: qsTr("More mines")
            onClicked: panel.mode.addMines(1)
        }

        IconButton {
            objectName: "undoEdit"
            width: panel.buttonSize
            opacity: panel.mode.canUndo ? 1 : 0.4
            iconName: "undo"
            text: qsTr("Undo the last change")
            onClicked: panel.mode.undo()
        }
    }
}
