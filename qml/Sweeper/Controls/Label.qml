import QtQuick
import "../Theme"

// The base of all text items. `Text.PlainText` prevents text from being parsed as markup.
Text {
    id: label

    color: Theme.text
    font.pixelSize: Theme.fontSizeBody
    textFormat: Text.PlainText
    wrapMode: Text.Wrap
    Accessible.role: Accessible.StaticText
    Accessible.name: label.text
}
