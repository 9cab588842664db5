import QtQuick
import Sweeper.Models
import "../Board"
import "../Controls"
import "../Theme"

// The game screen's top bar: navigation, clock, restart button, flag mode and threat counter.
Item {
    id: bar

    required property CurrentGame game
    required property PlayClock clock
    required property CommandRouter commands
    required property KeyMap keyMap
    required property bool isResultOpen
    // True while a finger or a mouse button is down on a cell.
    required property bool isCellPressed
    // Whether the clock may use a native child window; see `ClockDigits`.
    required property bool allowsNativeClock
    readonly property bool isNarrow: bar.width < Theme.toPx(480)
    readonly property real margin: {
        return Theme.toPx(bar.isNarrow ? 3 : bar.width < Theme.toPx(560) ? 6 : 12);
    }
    // The width of a button whose caption has several words.
    readonly property real wideButtonWidth: Theme.toPx(66)
    readonly property string faceName: {
        const facesByStatus = {
            won: "triumphant",
            lost: "dead"
        };
        return facesByStatus[bar.game.status] ?? (bar.isCellPressed ? "tense" : "calm");
    }

    height: Theme.toPx(Theme.compact ? 52 : 64)

    BarBackground {
        anchors.fill: parent
        isTopBar: true
    }

    component CounterDisplay: Panel {
        id: counterDisplay

        required property string label
        required property string value
        required property bool isNarrow
        property alias digits: digitContainer.data

        width: {
            const padding = Theme.toPx(counterDisplay.isNarrow ? 6 : 16);
            const contentWidth = Math.max(digitContainer.width, caption.width) + padding;
            return Math.max(Theme.toPx(counterDisplay.isNarrow ? 70 : 84), contentWidth);
        }
        height: Theme.touchSize + Theme.toPx(4)
        color: Theme.counter
        sunken: true
        Accessible.role: Accessible.StaticText
        Accessible.name: `${counterDisplay.label} ${counterDisplay.value}`

        Caption {
            id: caption

            anchors.horizontalCenter: parent.horizontalCenter
            y: Theme.toPx(4)
            text: counterDisplay.label
            color: Theme.counterCaption
            font.pixelSize: Theme.toPx(9)
            Accessible.ignored: true
        }

        Item {
            id: digitContainer

            x: Math.round((counterDisplay.width - digitContainer.width) / 2)
            y: Theme.toPx(counterDisplay.isNarrow ? 20 : 18)
            width: digitContainer.childrenRect.width
            height: Theme.toPx(counterDisplay.isNarrow ? 19 : 24)
        }
    }

    Row {
        x: bar.margin
        anchors.verticalCenter: parent.verticalCenter
        spacing: bar.margin

        IconButton {
            objectName: "menuButton"
            anchors.verticalCenter: parent.verticalCenter
            iconName: "back"
            text: bar.game.mode.saved ? qsTr("Menu") : qsTr("Back")
            caption: text
            onClicked: bar.commands.run("leave")
        }

        CounterDisplay {
            objectName: "clock"
            visible: bar.game.mode.showsClock
            isNarrow: bar.isNarrow
            label: qsTr("TIME")
            value: bar.clock.text
            digits: ClockDigits {
                height: parent.height
                timeText: bar.clock.text
                usesNativeWindow: {
                    const isTicking = bar.game.mode.showsClock && bar.game.status === "playing";
                    return bar.allowsNativeClock && isTicking;
                }
            }
        }

        CommandButton {
            objectName: "pauseButton"
            anchors.verticalCenter: parent.verticalCenter
            modelProvider: bar
            commandName: "pause"
            iconName: "pause"
            visible: !bar.game.decided && bar.game.mode.pausable
            checkable: true
            isOn: bar.clock.paused
        }
    }

    CommandButton {
        id: restartButton

        readonly property bool hasFace: Registry.getGame(bar.game.name).has_face

        objectName: "restartButton"
        anchors.centerIn: parent
        width: {
            if (bar.isNarrow)
                return Theme.touchSize;
            return restartButton.hasFace ? restartButton.height : bar.wideButtonWidth;
        }
        height: {
            const isLarge = restartButton.hasFace && !bar.isNarrow;
            return isLarge ? bar.height - Theme.toPx(6) : Theme.touchSize;
        }
        modelProvider: bar
        commandName: "new_game"
        borderless: restartButton.hasFace
        iconName: restartButton.hasFace ? "" : "restart"
        text: bar.game.mode.saved ? bar.keyMap.titles.new_game : qsTr("Start again")
        // The result dialog already names this command.
        caption: restartButton.hasFace || bar.isNarrow || bar.isResultOpen ? "" : restartButton.text

        SvgImage {
            objectName: "face"
            anchors.fill: parent
            anchors.margins: Theme.toPx(2)
            visible: restartButton.hasFace
            source: Theme.getArtworkUrl("face", bar.faceName)
        }
    }

    Row {
        anchors.right: parent.right
        anchors.rightMargin: bar.margin
        anchors.verticalCenter: parent.verticalCenter
        spacing: bar.margin

        CommandButton {
            objectName: "flagButton"
            anchors.verticalCenter: parent.verticalCenter
            modelProvider: bar
            commandName: "flag_mode"
            iconName: "flag"
            visible: bar.game.mode.playable && !bar.game.decided
            checkable: true
            isOn: bar.game.flagMode
        }

        CounterDisplay {
            objectName: "threat"
            isNarrow: bar.isNarrow
            label: qsTr("THREAT")
            value: bar.game.threat
            Accessible.description: toolTip.text
            digits: VectorText {
                height: parent.height
                isCounter: true
                text: bar.game.threat
                colour: bar.game.status === "won" ? Theme.success : Theme.danger
            }

            HoverHandler {
                id: hoverHandler
            }

            StyledToolTip {
                id: toolTip

                visible: hoverHandler.hovered
                text: qsTr("The mines, less your flags")
            }
        }

        CommandButton {
            objectName: "helpButton"
            anchors.verticalCenter: parent.verticalCenter
            width: bar.isNarrow ? Theme.touchSize : bar.wideButtonWidth
            modelProvider: bar
            commandName: "help"
            iconName: "help"
            caption: bar.isNarrow ? "" : text
        }
    }
}
