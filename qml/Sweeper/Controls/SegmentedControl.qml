pragma ComponentBehavior: Bound
import QtQuick
import "../Theme"

// A grid of mutually exclusive options, in one row by default.
Grid {
    id: control

    required property list<string> values
    required property list<string> titles
    required property string value
    property string accessibleName
    property bool borderless
    property color tint: Theme.accent

    signal valueSelected(string value)

    columns: Math.max(1, control.values.length)
    spacing: Theme.spacingMedium
    Accessible.role: Accessible.Grouping
    Accessible.name: control.accessibleName

    Repeater {
        model: control.values.length

        OptionButton {
            id: option

            required property int index

            objectName: `${control.objectName}-${control.values[option.index]}`
            width: (control.width + control.spacing) / control.columns - control.spacing
            borderless: control.borderless
            tint: control.tint
            horizontalPadding: Theme.toPx(6)
            text: control.titles[option.index]
            selected: control.value === control.values[option.index]
            onClicked: control.valueSelected(control.values[option.index])

            contentItem: Label {
                text: option.text
                color: option.foregroundColour
                font.bold: option.selected
                // A single word cannot wrap, so shrink its font instead.
                wrapMode: option.text.includes(" ") ? Text.Wrap : Text.NoWrap
                fontSizeMode: option.text.includes(" ") ? Text.FixedSize : Text.HorizontalFit
                minimumPixelSize: Theme.toPx(11)
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
                Accessible.ignored: true
            }
        }
    }
}
