import QtQuick
import QtQuick.Layouts
import "../Theme"

// An integer text field with decrement and increment buttons.
RowLayout {
    id: numberInput

    required property string title
    readonly property int value: Number(field.text) || 0

    signal accepted

    spacing: Theme.spacingMedium

    function setValue(value: int): void {
        field.text = Math.max(0, Math.min(value, 99999));
    }

    Label {
        Layout.fillWidth: true
        Layout.fillHeight: true
        verticalAlignment: Text.AlignVCenter
        text: numberInput.title
        font.bold: true
        Accessible.ignored: true
    }

    IconButton {
        autoRepeat: true
        iconName: "minus"
        text: qsTr("%1: fewer").arg(numberInput.title)
        onClicked: numberInput.setValue(numberInput.value - 1)
    }

    StyledTextField {
        id: field

        objectName: `${numberInput.objectName}Field`
        implicitWidth: 2 * Theme.touchSize
        title: numberInput.title
        horizontalAlignment: Text.AlignHCenter
        inputMethodHints: Qt.ImhDigitsOnly
        validator: RegularExpressionValidator {
            regularExpression: /[0-9]{0,5}/
        }
        onActiveFocusChanged: {
            if (field.activeFocus)
                Qt.callLater(field.selectAll);
        }
        onAccepted: numberInput.accepted()
    }

    IconButton {
        autoRepeat: true
        iconName: "plus"
        text: qsTr("%1: more").arg(numberInput.title)
        onClicked: numberInput.setValue(numberInput.value + 1)
    }
}
