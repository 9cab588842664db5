import QtQuick
import "../Theme"

// The background of a top or bottom bar, with a separator line on the side facing the board.
Rectangle {
    id: barBackground

    required property bool isTopBar

    color: Theme.withAlpha(Theme.window, Theme.colours.bar_opacity)

    Rectangle {
        y: barBackground.isTopBar ? barBackground.height - height : 0
        width: barBackground.width
        height: Theme.hairline
        color: Theme.withAlpha(Theme.line, 0.7)
    }
}
