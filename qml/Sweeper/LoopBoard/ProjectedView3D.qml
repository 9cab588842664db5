import QtQuick
import QtQuick3D
import Sweeper.Models

// A View3D whose camera is configured from a `projection` map that LoopCamera computes.
View3D {
    id: view

    required property BoardModel board
    required property var projection
    property bool antialiased: true
    readonly property vector2d boardSize: Qt.vector2d(view.board.cols, view.board.rows)

    // Emitted on creation and when the board's shape changes, if the shape has a mesh.
    signal meshRebuildRequested

    camera: frustumCamera
    // Only antialiasing needs an offscreen texture, and blending that texture is slow.
    renderMode: view.antialiased ? View3D.Offscreen : View3D.Inline
    environment: SceneEnvironment {
        backgroundMode: SceneEnvironment.Transparent
        tonemapMode: SceneEnvironment.TonemapModeNone
        antialiasingMode: view.antialiased ? SceneEnvironment.MSAA : SceneEnvironment.NoAA
    }
    Component.onCompleted: view.requestMeshRebuild()

    function requestMeshRebuild(): void {
        if (view.board.mesh !== "")
            view.meshRebuildRequested();
    }

    // Computes the ray explicitly, because `View3D.pick` ignores an off-centre frustum.
    function castRay(x: real, y: real): var {
        const right = frustumCamera.frustumRect.left + x / view.projection.focalLength;
        const up = frustumCamera.frustumRect.bottom - y / view.projection.focalLength;
        const hit = view.rayPick(frustumCamera.position, Qt.vector3d(right, up, -1).normalized());
        return hit.objectHit ? hit : null;
    }

    // A ray exactly on a triangle's edge can miss the near side, so a second, offset ray is cast.
    function pickTextureCoordinate(x: real, y: real): var {
        const hit = view.castRay(x, y);
        const offsetHit = view.castRay(x + 0.07, y + 0.03);
        const missedNearSide = offsetHit && (!hit || offsetHit.distance < 0.99 * hit.distance);
        return (missedNearSide ? offsetHit : hit)?.uvPosition ?? null;
    }

    // Wraps the offsets to the board's period (two laps of columns) to preserve float precision.
    function computeShaderOffset(columnOffset: real, rowOffset: real): vector2d {
        return Qt.vector2d(columnOffset % (2 * view.board.cols), rowOffset % view.board.rows);
    }

    // The shaders expect sRGB values, and Qt would convert a `color` uniform to linear RGB.
    function toRgbVector(colour: color): vector3d {
        return Qt.vector3d(colour.r, colour.g, colour.b);
    }

    function getShaderUrl(name: string): url {
        return Qt.resolvedUrl(`../../../resources/shaders/${name}`);
    }

    Connections {
        target: view.board

        function onShapeChanged(): void {
            view.requestMeshRebuild();
        }
    }

    FrustumCamera {
        id: frustumCamera

        readonly property rect frustumRect: view.projection.frustumRect

        z: view.projection.distance
        clipNear: 0.4 * frustumCamera.z
        clipFar: 2 * frustumCamera.z
        left: frustumCamera.frustumRect.left * frustumCamera.clipNear
        right: frustumCamera.frustumRect.right * frustumCamera.clipNear
        bottom: frustumCamera.frustumRect.top * frustumCamera.clipNear
        top: frustumCamera.frustumRect.bottom * frustumCamera.clipNear
    }
}
