import QtQuick

// Loads `file`, relative to qml/Sweeper, by URL, so that it is not compiled at startup.
Loader {
    id: loader

    property string file

    signal aboutToLoad

    anchors.fill: parent
    enabled: loader.visible
    focus: loader.file !== "" && loader.visible
    onFileChanged: {
        if (loader.file)
            loader.aboutToLoad();
        loader.source = loader.file ? Qt.resolvedUrl(`../${loader.file}`) : "";
    }
}
