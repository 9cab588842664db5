pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import Sweeper.Scene
import "../Board"
import "../Theme"

// The 3D scene of a looping board: the cell mesh, its edge, and the stars and rays of a win.
ProjectedView3D {
    id: view

    // The progress of the win animation, from 0 to 1. It stays at 1 while the game is won.
    property real winProgress: 0
    // The same for the loss animation, which starts at `explodedCell`.
    property real lossProgress: 0
    property int explodedCell: -1
    // A glow over one column: x is the column, and y the intensity from 0 to 1.
    property vector2d columnGlow
    // The columns that the ribbon shows: x is the centre column, and y the radius (0 for none).
    property vector2d markedRange
    property bool showsProbabilities: false
    property bool hasEdgeMeshes: false
    property var surfaceGeometry: {
        return {
            lastColumn: 0,
            samplesPerColumn: 0,
            boundingRadius: 1,
            mouth: Qt.vector2d(0, 0)
        };
    }
    // A loss breaks the surface, so it has no continuous edge.
    readonly property bool showsEdge: view.hasEdgeMeshes && view.lossProgress === 0
    readonly property string themeName: Theme.name

    objectName: "stripScene"
    onShowsProbabilitiesChanged: tileAtlas.scheduleRepaint()
    onThemeNameChanged: {
        tileAtlas.scheduleRepaint();
        highlightAtlas.scheduleRepaint();
    }
    onMeshRebuildRequested: {
        view.surfaceGeometry = sectionData.buildTexture(view.board);
        surfaceMesh.buildMesh(view.board, "cells");
        const hasRail = edgeMesh.buildMesh(view.board, "rail");
        view.hasEdgeMeshes = hasRail && glowMesh.buildMesh(view.board, "glow");
        particleMesh.buildMesh(view.board, "sparks");
        rayMesh.buildMesh(view.board, "rays");
    }
    Component.onCompleted: boardTexture.setBoard(view.board)

    // Picking ignores the vertex shader, which preserves the shape, so `boardOffset` is added here.
    function mapToBoard(x: real, y: real): var {
        const hit = view.pickTextureCoordinate(x, y);
        if (!hit)
            return null;
        const row = Math.max(0.001, Math.min(hit.y, view.board.rows - 0.001));
        const column = hit.x + view.surfaceGeometry.lastColumn - view.board.cols;
        const offset = view.projection.boardOffset;
        return Qt.point(column + offset.x, row + offset.y);
    }

    component CellMaterial: CustomMaterial {
        property bool isOverlayPass: false
        readonly property vector2d boardSize: view.boardSize
        readonly property bool wrapsRows: view.board.wrapsRows
        readonly property bool mirrorsRows: view.board.mirrorsRows
        readonly property real lastColumn: view.surfaceGeometry.lastColumn
        readonly property real samplesPerColumn: view.surfaceGeometry.samplesPerColumn
        readonly property real boundingRadius: view.surfaceGeometry.boundingRadius
        readonly property vector2d boardOffset: {
            const offset = view.projection.boardOffset;
            return view.computeShaderOffset(offset.x, offset.y);
        }
        readonly property real focalLength: {
            return view.projection.focalLength * view.Screen.devicePixelRatio;
        }
        readonly property real tilesPerRow: tileAtlas.imagesPerRow
        readonly property real highlightsPerRow: highlightAtlas.imagesPerRow
        // Must match the sprite margin of `TextureAtlas` in render/scene_resources.py.
        readonly property real spriteFraction: 14 / 16
        readonly property real floodProgress: floodAnimation.progress
        readonly property real floodFadeLength: Theme.floodFadeLength
        readonly property real winProgress: view.winProgress
        readonly property real lostSymbolLift: Theme.colours.lost_symbol_lift
        readonly property real lossProgress: view.lossProgress
        readonly property vector2d explodedPosition: {
            const cols = view.board.cols;
            return Qt.vector2d(view.explodedCell % cols, Math.floor(view.explodedCell / cols));
        }
        // The radial length of a shard, in cells.
        readonly property real shardLength: Math.max(3, 0.3 * boundingRadius)
        readonly property vector2d columnGlow: view.columnGlow
        readonly property vector2d markedRange: {
            const surfaceColumn = view.markedRange.x - view.projection.boardOffset.x;
            return Qt.vector2d(surfaceColumn, view.markedRange.y);
        }
        readonly property real shadingStrength: Theme.undecorated ? 0.4 : 1
        readonly property vector3d bandShadowColour: view.toRgbVector(Theme.colours.band_shade)
        readonly property vector3d bandColour: view.toRgbVector(Theme.colours.band)
        readonly property vector3d bandEndColour: view.toRgbVector(Theme.colours.band_secondary)
        readonly property vector3d gapColour: view.toRgbVector(Theme.colours.band_gap)
        // The pins' colour, premultiplied by the fraction of a cell's side that they cover.
        readonly property vector4d pinColour: {
            const pin = view.toRgbVector(Theme.colours.pin);
            return Qt.vector4d(pin.x, pin.y, pin.z, 1).times(Theme.colours.pin_fraction);
        }
        readonly property vector3d glossColour: view.toRgbVector(Theme.colours.band_gloss)
        readonly property vector3d rimColour: view.toRgbVector(Theme.colours.band_rim)
        readonly property vector3d winColour: view.toRgbVector(Theme.colours.band_won)
        readonly property vector3d accentColour: view.toRgbVector(Theme.accent)
        readonly property vector3d lossColour: view.toRgbVector(Theme.hitMine)
        readonly property vector3d emberColour: Qt.vector3d(1, 0.62, 0.25)
        readonly property real gridLineOpacity: Theme.colours.band_line_opacity
        readonly property real closedBrightness: Theme.colours.chip_light
        readonly property real frontierBrightness: Theme.colours.frontier_light
        readonly property vector2d mouthColumns: view.surfaceGeometry.mouth
        readonly property vector3d seamColour: view.toRgbVector(Theme.seamLine)
        readonly property vector3d markerColour: view.toRgbVector(Theme.text)
        readonly property TextureInput crossSections: TextureInput {
            texture: sectionTexture
        }
        readonly property TextureInput cellStates: TextureInput {
            texture: cellTexture
        }
        readonly property TextureInput tileSprites: TextureInput {
            texture: tileAtlas
        }
        readonly property TextureInput highlightSprites: TextureInput {
            texture: highlightAtlas
        }

        shadingMode: CustomMaterial.Unshaded
        cullMode: Material.NoCulling
        vertexShader: view.getShaderUrl("strip.vert")
    }

    component EdgeMaterial: CustomMaterial {
        readonly property real winProgress: view.winProgress
        readonly property real edgeLapCount: view.board.mirrorsRows && !view.board.wrapsRows ? 2 : 1
        readonly property real boundingRadius: view.surfaceGeometry.boundingRadius
        // The half width of a glow or star at distance 1 from the camera; 0 for the rail.
        property real halfWidth: 0
        readonly property vector3d accentColour: view.toRgbVector(Theme.accent)
        readonly property vector3d secondaryColour: view.toRgbVector(Theme.secondaryAccent)
        readonly property vector3d winColour: view.toRgbVector(Theme.colours.band_won)

        shadingMode: CustomMaterial.Unshaded
        vertexShader: "../../../resources/shaders/edge.vert"
        fragmentShader: "../../../resources/shaders/edge.frag"
    }

    Texture {
        id: sectionTexture

        minFilter: Texture.Nearest
        magFilter: Texture.Nearest
        textureData: CrossSectionTexture {
            id: sectionData
        }
    }

    Texture {
        id: cellTexture

        minFilter: Texture.Nearest
        magFilter: Texture.Nearest
        textureData: BoardTexture {
            id: boardTexture

            onAtlasSlotsChanged: highlightAtlas.scheduleRepaint()
        }
    }

    AtlasTexture {
        id: tileAtlas

        antialiased: view.antialiased
        onPaintRequested: atlas => {
            tileAtlas.imagesPerRow = atlas.paintTiles(view.themeName, view.showsProbabilities);
        }
    }

    AtlasTexture {
        id: highlightAtlas

        antialiased: view.antialiased
        onPaintRequested: atlas => {
            highlightAtlas.imagesPerRow = atlas.paintHighlights(view.themeName, boardTexture);
        }
    }

    FloodAnimation {
        id: floodAnimation

        board: view.board
    }

    Model {
        // Sorts the rays before the other blended models.
        depthBias: 100
        visible: view.winProgress > 0 && rayMaterial.rayOpacity > 0
        geometry: SurfaceMesh {
            id: rayMesh
        }
        materials: EdgeMaterial {
            id: rayMaterial

            readonly property real rayOpacity: {
                return Theme.undecorated ? 0 : 0.7 * (1 - view.projection.closeUpFraction);
            }

            cullMode: Material.NoCulling
            sourceBlend: CustomMaterial.One
            destinationBlend: CustomMaterial.OneMinusSrcAlpha
            vertexShader: view.getShaderUrl("rays.vert")
            fragmentShader: view.getShaderUrl("rays.frag")
        }
    }

    Node {
        rotation: view.projection.rotation

        Model {
            pickable: true
            geometry: SurfaceMesh {
                id: surfaceMesh
            }
            materials: CellMaterial {
                fragmentShader: view.getShaderUrl("strip.frag")
            }
        }

        Model {
            // Sorts the overlay pass before the edge glow.
            depthBias: 1
            geometry: surfaceMesh
            materials: CellMaterial {
                isOverlayPass: true
                sourceBlend: CustomMaterial.One
                destinationBlend: CustomMaterial.OneMinusSrcAlpha
                fragmentShader: view.getShaderUrl("overlay.frag")
            }
        }

        Model {
            visible: view.showsEdge
            geometry: SurfaceMesh {
                id: edgeMesh
            }
            materials: EdgeMaterial {}
        }

        Model {
            visible: view.showsEdge
            geometry: SurfaceMesh {
                id: glowMesh
            }
            materials: EdgeMaterial {
                cullMode: Material.NoCulling
                halfWidth: Theme.toPx(13) / view.projection.focalLength
                sourceBlend: CustomMaterial.One
                destinationBlend: CustomMaterial.OneMinusSrcAlpha
            }
        }

        Model {
            visible: view.winProgress > 0 && view.winProgress < 1
            geometry: SurfaceMesh {
                id: particleMesh
            }
            materials: EdgeMaterial {
                cullMode: Material.NoCulling
                halfWidth: Theme.toPx(26) / view.projection.focalLength
                sourceBlend: CustomMaterial.One
                destinationBlend: CustomMaterial.OneMinusSrcAlpha
                vertexShader: view.getShaderUrl("sparks.vert")
                fragmentShader: view.getShaderUrl("sparks.frag")
            }
        }
    }
}
