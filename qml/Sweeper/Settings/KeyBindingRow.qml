pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sweeper.Models
import "../Controls"
import "../Theme"

// One action and its keys. A click starts capturing a new key for the action.
BaseButton {
    id: button

    required property NavigationModel navigation
    required property KeyMap keyMap
    required property var keyBinding
    // Replaces the description while `keyListener` has the focus.
    property string prompt
    // At most three key labels, or two if they are long.
    readonly property var visibleKeys: {
        return button.keyBinding.keys.slice(0, button.keyBinding.keys.join("").length > 24 ? 2 : 3);
    }

    objectName: `key-${button.keyBinding.name}`
    text: button.keyBinding.title
    selected: keyListener.activeFocus
    horizontalPadding: Theme.toPx(14)
    verticalPadding: Theme.toPx(6)
    Accessible.description: Qt.locale().createSeparatedList(button.keyBinding.keys) || qsTr(
                                "No key")
    onClicked: {
        const prompt = qsTr("Press the new key, or %1 to keep this one.");
        button.prompt = prompt.arg(button.keyMap.labels.escape);
        keyListener.forceActiveFocus();
    }

    function handleKeyPress(event: KeyEvent): void {
        if (event.isAutoRepeat || button.keyMap.isModifier(event.key))
            return;
        if (event.key !== Qt.Key_Escape) {
            const action = button.keyBinding.name;
            const conflict = button.keyMap.describeConflict(action, event.key, event.modifiers);
            const isReserved = button.keyMap.isReserved(event.key, event.modifiers);
            if (conflict && (conflict !== button.prompt || isReserved)) {
                button.prompt = conflict;
                return;
            }
            button.keyMap.bindKey(action, event.key, event.modifiers);
        }
        button.closePrompt();
    }

    function closePrompt(): void {
        keyListener.focus = false;
        button.forceActiveFocus(Qt.TabFocusReason);
    }

    BackHandler {
        navigation: button.navigation
        popupName: button.objectName
        visible: button.selected
        onTriggered: button.closePrompt()
    }

    Item {
        id: keyListener

        Accessible.role: Accessible.HotkeyField
        Accessible.name: button.prompt
        Accessible.ignored: !keyListener.activeFocus
        Keys.onPressed: event => {
            event.accepted = true;
            button.handleKeyPress(event);
        }
    }

    contentItem: GridLayout {
        // Move the key labels below the title if they would leave it less than 130 px.
        columns: button.availableWidth - keyCapRow.implicitWidth < Theme.toPx(130) ? 1 : 2

        TitledText {
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            title: button.text
            description: button.selected ? button.prompt : button.keyBinding.description
        }

        Row {
            id: keyCapRow

            spacing: Theme.toPx(5)

            Repeater {
                model: button.visibleKeys.length ? button.visibleKeys : [qsTr("No key")]

                Panel {
                    id: keyCap

                    required property string modelData

                    width: Math.max(keyCap.height, keyLabel.width + Theme.toPx(14))
                    height: Theme.toPx(26)
                    radius: Theme.getCornerRadius(5)
                    color: Theme.raised

                    Label {
                        id: keyLabel

                        anchors.centerIn: parent
                        text: keyCap.modelData
                        color: button.keyBinding.keys.length ? Theme.text : Theme.danger
                        font.pixelSize: Theme.fontSizeSmall
                        Accessible.ignored: true
                    }
                }
            }
        }
    }
}
