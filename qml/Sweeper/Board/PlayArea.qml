import QtQuick
import Sweeper.Models
import "../Theme"

// Base type of each game's play area: a board viewport above a bottom bar. Used by `GameScreen`.
Item {
    id: area

    readonly property CurrentGame game: App.game
    // Models used by the bottom bar.
    readonly property CaptionModel captions: App.captions
    readonly property CommandRouter commands: App.commands
    readonly property ResultDialogModel resultDialog: App.resultDialog
    readonly property KeyMap keyMap: App.keyMap
    readonly property NavigationModel navigation: App.navigation
    readonly property ProbabilityOverlay probabilityOverlay: App.probabilityOverlay
    readonly property PencilModel pencil: App.pencil
    // Models used by the board views.
    readonly property CoachModel coach: App.coach
    readonly property BoardCursor cursor: App.cursor
    readonly property PointerController pointer: App.pointer
    readonly property SettingsModel settings: App.settings

    // The space that a panel takes from the viewport, below the board.
    property real panelHeight: 0
    // The size of the message that covers the bottom bar, from the bar's bottom left corner.
    property size messageSize: Qt.size(0, 0)

    // The view that the result dialog should leave uncovered, or null while it loads.
    required property BoardView boardView
    // Derived types set the following three properties.
    property real barHeight: Theme.barHeight
    property real toolbarX: area.width
    // The free space below the board.
    property real freeHeightBelow: 0

    readonly property real viewportHeight: area.height - area.barHeight - area.panelHeight
    readonly property real margin: Theme.toPx(area.width < Theme.toPx(560) ? 4 : 12)
    readonly property real toolbarY: area.height - (Theme.barHeight + Theme.touchSize) / 2

    BarBackground {
        y: area.height - area.barHeight
        width: area.width
        height: area.barHeight
        isTopBar: false
    }
}
