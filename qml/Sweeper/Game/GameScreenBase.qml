import QtQuick

// The interface of `GameScreen` that the main window uses, so that the screen can load lazily.
FocusScope {
    // The area in which a message covers no cell. Messages align to its bottom edge.
    property rect messageRect
    // True while the help confirmation occupies `messageRect`, which postpones notifications.
    property bool isConfirmationOpen
    property real notificationHeight
}
