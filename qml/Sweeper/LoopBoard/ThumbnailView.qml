import QtQuick
import QtQuick3D
import Sweeper.Models
import Sweeper.Scene
import "../Theme"

// A 3D thumbnail of the whole surface, with the visible region framed.
ProjectedView3D {
    id: view

    readonly property OverviewModel overview: App.overview
    readonly property GraphicsModel graphics: App.graphics
    readonly property CommandRouter commands: App.commands
    // Not named `camera`, which is a property of View3D.
    readonly property LoopCamera loopCamera: App.camera
    // The number of visible columns (x) and rows (y) on each side of the front position.
    property vector2d visibleRadius

    objectName: "thumbnailView"
    board: App.game.board
    projection: view.computeProjection()
    antialiased: !view.graphics.softwareRendered
    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("Small view of the whole board")
    onMeshRebuildRequested: {
        // Rebinding recomputes the projection for the new shape.
        view.projection = Qt.binding(() => view.computeProjection());
        mesh.buildMesh(view.board, "coarse");
        overviewTexture.setOverview(view.overview);
    }

    function computeProjection(): var {
        return view.loopCamera.computeOverviewProjection(view.width, view.height);
    }

    Connections {
        target: view.overview

        function onChanged(): void {
            overviewTexture.setOverview(view.overview);
        }
    }

    Model {
        rotation: view.projection.rotation
        geometry: SurfaceMesh {
            id: mesh
        }
        materials: CustomMaterial {
            readonly property vector2d boardSize: view.boardSize
            readonly property bool wrapsRows: view.board.wrapsRows
            readonly property bool mirrorsRows: view.board.mirrorsRows
            readonly property vector2d boardOffset: {
                const rowOffset = view.loopCamera.unrolledRow + view.projection.boardOffset.y;
                const columnOffset = view.loopCamera.unrolledColumn;
                return view.computeShaderOffset(columnOffset, view.board.wrapsRows ? rowOffset : 0);
            }
            readonly property real frontRow: {
                return view.board.wrapsRows ? -view.projection.boardOffset.y : view.board.rows / 2;
            }
            readonly property vector2d visibleRadius: view.visibleRadius
            readonly property vector3d edgeColour: view.toRgbVector(Theme.accent)
            readonly property vector3d seamColour: view.toRgbVector(Theme.seamLine)
            readonly property vector3d markerColour: view.toRgbVector(Theme.text)
            readonly property TextureInput overviewImage: TextureInput {
                texture: Texture {
                    textureData: OverviewTexture {
                        id: overviewTexture
                    }
                }
            }

            shadingMode: CustomMaterial.Unshaded
            cullMode: Material.NoCulling
            vertexShader: view.getShaderUrl("thumbnail.vert")
            fragmentShader: view.getShaderUrl("thumbnail.frag")
        }
    }

    TapHandler {
        onTapped: view.commands.run("fit")
    }
}
