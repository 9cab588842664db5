pragma ComponentBehavior: Bound
import QtQuick
import Sweeper.Models
import "../Controls"
import "../Theme"

// The page that lists and edits the key bindings.
AppPage {
    id: page

    readonly property KeyMap keyMap: App.keyMap

    objectName: "keysPage"
    title: qsTr("Keys")
    maxContentWidth: Theme.toPx(1120)

    Label {
        width: page.columnWidth
        text: {
            const text = qsTr("Choose a command to change its key. %1 leads back, and %2 moves "
                              + "between controls.");
            return text.arg(page.keyMap.labels.escape).arg(page.keyMap.labels.tab);
        }
        color: Theme.muted
    }

    // The models are counts, so that rebinding a key does not recreate the rows and lose the focus.
    Repeater {
        model: page.keyMap.groups.length

        Column {
            id: group

            required property int index
            readonly property var rows: page.keyMap.groups[group.index].rows

            width: page.columnWidth
            spacing: Theme.spacingMedium

            SectionHeading {
                text: page.keyMap.groups[group.index].title
            }

            ResponsiveGrid {
                minColumnWidth: Theme.toPx(270)

                Repeater {
                    model: group.rows.length

                    KeyBindingRow {
                        required property int index

                        navigation: page.navigation
                        keyMap: page.keyMap
                        keyBinding: group.rows[index]
                    }
                }
            }
        }
    }

    SectionHeading {
        text: qsTr("Fixed keys")
    }

    Label {
        width: page.columnWidth
        text: {
            const text = qsTr("%1+click opens around a number, and %2+click brings a cell close. "
                              + "In a position, 0 to 8 set a cell and Backspace closes it.");
            return text.arg(page.keyMap.labels.shift).arg(page.keyMap.labels.ctrl);
        }
    }

    TextButton {
        objectName: "resetKeysButton"
        iconName: "restart"
        text: qsTr("Restore the default keys")
        onClicked: page.keyMap.reset()
    }
}
