pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../Controls"
import "../Theme"

// Radio buttons for the board or kind filter, each with its game count.
Flow {
    id: flow

    required property var options

    signal optionSelected(string key)

    Layout.fillWidth: true
    spacing: Theme.spacingMedium

    // An integer model preserves the delegates, and so the focus, when `options` changes.
    Repeater {
        model: flow.options.length

        TextButton {
            id: button

            required property int index
            readonly property var option: flow.options[button.index]

            objectName: `filter-${button.option?.key}`
            width: Math.min(button.implicitWidth, flow.width)
            text: button.option?.title ?? ""
            detail: button.option?.count ?? ""
            selected: button.option?.selected ?? false
            checkable: true
            isOn: button.selected
            Accessible.role: Accessible.RadioButton
            onClicked: flow.optionSelected(button.option.key)
        }
    }
}
