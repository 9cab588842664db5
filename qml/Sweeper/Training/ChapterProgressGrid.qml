import QtQuick
import Sweeper.Models
import "../Controls"
import "../Theme"

// Draws a chapter's puzzle statuses as a grid. The glow's opacity rises with `solvedFraction`.
Item {
    id: grid

    required property int chapterNumber
    // One character per puzzle: "u" not started, "b" started, "s" solved, "p" perfect.
    required property string statusCodes
    readonly property int solvedCount: grid.statusCodes.replace(/[ub]/g, "").length
    readonly property real solvedFraction: grid.solvedCount / grid.statusCodes.length
    readonly property real sideLength: Math.floor(Math.min(grid.width, grid.height))

    Glow {
        anchors.centerIn: parent
        width: 1.7 * grid.sideLength
        height: width
        colour: Artwork.getChapterColour(grid.chapterNumber)
        opacity: 0.1 + 0.6 * grid.solvedFraction
    }

    SvgImage {
        anchors.centerIn: parent
        width: grid.sideLength
        height: grid.sideLength
        source: {
            const imageName = `${grid.chapterNumber}-${grid.statusCodes}`;
            return grid.sideLength > 0 ? Theme.getArtworkUrl("chapter", imageName) : "";
        }
    }
}
