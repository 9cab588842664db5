import QtQuick
import Sweeper.Models
import "../Controls"
import "../Theme"

// The buttons and file dialogs for profile export, profile import and CSV export.
Column {
    id: panel

    required property ProfileTransferModel profileTransfer
    readonly property list<string> profileFilters: {
        return [qsTr("Sweeper profiles (*.sweeper-profile)"), qsTr("All files (*)")];
    }
    readonly property real buttonWidth: (panel.width - 2 * Theme.spacingMedium) / 3

    spacing: Theme.spacingMedium

    Row {
        spacing: Theme.spacingMedium
        opacity: panel.profileTransfer.busy ? 0.5 : 1

        TextButton {
            objectName: "exportProfile"
            width: panel.buttonWidth
            text: qsTr("Export profile")
            onClicked: panel.profileTransfer.busy || exportPicker.open()
        }

        TextButton {
            objectName: "importProfile"
            width: panel.buttonWidth
            text: qsTr("Import profile")
            onClicked: panel.profileTransfer.busy || importPicker.open()
        }

        TextButton {
            objectName: "exportCsv"
            width: panel.buttonWidth
            text: qsTr("Export CSV")
            onClicked: panel.profileTransfer.busy || csvPicker.open()
        }
    }

    Label {
        width: panel.width
        text: {
            const percent = panel.profileTransfer.percent;
            if (panel.profileTransfer.busy)
                return qsTr("Working on the file: %1%. You can play meanwhile.").arg(percent);
            return qsTr("Importing adds to what you have. Of two copies of a game, the one "
                        + "that got further is kept, or both if they went different ways.");
        }
        color: Theme.muted
        font.pixelSize: Theme.fontSizeSmall
    }

    FilePicker {
        id: exportPicker

        objectName: "exportPicker"
        title: qsTr("Export profile")
        nameFilters: panel.profileFilters
        suggestedName: "sweeper.sweeper-profile"
        onFileSelected: file => panel.profileTransfer.exportProfile(file)
    }

    FilePicker {
        id: importPicker

        objectName: "importPicker"
        title: qsTr("Import profile")
        nameFilters: panel.profileFilters
        onFileSelected: file => panel.profileTransfer.importProfile(file)
    }

    FilePicker {
        id: csvPicker

        objectName: "csvPicker"
        title: qsTr("Export CSV")
        nameFilters: [qsTr("Spreadsheets (*.csv)")]
        suggestedName: "sweeper-games.csv"
        onFileSelected: file => panel.profileTransfer.exportCsv(file)
    }
}
