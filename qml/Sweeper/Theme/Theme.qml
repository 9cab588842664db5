pragma Singleton
import QtQuick
import Sweeper.Models

// The current theme's colours, sizes and durations. sweeper_app/artwork/themes.py has the palettes.
QtObject {
    id: theme

    property string name: "dark"
    property bool reducedMotion: false
    // Scales everything except the board. Greater than 1 in a large window.
    property real scaleFactor: 1
    // True in a small window, where bars and margins shrink to leave more space for the board.
    property bool compact: false

    readonly property var colours: Artwork.getPalette(theme.name)
    readonly property color window: theme.colours.window
    readonly property color panel: theme.colours.panel
    readonly property color raised: theme.colours.raised
    readonly property color line: theme.colours.line
    readonly property color text: theme.colours.text
    readonly property color muted: theme.colours.muted
    readonly property color accent: theme.colours.accent
    readonly property color accentText: theme.colours.on_accent
    readonly property color secondaryAccent: theme.colours.secondary_accent
    readonly property color danger: theme.colours.danger
    readonly property color success: theme.colours.success
    readonly property color flag: theme.colours.flag
    readonly property color seam: theme.colours.seam
    readonly property color seamLine: theme.colours.seam_line || theme.colours.seam
    readonly property color board: theme.colours.board
    readonly property color hitMine: theme.colours.exploded
    readonly property bool undecorated: theme.colours.plain
    readonly property bool bevelled: theme.colours.bevelled
    readonly property color counter: theme.colours.counter || theme.board
    readonly property color counterCaption: theme.colours.counter_caption || theme.muted

    readonly property real touchSize: 44 * theme.scaleFactor
    readonly property real barHeight: (theme.compact ? 52 : 60) * theme.scaleFactor
    readonly property real spacingSmall: 4 * theme.scaleFactor
    readonly property real spacingMedium: 8 * theme.scaleFactor
    readonly property real spacingLarge: 16 * theme.scaleFactor
    readonly property real spacingExtraLarge: 24 * theme.scaleFactor
    readonly property real iconSize: 20 * theme.scaleFactor
    readonly property real radius: theme.bevelled ? 0 : 10 * theme.scaleFactor
    readonly property real hairline: Math.floor(theme.scaleFactor)

    // The minimum font size for text that shrinks to fit.
    readonly property int fontSizeMin: 9 * theme.scaleFactor
    readonly property int fontSizeSmall: 12 * theme.scaleFactor
    readonly property int fontSizeBody: 14 * theme.scaleFactor
    readonly property int fontSizeLarge: 17 * theme.scaleFactor
    readonly property int fontSizeTitle: 22 * theme.scaleFactor

    readonly property int transitionMs: theme.reducedMotion ? 0 : 120
    readonly property int cameraAnimationMs: theme.reducedMotion ? 0 : 380
    readonly property int floodAnimationMs: 280
    // The fraction of the flood animation's distance over which a cell's highlight fades.
    readonly property real floodFadeLength: 0.5
    readonly property int endAnimationMs: 2400

    function toPx(size: real): real {
        return Math.round(size * theme.scaleFactor);
    }

    // Returns the scaled corner radius `size`, or 0 in a bevelled theme.
    function getCornerRadius(size: real): real {
        return theme.bevelled ? 0 : theme.toPx(size);
    }

    function getGameTint(game: string): color {
        return theme.colours[Registry.getGame(game).tint];
    }

    function withAlpha(colour: color, alpha: real): color {
        return Qt.alpha(colour, alpha);
    }

    function getArtworkUrl(kind: string, name: string): string {
        return `image://art/${kind}/${theme.name}/${name}`;
    }

    // Returns the URL of the shape image `name` that tools/make_pictures.py rendered for this
    // theme.
    function getShapeImageUrl(name: string, suffix: string): url {
        return Qt.resolvedUrl(`../../../resources/icons/${name}-${theme.name}${suffix}.png`);
    }

    function getTintedUrl(kind: string, name: string, colour: color): string {
        return `image://art/${kind}/${String(colour).slice(-6)}/${name}`;
    }
}
