import QtQuick
import QtQuick.Layouts
import "../Controls"
import "../Theme"

// A button that displays one entry of `BestTimesModel.rows`.
BaseButton {
    id: row

    required property var entry
    readonly property bool isFirstRank: row.entry.rank === "1"
    readonly property string flaglessText: row.entry.flagless ? qsTr("No flags") : ""
    readonly property string detailText: {
        return [row.entry.detail, row.flaglessText].filter(Boolean).join(" · ");
    }

    Layout.fillWidth: true
    horizontalPadding: Theme.spacingMedium
    selected: row.isFirstRank
    enabled: row.entry.gameId !== ""
    text: [row.entry.rank, row.entry.time, row.detailText].filter(Boolean).join(", ")
    Accessible.description: row.enabled ? qsTr("Opens the replay") : ""

    contentItem: RowLayout {
        spacing: Theme.spacingMedium

        Label {
            Layout.preferredWidth: Theme.toPx(20)
            visible: row.entry.rank !== ""
            text: row.entry.rank ?? ""
            color: Theme.muted
            horizontalAlignment: Text.AlignHCenter
            Accessible.ignored: true
        }

        Label {
            text: row.entry.time ?? ""
            color: row.foregroundColour
            font.bold: true
            font.pixelSize: row.isFirstRank ? Theme.fontSizeTitle : Theme.fontSizeLarge
            Accessible.ignored: true
        }

        PresentationalLabel {
            visible: true
            text: row.detailText
            horizontalAlignment: Text.AlignRight
        }

        Icon {
            Layout.preferredWidth: Theme.spacingLarge
            Layout.preferredHeight: Theme.spacingLarge
            visible: row.enabled
            name: "play"
            colour: row.hovered ? row.tint : Theme.muted
        }
    }
}
