import QtQuick
import QtQuick.Layouts
import Sweeper.Models
import "../Controls"
import "../Theme"

// A button for a training activity outside the course, such as drills or the position editor.
BaseButton {
    id: card

    required property string iconName
    required property string detail
    // The number of due exercises, displayed if above 0.
    property int dueCount: 0

    padding: Theme.compact ? Theme.spacingMedium : Theme.spacingLarge
    tint: Theme.secondaryAccent
    Accessible.description: card.dueCount ? qsTr("%n to do", "", card.dueCount) : card.detail

    contentItem: RowLayout {
        spacing: Theme.compact ? Theme.spacingMedium : Theme.spacingLarge

        Icon {
            Layout.preferredWidth: Theme.toPx(Theme.compact ? 22 : 34)
            Layout.preferredHeight: Layout.preferredWidth
            name: card.iconName
            colour: card.tint
        }

        ColumnLayout {
            spacing: Theme.toPx(2)

            Label {
                Layout.fillWidth: true
                text: card.text
                color: card.foregroundColour
                font.pixelSize: Theme.compact ? Theme.fontSizeBody : Theme.fontSizeLarge
                font.bold: true
                Accessible.ignored: true
            }

            Label {
                Layout.fillWidth: true
                text: card.detail
                color: Theme.muted
                font.pixelSize: Theme.fontSizeSmall
                Accessible.ignored: true
            }
        }

        VectorText {
            readonly property real aspectRatio: Artwork.getTextAspectRatio(text)

            Layout.preferredWidth: Math.round(Layout.preferredHeight * aspectRatio)
            Layout.preferredHeight: Theme.compact ? Theme.iconSize : Theme.toPx(30)
            visible: card.dueCount > 0
            text: card.dueCount
            colour: card.tint
        }
    }
}
