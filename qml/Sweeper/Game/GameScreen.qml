pragma ComponentBehavior: Bound
import QtQuick
import Sweeper.Models
import "../Board"
import "../Coach"
import "../Theme"

// The game screen: the top bar, the play area, the message panels and the result dialog.
GameScreenBase {
    id: screen

    readonly property CurrentGame game: App.game
    readonly property ClickLog clickLog: App.clickLog
    readonly property PlayClock clock: App.clock
    readonly property CoachModel coach: App.coach
    readonly property CommandRouter commands: App.commands
    readonly property BoardCursor cursor: App.cursor
    readonly property GraphicsModel graphics: App.graphics
    readonly property HelpConfirmationModel helpConfirmation: App.helpConfirmation
    readonly property KeyMap keyMap: App.keyMap
    readonly property Narrator narrator: App.narrator
    readonly property PencilModel pencil: App.pencil
    readonly property PointerController pointer: App.pointer
    readonly property SettingsModel settings: App.settings
    readonly property GameStarter starter: App.starter
    // Models used by the result dialog.
    readonly property CaptionModel captions: App.captions
    readonly property DifficultyModel difficulty: App.difficulty
    readonly property DailyModel daily: App.daily
    readonly property ResultDialogModel resultDialog: App.resultDialog
    readonly property HistoryModel history: App.history
    readonly property NavigationModel navigation: App.navigation
    readonly property ReplayMode replay: App.replay
    readonly property ExportController exporter: App.exporter
    readonly property VerdictModel verdict: App.verdict

    readonly property PlayArea playArea: playAreaLoader.item as PlayArea
    readonly property url viewFile: {
        const gameEntry = Registry.getGame(screen.game.name);
        return Qt.resolvedUrl(`../${gameEntry.view_file}`);
    }
    readonly property bool paused: screen.clock.paused
    readonly property real margin: screen.playArea?.margin ?? 0
    readonly property real barHeight: screen.playArea?.barHeight ?? 0
    readonly property bool isCoachInPanel: {
        return screen.coach.isOpen && screen.game.mode.coachReplacesPanel;
    }
    readonly property real messageHeight: {
        const coversBar = messageLoader.active && !screen.isCoachInPanel;
        return Math.max(coversBar ? messageLoader.height : 0, screen.notificationHeight);
    }
    // A message leaves the toolbar uncovered if the remaining width fits one or two lines of text.
    readonly property real messageWidth: {
        const toolbarX = screen.playArea?.toolbarX ?? 0;
        if (toolbarX < Theme.toPx(screen.coach.isOpen ? 720 : 440))
            return screen.width - 2 * screen.margin;
        return Math.min(toolbarX - 2 * screen.margin, Theme.toPx(screen.coach.isOpen ? 1100 : 600));
    }

    objectName: "gameScreen"
    focus: true
    isConfirmationOpen: screen.helpConfirmation.pending
    messageRect: {
        const freeHeight = screen.playArea?.freeHeightBelow ?? 0;
        const isOccupied = panelLoader.height || endDialog.isOpen;
        const extraHeight = isOccupied ? 0 : Math.max(0, freeHeight - Theme.spacingMedium);
        const height = screen.barHeight - Theme.toPx(4) + extraHeight;
        const top = screen.height - Theme.toPx(2) - height;
        return Qt.rect(screen.margin, top, screen.messageWidth, height);
    }
    onViewFileChanged: screen.loadView()
    Component.onCompleted: screen.loadView()

    function focusBoard(): void {
        if (!endDialog.acceptsInput)
            boardFocusItem.focus = true;
    }

    function loadView(): void {
        if (String(playAreaLoader.source) !== String(screen.viewFile))
            playAreaLoader.source = screen.viewFile;
    }

    Connections {
        target: screen.cursor

        function onMovedByKey(): void {
            if (screen.game.mode.playable)
                boardFocusItem.forceActiveFocus();
        }
    }

    Connections {
        target: screen.game

        function onLoaded(): void {
            screen.focusBoard();
        }
    }

    Connections {
        target: screen.pointer

        function onGrabbed(): void {
            screen.focusBoard();
        }
    }

    // Represents the board in the focus chain. Screen readers announce the cursor's cell.
    Item {
        anchors.fill: playAreaLoader
        visible: !screen.paused
        Accessible.role: Accessible.Grouping
        Accessible.name: {
            const board = screen.game.board;
            const columnsText = qsTr("%n columns", "", board.cols);
            return qsTr("Board, %n rows by %1", "", board.rows).arg(columnsText);
        }

        Item {
            id: boardFocusItem

            objectName: "boardKeys"
            anchors.fill: parent
            focus: true
            activeFocusOnTab: true
            Accessible.role: Accessible.Cell
            Accessible.name: screen.narrator.cursorText
            Accessible.focusable: true
        }
    }

    TopBar {
        id: topBar

        width: screen.width
        game: screen.game
        clock: screen.clock
        commands: screen.commands
        keyMap: screen.keyMap
        isResultOpen: endDialog.isOpen
        isCellPressed: screen.pointer.pressHandler.pressed
        allowsNativeClock: screen.graphics.softwareRendered
    }

    Loader {
        id: counterLoader

        y: topBar.height
        width: screen.width
        active: screen.settings.liveCounter && screen.game.mode.recordsInput
        sourceComponent: LiveCounter {
            clickLog: screen.clickLog
            isRunning: screen.game.status === "playing" && screen.clock.boardVisible
        }
    }

    Loader {
        id: playAreaLoader

        anchors.fill: parent
        anchors.topMargin: topBar.height + (counterLoader.active ? counterLoader.height : 0)
        visible: !screen.paused
    }

    Binding {
        target: screen.playArea
        property: "panelHeight"
        value: panelLoader.height && panelLoader.height + Theme.toPx(4)
    }

    Binding {
        target: screen.playArea
        property: "messageSize"
        value: Qt.size(screen.messageHeight ? screen.messageWidth : 0, screen.messageHeight)
    }

    Loader {
        id: panelLoader

        readonly property Mode mode: screen.game.mode

        x: Math.round((screen.width - panelLoader.width) / 2)
        y: screen.height - screen.barHeight - panelLoader.height - Theme.toPx(2)
        width: Math.min(screen.width - 2 * screen.margin, Theme.toPx(1000))
        height: panelLoader.mode.panelFile ? panelLoader.implicitHeight : 0
        visible: !screen.paused && !screen.isCoachInPanel
        // Loaded by URL, so that an ordinary game does not keep the panel types in memory.
        source: panelLoader.mode.panelFile ? `../${panelLoader.mode.panelFile}` : ""
    }

    // Shows one panel in the bottom bar. By priority: help confirmation, coach, pencil.
    Loader {
        id: messageLoader

        x: screen.isCoachInPanel ? panelLoader.x : screen.messageRect.x
        y: screen.isCoachInPanel ? panelLoader.y : screen.messageRect.bottom - messageLoader.height
        width: screen.isCoachInPanel ? panelLoader.width : screen.messageRect.width
        visible: !screen.paused
        active: screen.isConfirmationOpen || screen.coach.isOpen || screen.pencil.active
        sourceComponent: {
            if (screen.isConfirmationOpen)
                return helpConfirmationComponent;
            return screen.coach.isOpen ? coachPanelComponent : pencilPanelComponent;
        }
        onItemChanged: {
            if (screen.isConfirmationOpen)
                messageLoader.forceActiveFocus();
            else
                screen.focusBoard();
        }
    }

    Component {
        id: helpConfirmationComponent

        HelpConfirmation {
            helpConfirmation: screen.helpConfirmation
            maxHeight: screen.messageRect.height
        }
    }

    Component {
        id: coachPanelComponent

        CoachPanel {
            coach: screen.coach
            commands: screen.commands
            keyMap: screen.keyMap
            showsLessonLink: screen.game.mode.linksToLessons
            minHeight: screen.isCoachInPanel ? panelLoader.height : 0
            maxHeight: screen.isCoachInPanel ? panelLoader.height : screen.messageRect.height
        }
    }

    Component {
        id: pencilPanelComponent

        PencilPanel {
            pencil: screen.pencil
            commands: screen.commands
            keyMap: screen.keyMap
            maxHeight: screen.messageRect.height
        }
    }

    PauseOverlay {
        anchors.fill: playAreaLoader
        visible: screen.paused
        commands: screen.commands
        keyMap: screen.keyMap
        navigation: screen.navigation
        starter: screen.starter
        onVisibleChanged: (screen.paused ? this : boardFocusItem).focus = true
    }

    ResultDialog {
        id: endDialog

        game: screen.game
        captions: screen.captions
        difficulty: screen.difficulty
        commands: screen.commands
        daily: screen.daily
        resultDialog: screen.resultDialog
        history: screen.history
        keyMap: screen.keyMap
        navigation: screen.navigation
        replay: screen.replay
        exporter: screen.exporter
        verdict: screen.verdict
        // During the input guard the board keeps the focus, so that a key cannot reach a button.
        onAcceptsInputChanged: (endDialog.acceptsInput ? endDialog : boardFocusItem).focus = true
    }

    ResultPlacement {
        anchors.fill: parent
        dialog: endDialog
        playArea: screen.playArea
        protectedCells: {
            const explodedCell = screen.game.explodedCell;
            return explodedCell < 0 ? [] : [explodedCell, ...screen.verdict.highlightedCells];
        }
    }
}
