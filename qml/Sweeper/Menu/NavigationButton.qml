import QtQuick
import QtQuick.Layouts
import "../Controls"
import "../Theme"

// A menu button that opens a page. `statusText` arrives after startup, so it must not affect the
// size.
BaseButton {
    id: button

    required property string iconName
    required property string statusText
    required property bool isNarrow
    required property bool isLarge

    Layout.fillWidth: true
    Layout.fillHeight: true
    implicitHeight: Theme.touchSize
    verticalPadding: button.isLarge ? Theme.spacingMedium : Theme.spacingSmall
    horizontalPadding: button.isLarge ? Theme.spacingLarge : Theme.spacingMedium
    Accessible.description: button.statusText

    contentItem: GridLayout {
        columns: 2
        columnSpacing: button.horizontalPadding
        rowSpacing: 0

        Icon {
            readonly property int iconSize: {
                if (button.isNarrow)
                    return Theme.spacingLarge;
                return Theme.iconSize * (button.isLarge ? 2 : 1);
            }

            Layout.rowSpan: button.isNarrow ? 1 : 2
            sourceSize: Qt.size(iconSize, iconSize)
            name: button.iconName
            colour: button.tint
        }

        AutoFitLabel {
            text: button.text
            font.pixelSize: button.isLarge ? Theme.fontSizeLarge : Theme.fontSizeBody
            font.bold: true
            horizontalAlignment: Text.AlignLeft
        }

        AutoFitLabel {
            Layout.columnSpan: button.isNarrow ? 2 : 1
            Layout.fillHeight: true
            Layout.preferredHeight: Theme.spacingLarge
            text: button.statusText
            color: Theme.muted
            font.pixelSize: Theme.fontSizeSmall
            wrapMode: Text.WordWrap
            fitMode: Text.Fit
            horizontalAlignment: Text.AlignLeft
            verticalAlignment: Text.AlignTop
        }
    }
}
