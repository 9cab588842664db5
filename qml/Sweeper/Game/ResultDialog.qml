import QtQuick
import QtQuick.Layouts
import Sweeper.Models
import "../Controls"
import "../Theme"

// Shows a finished game's time, figures and verdict, and asks whether to play again.
ArrowNavigationScope {
    id: dialog

    required property CurrentGame game
    required property CaptionModel captions
    required property DifficultyModel difficulty
    required property CommandRouter commands
    required property DailyModel daily
    required property ResultDialogModel resultDialog
    required property HistoryModel history
    required property KeyMap keyMap
    required property NavigationModel navigation
    required property ReplayMode replay
    required property ExportController exporter
    required property VerdictModel verdict
    readonly property bool won: dialog.game.status === "won"
    readonly property string verdictText: dialog.won ? dialog.difficulty.text : dialog.verdict.text
    readonly property color tint: dialog.won ? Theme.success : Theme.danger
    readonly property bool isOpen: dialog.resultDialog.isOpen
    readonly property bool acceptsInput: dialog.resultDialog.acceptsInput
    // In a narrow window the dialog is wide and short, so that it fits above or below any cell.
    readonly property bool isWide: dialog.parent.width < Theme.toPx(620)
    readonly property bool isCompact: Theme.compact || dialog.isWide
    readonly property real margin: Theme.toPx(dialog.isCompact ? 10 : 14)
    property bool isFirstFramePending: false

    objectName: "endDialog"
    width: Theme.toPx(dialog.isWide ? 392 : 292)
    height: Math.ceil(contentLayout.implicitHeight) + 2 * dialog.margin
    visible: dialog.isOpen
    opacity: dialog.isOpen ? 1 : 0
    Accessible.role: Accessible.Dialog
    Accessible.name: titleLabel.text
    onAcceptsInputChanged: newGameButton.focus = true
    onIsOpenChanged: dialog.isFirstFramePending = dialog.isOpen

    Behavior on opacity {
        NumberAnimation {
            duration: 3 * Theme.transitionMs
            easing.type: Easing.InQuad
        }
    }

    // Restarts the input guard at the first frame, because a slow frame could outlast it.
    Connections {
        target: dialog.Window.window
        enabled: dialog.isFirstFramePending

        function onFrameSwapped(): void {
            dialog.isFirstFramePending = false;
            dialog.resultDialog.extendInputGuard();
        }
    }

    Panel {
        anchors.fill: parent
        radius: Theme.getCornerRadius(14)
        border.color: dialog.tint
        border.width: Theme.toPx(2)
        gradient: Gradient {
            GradientStop {
                color: {
                    const alpha = Theme.undecorated ? 0 : 0.16;
                    return Qt.tint(Theme.panel, Theme.withAlpha(dialog.tint, alpha));
                }
            }

            GradientStop {
                position: 0.45
                color: Theme.panel
            }
        }

        MouseArea {
            anchors.fill: parent
            acceptedButtons: Qt.LeftButton | Qt.RightButton | Qt.MiddleButton
            hoverEnabled: true
        }
    }

    ColumnLayout {
        id: contentLayout

        x: dialog.margin
        y: dialog.margin
        width: dialog.width - 2 * dialog.margin
        spacing: Theme.toPx(dialog.isCompact ? 2 : 6)

        RowLayout {
            spacing: 0

            ColumnLayout {
                spacing: 0

                Caption {
                    id: titleLabel

                    objectName: "endTitle"
                    Layout.fillWidth: true
                    text: dialog.won ? dialog.captions.wonTitle : qsTr("System breached")
                    color: dialog.tint
                    font.pixelSize: Theme.fontSizeBody
                }

                Label {
                    objectName: "endTime"
                    text: dialog.captions.finalTime
                    color: dialog.resultDialog.newBest ? Theme.seam : Theme.text
                    font.pixelSize: Theme.toPx(dialog.won && !dialog.isCompact ? 32 : 20)
                    font.bold: true
                }
            }

            IconButton {
                objectName: "studyButton"
                Layout.alignment: Qt.AlignTop
                borderless: true
                iconName: "close"
                text: qsTr("Study the board")
                onClicked: dialog.resultDialog.dismiss()
            }
        }

        SecondaryLabel {
            objectName: "endBestTime"
            text: dialog.resultDialog.bestTimeText
            color: dialog.resultDialog.newBest ? Theme.seam : Theme.text
            font.pixelSize: dialog.isCompact ? Theme.fontSizeSmall : Theme.fontSizeBody
            font.bold: dialog.resultDialog.newBest
        }

        SecondaryLabel {
            objectName: "endFigures"
            text: {
                const lines = [dialog.history.figuresText, dialog.resultDialog.forgivenText];
                return lines.filter(Boolean).join("\n");
            }
        }

        GridLayout {
            columns: dialog.isCompact ? 2 : 1
            rowSpacing: 0
            columnSpacing: 0

            Label {
                objectName: "verdict"
                Layout.fillWidth: true
                text: dialog.verdictText || qsTr("The coach is thinking…")
                font.pixelSize: dialog.isCompact ? Theme.fontSizeSmall : Theme.fontSizeBody
            }

            LinkButton {
                objectName: "showVerdictLink"
                Layout.preferredWidth: Theme.toPx(100)
                Layout.alignment: Qt.AlignRight
                visible: dialog.won ? dialog.difficulty.hasHardestStep : dialog.verdict.hasSteps
                text: qsTr("Show me")
                onClicked: dialog.won ? dialog.difficulty.openHardestStep() : dialog.verdict.show()
            }
        }

        GridLayout {
            columns: dialog.isWide ? 4 : 3
            rowSpacing: Theme.toPx(dialog.isCompact ? 3 : 6)
            columnSpacing: Theme.toPx(6)

            Label {
                objectName: "playAgainLabel"
                Layout.columnSpan: dialog.isWide ? 1 : 3
                Layout.fillWidth: true
                Layout.topMargin: dialog.isCompact ? 0 : Theme.spacingSmall
                text: qsTr("Play again?")
                font.bold: true
            }

            TextButton {
                id: newGameButton

                objectName: "nextRoundButton"
                Layout.fillWidth: !dialog.isWide
                Layout.preferredWidth: Theme.toPx(124)
                horizontalPadding: Theme.spacingSmall
                filled: true
                tint: dialog.won ? Theme.success : Theme.accent
                text: dialog.keyMap.titles.new_game
                onClicked: dialog.commands.run("new_game")
            }

            IconButton {
                objectName: "watchButton"
                Layout.preferredWidth: Theme.toPx(60)
                iconName: "review"
                text: qsTr("Review")
                caption: text
                onClicked: dialog.replay.reviewCurrentGame()
            }

            IconButton {
                objectName: dialog.won ? "endShareButton" : "undoLossButton"
                Layout.preferredWidth: Theme.toPx(60)
                iconName: dialog.won ? "share" : "undo"
                text: dialog.won && dialog.game.daily ? qsTr("Copy the result") : caption
                caption: dialog.won ? qsTr("Share") : dialog.keyMap.titles.undo
                onClicked: {
                    const game = dialog.game;
                    if (!dialog.won) {
                        dialog.commands.run("undo");
                    } else if (game.daily) {
                        const shareText = dialog.daily.formatShareText(game.name, game.daily);
                        dialog.exporter.copyText(shareText);
                    } else {
                        dialog.navigation.openPage("share");
                    }
                }
            }
        }
    }

    MouseArea {
        anchors.fill: parent
        visible: !dialog.acceptsInput
        acceptedButtons: Qt.LeftButton | Qt.RightButton | Qt.MiddleButton
    }
}
