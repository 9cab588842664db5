pragma ComponentBehavior: Bound
import QtQuick
import Sweeper.Models
import "../Controls"
import "../Theme"

// The clock's digits. With software rendering, redrawing the whole window every second is costly,
// so a native child window shows the time. The item beneath updates whenever a frame is rendered.
VectorText {
    id: digits

    required property string timeText
    required property bool usesNativeWindow

    text: "0:00"
    colour: Theme.accent
    isCounter: true
    cache: false
    onTimeTextChanged: digits.updateDigits()
    onUsesNativeWindowChanged: digits.updateDigits()
    onEffectiveColourChanged: digits.updateDigits()
    Component.onCompleted: digits.updateDigits()

    function updateDigits(): void {
        if (!digits.usesNativeWindow || digits.timeText.length !== digits.text.length)
            digits.text = digits.timeText;
        nativeWindow.setContent(digits.timeText, Theme.name, digits.effectiveColour, Theme.counter);
    }

    Connections {
        target: digits.usesNativeWindow ? digits.Window.window : null

        function onAfterAnimating(): void {
            digits.text = digits.timeText;
        }
    }

    WindowContainer {
        id: container

        anchors.fill: parent
        visible: digits.usesNativeWindow
        focusPolicy: Qt.NoFocus
        // The native window covers the scene, and Qt would not hide it until the next frame.
        onVisibleChanged: {
            if (!container.visible)
                nativeWindow.hide();
        }
        window: CounterWindow {
            id: nativeWindow
        }
    }
}
