import QtQuick
import "../Controls"
import "../Theme"

// The buttons at the right end of the bottom bar. Each play area appends its own buttons.
Row {
    id: toolbar

    required property PlayArea playArea

    x: toolbar.playArea.width - toolbar.width - toolbar.playArea.margin
    y: toolbar.playArea.toolbarY
    visible: toolbar.playArea.messageSize.width <= toolbar.x
    spacing: Theme.toPx(toolbar.playArea.width < Theme.toPx(560) ? 3 : 6)

    IconButton {
        objectName: "resultButton"
        visible: {
            const game = toolbar.playArea.game;
            return game.decided && game.mode.showsResult && !toolbar.playArea.resultDialog.isOpen;
        }
        iconName: "statistics"
        text: qsTr("Result")
        caption: text
        onClicked: toolbar.playArea.resultDialog.show()
    }

    CommandButton {
        objectName: "pencilButton"
        modelProvider: toolbar.playArea
        commandName: "pencil"
        iconName: "pencil"
        visible: toolbar.playArea.pencil.buttonVisible
        checkable: true
        isOn: toolbar.playArea.pencil.active
    }

    CommandButton {
        objectName: "hintButton"
        modelProvider: toolbar.playArea
        commandName: "hint"
        iconName: "hint"
        visible: toolbar.playArea.game.status !== "won" && toolbar.playArea.game.mode.allowsHelp
    }

    CommandButton {
        objectName: "oddsButton"
        modelProvider: toolbar.playArea
        commandName: "odds"
        iconName: "odds"
        visible: !toolbar.playArea.game.decided && toolbar.playArea.game.mode.allowsHelp
        checkable: true
        isOn: toolbar.playArea.probabilityOverlay.active
    }

    IconButton {
        objectName: "shareButton"
        // A game is shared from the pause screen or the result dialog, which other modes lack.
        visible: toolbar.playArea.game.mode.shareable && !toolbar.playArea.game.mode.pausable
        iconName: "share"
        text: qsTr("Share")
        caption: text
        onClicked: toolbar.playArea.navigation.openPage("share")
    }
}
