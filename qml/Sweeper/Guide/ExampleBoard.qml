import QtQuick
import Sweeper.Models
import "../Board"
import "../Theme"

// The board of a guide topic's `diagram` (see `play/board_diagram.py`), fitted to this item.
Item {
    id: example

    required property var topic
    readonly property string shape: example.topic.shape ?? "flat"
    readonly property int rowCount: example.topic.diagram.length
    readonly property int columnCount: example.topic.diagram[0].length
    readonly property bool loops: Registry.getGameForShape(example.shape).loops
    // A looping board is displayed with its seam in the centre.
    readonly property int firstColumn: example.loops ? example.columnCount / 2 : 0
    readonly property int frameWidth: Theme.toPx(4)
    readonly property int cellSize: {
        const maxWidth = (example.width - 2 * example.frameWidth) / example.columnCount;
        const maxHeight = (example.height - 2 * example.frameWidth) / example.rowCount;
        return Math.max(8, Math.floor(Math.min(maxWidth, maxHeight)));
    }

    objectName: "guideExample"
    Component.onCompleted: {
        const topic = example.topic;
        const [row, column] = topic.cell ?? [0, 0];
        const cell = row * example.columnCount + column;
        exampleModel.loadDiagram(topic.diagram, example.shape, topic.overlay ?? "", cell);
    }

    Rectangle {
        anchors.centerIn: parent
        width: example.columnCount * example.cellSize + 2 * example.frameWidth
        height: example.rowCount * example.cellSize + 2 * example.frameWidth
        radius: Theme.getCornerRadius(6)
        color: Theme.board
        border.color: Theme.line
        border.width: Theme.hairline

        UnrolledCells {
            x: example.frameWidth - example.firstColumn * example.cellSize
            y: example.frameWidth
            cellSize: example.cellSize
            firstColumn: example.firstColumn
            columnCount: example.columnCount
            board: ExampleBoardModel {
                id: exampleModel
            }
        }
    }
}
