pragma ComponentBehavior: Bound
import QtQuick
import "../Theme"

// The window's background: one opaque image, which is the cheapest to render on every frame. Around
// an opaque board it is drawn as four clipped regions that share one texture.
Item {
    id: backdrop

    required property bool isGeometryReady
    required property string imageName
    property size renderSize: Qt.size(0, 0)
    property bool hasRenderSize: false
    readonly property size requestedSize: Qt.size(backdrop.width, backdrop.height)
    readonly property rect occludedRect: OpaqueRegion.area
    readonly property bool isOccluded: backdrop.occludedRect.width > 0
                                       && backdrop.occludedRect.height > 0

    objectName: "backdrop"
    visible: !Theme.undecorated
    // During a resize the previous image is stretched until `debounceTimer` fires.
    onRequestedSizeChanged: backdrop.isGeometryReady && debounceTimer.restart()
    onIsGeometryReadyChanged: backdrop.updateRenderSize()

    function updateRenderSize(): void {
        backdrop.renderSize = backdrop.requestedSize;
        backdrop.hasRenderSize = true;
    }

    component ClippedRegion: Item {
        id: region

        clip: backdrop.isOccluded

        Image {
            x: -region.x
            y: -region.y
            width: backdrop.width
            height: backdrop.height
            source: {
                if (!backdrop.hasRenderSize || Theme.undecorated)
                    return "";
                return Theme.getArtworkUrl("backdrop", backdrop.imageName);
            }
            sourceSize: backdrop.renderSize
            smooth: Math.abs(implicitWidth - width) >= 1
        }
    }

    ClippedRegion {
        width: backdrop.width
        height: backdrop.isOccluded ? backdrop.occludedRect.top : backdrop.height
    }

    // The side regions overlap the others by 1 px, or rounding could leave a gap at fractional
    // scales.
    Loader {
        active: backdrop.isOccluded
        sourceComponent: Item {
            ClippedRegion {
                y: backdrop.occludedRect.top - 1
                width: backdrop.occludedRect.left
                height: backdrop.occludedRect.height + 2
            }

            ClippedRegion {
                x: backdrop.occludedRect.right
                y: backdrop.occludedRect.top - 1
                width: backdrop.width - x + 1
                height: backdrop.occludedRect.height + 2
            }

            ClippedRegion {
                y: backdrop.occludedRect.bottom
                width: backdrop.width
                height: backdrop.height - y + 1
            }
        }
    }

    Timer {
        id: debounceTimer

        interval: 120
        onTriggered: backdrop.updateRenderSize()
    }
}
