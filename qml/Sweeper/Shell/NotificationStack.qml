pragma ComponentBehavior: Bound
import QtQuick
import Sweeper.Models
import "../Controls"
import "../Theme"

// Displays one notification at a time, the newest first.
Column {
    id: stack

    readonly property NotificationModel notifications: App.notifications
    readonly property KeyMap keyMap: App.keyMap
    property real maxHeight: Infinity

    objectName: "noticeStack"

    Repeater {
        model: stack.notifications.visibleItems.slice(-1)

        MessageBar {
            id: notification

            required property var modelData

            objectName: `notice-${notification.modelData.topic}`
            width: stack.width
            maxHeight: stack.maxHeight
            text: notification.modelData.text
            border.color: notification.modelData.isWarning ? Theme.danger : Theme.accent
            Accessible.role: Accessible.AlertMessage
            Accessible.name: notification.modelData.text

            TextButton {
                objectName: "undoButton"
                visible: notification.modelData.canUndo
                filled: true
                iconName: "undo"
                text: qsTr("Undo")
                Accessible.description: stack.keyMap.labels.undo
                onClicked: stack.notifications.undo()
            }

            TextButton {
                objectName: "offerButton"
                visible: text !== ""
                filled: true
                text: notification.modelData.actionLabel
                onClicked: stack.notifications.triggerAction(notification.modelData.topic)
            }

            IconButton {
                objectName: "dismissButton"
                borderless: true
                iconName: "close"
                text: qsTr("Dismiss")
                onClicked: stack.notifications.dismiss(notification.modelData.topic)
            }

            Timer {
                // The timeout grows with the text length, and is longer if there is a button to
                // click.
                interval: {
                    if (notification.modelData.actionLabel)
                        return 30000;
                    if (notification.modelData.canUndo)
                        return 8000;
                    return 2000 + 50 * notification.modelData.text.length;
                }
                running: !notification.modelData.isWarning && !notification.hovered
                onTriggered: stack.notifications.dismiss(notification.modelData.topic)
            }
        }
    }
}
