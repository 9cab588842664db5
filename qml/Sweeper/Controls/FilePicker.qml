pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Dialogs

// A native file dialog, instantiated on the first call of `open`.
Item {
    id: picker

    required property string title
    required property list<string> nameFilters
    // If set, the dialog is a save dialog with this file name. If empty, it is an open dialog.
    property string suggestedName

    signal fileSelected(url file)

    function open(): void {
        loader.active = true;
        const dialog = loader.item as FileDialog;
        if (picker.suggestedName)
            dialog.selectedFile = `${dialog.currentFolder}/${picker.suggestedName}`;
        dialog.open();
    }

    Loader {
        id: loader

        active: false
        sourceComponent: FileDialog {
            id: fileDialog

            title: picker.title
            nameFilters: picker.nameFilters
            fileMode: picker.suggestedName ? FileDialog.SaveFile : FileDialog.OpenFile
            defaultSuffix: picker.suggestedName.split(".").pop()
            onAccepted: picker.fileSelected(fileDialog.selectedFile)
        }
    }
}
