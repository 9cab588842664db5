import QtQuick
import Sweeper.Models
import "../Controls"
import "../Theme"

// The button that selects `themeName`, with a board preview in that theme's colours.
OptionButton {
    id: option

    required property string themeName
    readonly property string previewImageId: "flat-7-0000010a09090900000102030909000000010a0909"

    objectName: `theme-${option.themeName}`
    implicitHeight: Theme.toPx(Theme.compact ? 104 : 140)
    selected: Theme.name === option.themeName

    contentItem: Item {
        Rectangle {
            anchors.fill: parent
            anchors.margins: Theme.toPx(6)
            anchors.bottomMargin: Theme.toPx(30)
            radius: Theme.getCornerRadius(6)
            color: Artwork.getPalette(option.themeName).window

            SvgImage {
                anchors.fill: parent
                anchors.margins: Theme.spacingSmall
                source: {
                    const imagePath = `${option.themeName}/${option.previewImageId}`;
                    return width > 0 && height > 0 ? `image://art/picture/${imagePath}` : "";
                }
            }
        }

        Label {
            anchors.horizontalCenter: parent.horizontalCenter
            y: parent.height - Theme.toPx(25)
            text: option.text
            color: option.foregroundColour
            font.bold: option.selected
            Accessible.ignored: true
        }
    }
}
