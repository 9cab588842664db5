import QtQuick
import "../Theme"

// A small, bold, upper-case label.
Label {
    id: caption

    color: Theme.muted
    font.pixelSize: Theme.toPx(11)
    font.bold: true
    font.letterSpacing: 1.4 * Theme.scaleFactor
    font.capitalization: Font.AllUppercase
    // `Font.AllUppercase` ignores the locale, and would map the Turkish "i" to "I" instead of "İ".
    onTextChanged: {
        if (caption.text.includes("i") && Qt.locale().name.startsWith("tr_")) {
            turkishCaseAction.value = caption.text.replace(/i/g, "İ");
            turkishCaseAction.restart();
        }
    }

    // Unlike an assignment, a `PropertyAction` preserves the binding of `text`.
    PropertyAction {
        id: turkishCaseAction

        target: caption
        property: "text"
    }
}
