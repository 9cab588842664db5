pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../Theme"

// The title, value and description of one metric.
ColumnLayout {
    id: metric

    required property string title
    required property string value
    property string description
    property color tint: Theme.text
    property bool centred

    Layout.preferredWidth: 1
    Layout.alignment: Qt.AlignTop
    spacing: 0
    Accessible.role: Accessible.StaticText
    Accessible.name: [metric.title, metric.value || qsTr("none"), descriptionLabel.text].join(", ")

    component AlignedLabel: PresentationalLabel {
        horizontalAlignment: metric.centred ? Text.AlignHCenter : Text.AlignLeft
    }

    AlignedLabel {
        text: metric.title
    }

    AlignedLabel {
        text: metric.value || "–"
        color: metric.value ? metric.tint : Theme.muted
        font.pixelSize: Theme.fontSizeTitle
        font.bold: true
        wrapMode: Text.NoWrap
        fontSizeMode: Text.HorizontalFit
    }

    AlignedLabel {
        id: descriptionLabel

        text: metric.value ? metric.description : ""
    }
}
