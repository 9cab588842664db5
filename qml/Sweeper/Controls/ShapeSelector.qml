pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sweeper.Models
import "../Theme"

// Selects one of `shapes`, each displayed with its image and title.
OptionBar {
    id: selector

    property list<string> shapes: Registry.shapes
    required property string value

    signal shapeSelected(string value)

    uniformWidths: selector.width > selector.shapes.length * Theme.toPx(110)
    Accessible.name: qsTr("Shape")

    Repeater {
        model: selector.shapes

        OptionButton {
            id: option

            required property string modelData
            readonly property var shape: Registry.getShape(option.modelData)

            objectName: `${selector.objectName}-${option.modelData}`
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.minimumWidth: Theme.touchSize
            borderless: true
            padding: Theme.spacingSmall
            tint: Theme.getGameTint(Registry.getGameForShape(option.modelData).name)
            text: qsTranslate("Games", option.shape.title)
            selected: selector.value === option.modelData
            onClicked: selector.shapeSelected(option.modelData)

            contentItem: ColumnLayout {
                spacing: 0

                ShapeImage {
                    imageName: option.shape.iconPrefix
                }

                AutoFitLabel {
                    text: option.text
                    color: option.foregroundColour
                    font.pixelSize: Theme.fontSizeSmall
                }
            }
        }
    }
}
