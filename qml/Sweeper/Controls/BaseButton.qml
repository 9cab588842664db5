import QtQuick
import QtQuick.Templates as T
import "../Theme"

// The base of all buttons: background, focus ring, and activation by Enter as well as Space.
T.Button {
    id: button

    property bool filled: false
    property bool selected: false
    // The checked state that screen readers get if `checkable` is set. A click does not change it.
    property bool isOn: false
    property bool borderless: false
    property color tint: Theme.accent
    readonly property color foregroundColour: {
        if (button.filled)
            return Theme.accentText;
        return button.selected ? button.tint : Theme.text;
    }

    implicitWidth: Math.max(Theme.touchSize, implicitContentWidth + 2 * horizontalPadding)
    implicitHeight: Math.max(Theme.touchSize, implicitContentHeight + 2 * verticalPadding)
    // A click does not take the keyboard focus from the board.
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    checked: button.isOn
    onReleased: LastClick.recordClick(button.mapToItem(null, button.pressX, button.pressY))
    onToggled: button.checked = Qt.binding(() => button.isOn)
    Accessible.name: button.text
    Keys.onReturnPressed: event => button.handleEnterKey(event)
    Keys.onEnterPressed: event => button.handleEnterKey(event)

    // Qt calls this by name. Its default Toggle action only writes `checked`, without `clicked`.
    function accessibleToggleAction(): void {
        button.click();
    }

    function handleEnterKey(event: KeyEvent): void {
        if (!event.isAutoRepeat)
            button.click();
    }

    // Palm rejection: after a touch of 1 s, briefly disabling the button cancels the press.
    PointHandler {
        id: touchHandler

        acceptedDevices: PointerDevice.TouchScreen
    }

    Timer {
        interval: 1000
        running: touchHandler.active && button.pressed
        onTriggered: {
            disableBinding.when = true;
            disableBinding.when = false;
        }
    }

    Binding on enabled {
        id: disableBinding

        when: false
        value: false
    }

    background: Panel {
        readonly property color baseColour: {
            if (button.filled)
                return button.tint;
            if (button.selected)
                return Qt.tint(Theme.panel, Theme.withAlpha(button.tint, 0.1));
            return Theme.withAlpha(Theme.panel, button.borderless ? 0 : 1);
        }

        color: {
            if (!button.hovered && !button.down)
                return baseColour;
            const overlayColour = button.filled ? Theme.text : button.tint;
            return Qt.tint(baseColour, Theme.withAlpha(overlayColour, button.down ? 0.26 : 0.13));
        }
        border.color: button.filled || button.selected ? button.tint : Theme.line
        border.width: button.selected ? Theme.toPx(2) : button.borderless ? 0 : Theme.hairline
        sunken: button.down || button.selected
        bevelVisible: !button.borderless || button.selected || button.hovered

        FocusRing {
            visible: button.visualFocus
        }
    }
}
