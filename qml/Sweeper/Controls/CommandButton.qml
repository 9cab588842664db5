import QtQuick
import Sweeper.Models

// A button that runs `commandName`. `keyMap` supplies its title, description and key label.
IconButton {
    id: button

    // An item that has the properties `commands` and `keyMap`.
    required property var modelProvider
    required property string commandName
    readonly property KeyMap keyMap: button.modelProvider.keyMap

    objectName: `tool-${button.commandName}`
    filled: button.isOn
    text: button.keyMap.titles[button.commandName]
    caption: button.text
    description: button.keyMap.descriptions[button.commandName]
    keyLabel: button.keyMap.labels[button.commandName]
    onClicked: button.modelProvider.commands.run(button.commandName)
}
