import QtQuick
import Sweeper.Models

// While visible, receives the Back command (Esc, Alt+Left, a Back button) instead of its screen.
// Declare it inside a popup, and close the popup on `triggered`.
Item {
    id: handler

    required property NavigationModel navigation
    // Unique among the popups that can be open at the same time.
    required property string popupName

    signal triggered

    onVisibleChanged: handler.navigation.setPopupOpen(handler.popupName, handler.visible)
    Component.onCompleted: handler.navigation.setPopupOpen(handler.popupName, handler.visible)
    Component.onDestruction: handler.navigation?.setPopupOpen(handler.popupName, false)

    Connections {
        target: handler.navigation
        enabled: handler.visible

        function onPopupCloseRequested(name: string): void {
            if (name === handler.popupName)
                handler.triggered();
        }
    }
}
