pragma ComponentBehavior: Bound
import QtQuick
import "../Controls"
import "../Theme"

// One guide topic: an example board or a shape's image, above a title and a text.
Panel {
    id: panel

    required property var topic
    required property color tint
    // The illustration is created when this first becomes true.
    required property bool isNearViewport
    readonly property real padding: Theme.toPx(Theme.compact ? 12 : 16)

    objectName: `topic-${panel.topic.name}`
    implicitHeight: column.height + 2 * panel.padding
    activeFocusOnTab: true
    Accessible.role: Accessible.Paragraph
    Accessible.name: `${panel.topic.title}. ${panel.topic.text}`

    FocusRing {
        visible: panel.activeFocus
    }

    Column {
        id: column

        x: panel.padding
        y: panel.padding
        width: panel.width - 2 * panel.padding
        spacing: Theme.toPx(6)

        Loader {
            id: illustrationLoader

            width: column.width
            height: Math.round(column.width / 2) + Theme.spacingSmall
            active: panel.isNearViewport
            sourceComponent: panel.topic.diagram ? boardComponent : imageComponent
            onLoaded: illustrationLoader.active = true
        }

        Label {
            width: column.width
            topPadding: Theme.toPx(6)
            text: panel.topic.title
            color: panel.tint
            font.pixelSize: Theme.fontSizeLarge
            font.bold: true
            Accessible.ignored: true
        }

        Label {
            width: column.width
            text: panel.topic.text
            lineHeight: 1.15
            Accessible.ignored: true
        }
    }

    Component {
        id: imageComponent

        ShapeImage {
            objectName: "guidePicture"
            imageName: panel.topic.imageName
            glowColour: Theme.withAlpha(panel.tint, 0.25)
        }
    }

    Component {
        id: boardComponent

        ExampleBoard {
            topic: panel.topic
        }
    }
}
