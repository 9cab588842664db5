import QtQuick
import "../Theme"

// A static board image scaled to fit: framed if the board is flat, otherwise on its 3D surface.
Item {
    id: boardImage

    // The result of `encode_board_image_id` in sweeper_app/models/board/thumbnail.py, or empty.
    property string imageId
    // The colour of the glow behind the image.
    property color glowColour: "transparent"
    // Copied from `requestedSize` just before a frame, to skip a layout's intermediate sizes.
    property size renderSize: Qt.size(0, 0)
    readonly property size requestedSize: Qt.size(Math.ceil(width), Math.ceil(height))
    // Set after `renderSize`, or the image would first be requested without a size.
    property bool hasRenderSize: false
    readonly property bool ready: boardImage.hasRenderSize && FirstFrame.rendered

    Connections {
        target: boardImage.Window.window
        enabled: boardImage.renderSize !== boardImage.requestedSize

        function onAfterAnimating(): void {
            boardImage.hasRenderSize = false;
            boardImage.renderSize = boardImage.requestedSize;
            boardImage.hasRenderSize = boardImage.width > 0 && boardImage.height > 0;
        }
    }

    Image {
        anchors.fill: parent
        anchors.margins: -Theme.spacingMedium
        source: {
            const hasGlow = boardImage.glowColour.a && !Theme.undecorated;
            return hasGlow ? Theme.getTintedUrl("halo", "halo", boardImage.glowColour) : "";
        }
        sourceSize: Qt.size(96, 96)
        visible: FirstFrame.rendered
        opacity: boardImage.glowColour.a
    }

    Image {
        anchors.fill: parent
        source: {
            const canLoad = boardImage.ready && boardImage.imageId;
            return canLoad ? Theme.getArtworkUrl("picture", boardImage.imageId) : "";
        }
        sourceSize: boardImage.renderSize
    }
}
