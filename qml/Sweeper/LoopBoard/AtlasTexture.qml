import QtQuick
import QtQuick3D
import Sweeper.Scene
import "../Controls"

// A mipmapped sprite atlas. The `paintRequested` handler paints it and sets `imagesPerRow`.
Texture {
    id: atlasTexture

    required property bool antialiased
    property int imagesPerRow: 1
    readonly property DeferredCall deferredPaint: DeferredCall {
        onTriggered: atlasTexture.paintRequested(atlas)
    }

    signal paintRequested(TextureAtlas atlas)

    generateMipmaps: true
    mipFilter: atlasTexture.antialiased ? Texture.Linear : Texture.Nearest
    tilingModeHorizontal: Texture.ClampToEdge
    tilingModeVertical: Texture.ClampToEdge
    textureData: TextureAtlas {
        id: atlas
    }
    Component.onCompleted: atlasTexture.scheduleRepaint()

    function scheduleRepaint(): void {
        atlasTexture.deferredPaint.schedule();
    }
}
