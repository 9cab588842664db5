pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sweeper.Models
import "../Controls"
import "../Theme"

// The menu's logo and its Open, How to play and Settings buttons.
RowLayout {
    id: header

    required property NavigationModel navigation
    required property bool isNarrow
    required property int logoHeight

    spacing: 0

    // The logo images are rendered at their display size. `smooth` would blur them at subpixel
    // offsets.
    SvgImage {
        sourceSize: Qt.size(header.logoHeight, header.logoHeight)
        smooth: false
        source: Theme.getArtworkUrl("face", "calm")
    }

    Item {
        Layout.fillWidth: true
        implicitHeight: wordmark.height
        Accessible.role: Accessible.Heading
        Accessible.name: "Sweeper"

        VectorText {
            id: wordmark

            x: Math.round(header.logoHeight / 4)
            height: 4 * Math.round(header.logoHeight * 0.18)
            smooth: false
            text: "SWEEPER"
        }
    }

    Repeater {
        model: ["open", "guide", "settings"]

        BaseButton {
            id: link

            required property string modelData
            required property int index

            objectName: `link-${link.modelData}`
            horizontalPadding: header.isNarrow ? Theme.spacingSmall : Theme.spacingMedium
            borderless: true
            text: [qsTr("Open"), qsTr("How to play"), qsTr("Settings")][link.index]
            onClicked: header.navigation.openPage(link.modelData)

            contentItem: GridLayout {
                columns: header.isNarrow ? 1 : 2
                rowSpacing: 0

                Icon {
                    Layout.alignment: Qt.AlignCenter
                    sourceSize: Qt.size(Theme.iconSize, Theme.iconSize)
                    name: ["open", "help", "settings"][link.index]
                    colour: Theme.accent
                }

                AutoFitLabel {
                    text: link.text
                    font.pixelSize: header.isNarrow ? Theme.fontSizeMin : Theme.fontSizeBody
                }
            }
        }
    }
}
