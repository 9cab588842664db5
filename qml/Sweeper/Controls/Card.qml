import QtQuick
import QtQuick.Layouts
import "../Theme"

// A page section with a `title`, an optional `description` and a column of content.
Panel {
    id: card

    required property string title
    property alias description: description.text
    default property alias content: column.data

    implicitHeight: column.implicitHeight + 2 * Theme.spacingLarge
    Layout.fillWidth: true
    Layout.fillHeight: true
    Accessible.role: Accessible.Grouping
    Accessible.name: card.title

    ColumnLayout {
        id: column

        anchors.fill: parent
        anchors.margins: Theme.spacingLarge
        spacing: Theme.spacingMedium

        Label {
            Layout.fillWidth: true
            text: card.title
            font.pixelSize: Theme.fontSizeLarge
            font.bold: true
            Accessible.role: Accessible.Heading
        }

        SecondaryLabel {
            id: description

            Layout.topMargin: -Theme.spacingMedium / 2
            font.pixelSize: Theme.fontSizeBody
        }
    }
}
