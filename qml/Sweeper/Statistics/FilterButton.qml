import QtQuick
import QtQuick.Layouts
import "../Controls"
import "../Theme"

// A button that displays the current filter and expands or collapses the filter options.
BaseButton {
    id: button

    horizontalPadding: Theme.spacingMedium
    checkable: true
    isOn: button.selected
    Accessible.name: qsTr("Games shown: %1").arg(button.text)

    contentItem: RowLayout {
        Label {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: Theme.touchSize
            text: button.text
            color: button.tint
            font.bold: true
            fontSizeMode: Text.Fit
            minimumPixelSize: Theme.toPx(9)
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignVCenter
            Accessible.ignored: true
        }

        Icon {
            Layout.preferredWidth: Theme.spacingLarge
            Layout.preferredHeight: Theme.spacingLarge
            name: "back"
            colour: button.tint
            rotation: button.selected ? 90 : -90
        }
    }
}
