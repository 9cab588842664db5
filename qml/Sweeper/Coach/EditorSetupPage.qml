import QtQuick
import QtQuick.Layouts
import Sweeper.Models
import "../Controls"
import "../Theme"

// Selects the shape, size and mine count of a new editor position, or resumes the last position.
AppPage {
    id: page

    readonly property EditorMode editor: App.editor
    readonly property bool isNarrow: page.width < Theme.toPx(620)

    objectName: "positionPage"
    title: qsTr("Analyse a position")
    maxContentWidth: Theme.toPx(1080)
    Component.onCompleted: {
        rowsInput.setValue(9);
        colsInput.setValue(9);
        minesInput.setValue(10);
    }

    function openEditor(): void {
        const shape = shapeSelector.value;
        page.editor.createPosition(shape, rowsInput.value, colsInput.value, minesInput.value);
    }

    GridLayout {
        width: page.columnWidth
        height: Math.max(implicitHeight, Math.min(page.viewportHeight, Theme.toPx(480)))
        columns: page.isNarrow ? 1 : 2
        columnSpacing: page.isShort ? Theme.spacingMedium : Theme.spacingExtraLarge
        rowSpacing: Theme.spacingMedium

        Panel {
            Layout.fillWidth: true
            Layout.fillHeight: true
            implicitHeight: Theme.toPx(160)

            ColumnLayout {
                anchors.fill: parent
                anchors.margins: Theme.compact ? Theme.spacingMedium : Theme.spacingExtraLarge
                spacing: Theme.spacingMedium

                BoardImage {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    imageId: {
                        const shape = shapeSelector.value;
                        return page.editor.createPreview(shape, rowsInput.value, colsInput.value);
                    }
                    glowColour: Theme.withAlpha(Theme.accent, 0.3)
                }

                Label {
                    Layout.fillWidth: true
                    text: qsTr("Copy the numbers of any board. The coach shows the odds and "
                               + "the next move.")
                }
            }
        }

        ColumnLayout {
            Layout.fillWidth: page.isNarrow
            Layout.preferredWidth: Theme.toPx(page.width < Theme.toPx(900) ? 384 : 440)
            spacing: Theme.compact ? Theme.spacingSmall : Theme.spacingLarge

            ShapeSelector {
                id: shapeSelector

                objectName: "positionShape"
                Layout.fillHeight: true
                Layout.minimumHeight: Theme.toPx(64)
                Layout.maximumHeight: 2 * Theme.touchSize
                value: shapeSelector.shapes[0]
                onShapeSelected: value => shapeSelector.value = value
            }

            NumberInput {
                id: rowsInput

                objectName: "positionRows"
                title: qsTr("Rows")
                onAccepted: page.openEditor()
            }

            NumberInput {
                id: colsInput

                objectName: "positionCols"
                title: qsTr("Columns")
                onAccepted: page.openEditor()
            }

            NumberInput {
                id: minesInput

                objectName: "positionMines"
                title: qsTr("Mines")
                onAccepted: page.openEditor()
            }

            TextButton {
                objectName: "newPositionButton"
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.maximumHeight: 2 * Theme.touchSize
                filled: true
                iconName: "plus"
                text: qsTr("Enter a position")
                onClicked: page.openEditor()
            }

            TextButton {
                objectName: "resumePositionButton"
                Layout.fillWidth: true
                visible: page.editor.hasPosition
                iconName: "play"
                text: qsTr("Back to the last position")
                onClicked: page.editor.resume()
            }
        }
    }
}
