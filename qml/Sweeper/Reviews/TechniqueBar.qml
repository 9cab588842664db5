import QtQuick
import "../Theme"

// A bar whose height increases with the difficulty of `kind`. A guess is drawn as an outline.
Rectangle {
    id: bar

    required property string kind
    readonly property var appearance: {
        const appearancesByKind = {
            number: [6, Theme.muted],
            pair: [13, Theme.accent],
            deep: [20, Theme.secondaryAccent],
            guess: [13, Theme.seam]
        };
        return appearancesByKind[bar.kind] ?? [2, Theme.line];
    }
    readonly property color tint: bar.appearance[1]

    height: Theme.toPx(bar.appearance[0])
    radius: Math.min(Theme.toPx(2), bar.width / 2)
    color: Theme.withAlpha(bar.tint, bar.kind === "guess" ? 0.15 : 1)
    border.color: bar.tint
    border.width: bar.kind === "guess" ? 1.5 * Theme.scaleFactor : 0
}
