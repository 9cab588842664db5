import QtQuick
import QtQuick3D
import Sweeper.Models
import Sweeper.Scene

// The baseline scene for frames.py: the board's mesh with one texture and an unlit material.
Window {
    id: window

    property BoardModel board
    property quaternion meshRotation
    property rect frustumRect
    property real cameraDistance: 100

    width: 1280
    height: 800
    visible: true
    color: "#050a10"
    onBoardChanged: if (window.board) mesh.buildMesh(window.board, "cells")

    View3D {
        anchors.fill: parent

        camera: FrustumCamera {
            z: window.cameraDistance
            clipNear: 10
            left: 10 * window.frustumRect.left
            right: 10 * window.frustumRect.right
            bottom: 10 * window.frustumRect.top
            top: 10 * window.frustumRect.bottom
        }

        Model {
            rotation: window.meshRotation
            geometry: SurfaceMesh {
                id: mesh
            }
            materials: PrincipledMaterial {
                lighting: PrincipledMaterial.NoLighting
                cullMode: Material.NoCulling
                baseColorMap: Texture {
                    scaleU: 1 / 6
                    scaleV: 1 / 6
                    generateMipmaps: true
                    mipFilter: Texture.Linear
                    textureData: TextureAtlas {
                        Component.onCompleted: paintTiles("dark", false)
                    }
                }
            }
        }
    }
}
