"""The 3D view's meshes and textures, as Qt Quick 3D types."""

import math
from functools import cache
from itertools import cycle

import numpy as np
from PySide6.QtCore import QObject, QRectF, QSize, Qt, Signal, Slot
from PySide6.QtGui import QImage, QPainter, QVector2D, QVector3D
from PySide6.QtQuick3D import QQuick3DGeometry, QQuick3DObject, QQuick3DTextureData
from PySide6.QtSvg import QSvgRenderer

from sweeper_app.artwork import highlights, loop_tiles, svg, tiles
from sweeper_app.artwork.highlights import Highlight
from sweeper_app.artwork.themes import PALETTES
from sweeper_app.models.board.board_model import BoardModel
from sweeper_app.models.camera.overview import OverviewModel
from sweeper_app.models.registration import clear_attributes_on_destroy, register_creatable
from sweeper_app.render import meshes
from sweeper_app.render.cell_backgrounds import compute_backgrounds
from sweeper_app.scene.shapes import get_geometry

_Semantic = QQuick3DGeometry.Attribute.Semantic
_Type = QQuick3DGeometry.Attribute.ComponentType
_MESH_BUILDERS = {
    "cells": meshes.build_cell_mesh,
    "coarse": meshes.build_coarse_mesh,
    "rail": meshes.build_rail_mesh,
    "glow": meshes.build_glow_mesh,
    "sparks": meshes.build_spark_mesh,
    "rays": meshes.build_ray_mesh,
}
_HIGHLIGHT_ATLAS_SIDE = 10
# Attribute offsets, keyed by the number of floats per vertex.
_VERTEX_LAYOUTS = {
    7: {
        _Semantic.PositionSemantic: 0,
        _Semantic.TexCoord0Semantic: 3,
        _Semantic.TexCoord1Semantic: 5,
    },
    8: {_Semantic.PositionSemantic: 0, _Semantic.NormalSemantic: 3, _Semantic.TexCoord0Semantic: 6},
}


class SurfaceMesh(QQuick3DGeometry):
    def __init__(self, parent: QQuick3DObject | None = None) -> None:
        super().__init__(parent)
        clear_attributes_on_destroy(self)

    @Slot(QObject, str, result=bool)
    def buildMesh(self, board: BoardModel, part_name: str) -> bool:
        """Upload the mesh `part_name`. Return False if the board's surface has no such part."""
        geometry = get_geometry(board.surface)
        if (mesh := _MESH_BUILDERS[part_name](geometry)) is None:
            return False
        vertices, triangles = mesh
        self.clear()
        self.setVertexData(vertices.tobytes())
        self.setIndexData(triangles.tobytes())
        self.setStride(vertices.strides[0])
        for semantic, offset in _VERTEX_LAYOUTS[vertices.shape[1]].items():
            self.addAttribute(semantic, offset * vertices.itemsize, _Type.F32Type)
        self.addAttribute(_Semantic.IndexSemantic, 0, _Type.U32Type)
        # Without bounds the mesh is rendered, but every ray pick misses.
        corner = QVector3D(1, 1, 1) * (1.1 * geometry.bounding_radius)
        self.setBounds(-corner, corner)
        self.update()
        return True


class CrossSectionTexture(QQuick3DTextureData):
    """One texel column per cross section. strip.vert interpolates them to position the cells."""

    def __init__(self, parent: QQuick3DObject | None = None) -> None:
        super().__init__(parent)
        clear_attributes_on_destroy(self)
        self.setFormat(QQuick3DTextureData.Format.RGBA32F)

    @Slot(QObject, result="QVariantMap")
    def buildTexture(self, board: BoardModel) -> dict[str, object]:
        """Upload the cross sections, and return the geometry values for the shader uniforms."""
        geometry = get_geometry(board.surface)
        columns = meshes.sample_columns(geometry)
        texels = meshes.compute_cross_sections(geometry, columns).swapaxes(0, 1).astype(np.float32)
        self.setSize(QSize(len(columns), 3))
        self.setTextureData(texels.tobytes())
        return {
            "lastColumn": geometry.last_column,
            "samplesPerColumn": float(1 / (columns[1] - columns[0])),
            "boundingRadius": geometry.bounding_radius,
            "mouth": QVector2D(*geometry.mouth),
        }


class OverviewTexture(QQuick3DTextureData):
    def __init__(self, parent: QQuick3DObject | None = None) -> None:
        super().__init__(parent)
        clear_attributes_on_destroy(self)
        self.setFormat(QQuick3DTextureData.Format.RGBA8)

    @Slot(QObject)
    def setOverview(self, overview: OverviewModel) -> None:
        image = overview.image.convertToFormat(QImage.Format.Format_RGBA8888)
        self.setSize(image.size())
        self.setTextureData(bytes(image.constBits()))


class BoardTexture(QQuick3DTextureData):
    """One RGBA texel per cell: sprite index, highlight slot, reveal time and `CellBackground`."""

    # `atlas_slots` has changed, so the highlight atlas must be repainted.
    atlasSlotsChanged = Signal()

    def __init__(self, parent: QQuick3DObject | None = None) -> None:
        super().__init__(parent)
        clear_attributes_on_destroy(self)
        self._board: BoardModel | None = None
        self.atlas_slots = _create_initial_slots()
        self.setFormat(QQuick3DTextureData.Format.RGBA8)

    @Slot(QObject)
    def setBoard(self, board: BoardModel) -> None:
        self._board = board
        board.cellsChanged.connect(self._upload_texels)
        board.shapeChanged.connect(self._upload_texels)
        self._upload_texels()

    @Slot()
    def _upload_texels(self) -> None:
        if (board := self._board) is None:
            return
        texels = bytearray(4 * len(board.tiles))
        texels[0::4] = board.sprites
        texels[3::4] = compute_backgrounds(board.surface, board.sprites, board.tiles)
        self._allocate_slots(set(board.highlights.values()))
        for cell, highlight in board.highlights.items():
            texels[4 * cell + 1] = self.atlas_slots.get(highlight, 0)
        for cell, reveal_time in board.wave_times.items():
            texels[4 * cell + 2] = 1 + int(254 * (reveal_time - board.flood_count))
        self.setSize(QSize(board.surface.cols, board.surface.rows))
        self.setTextureData(bytes(texels))

    def _allocate_slots(self, required_masks: set[int]) -> None:
        """Allocate atlas slots on demand, since only a few of the possible masks are ever used."""
        if required_masks <= self.atlas_slots.keys():
            return
        if len(required_masks | self.atlas_slots.keys()) > _HIGHLIGHT_ATLAS_SIDE**2:
            self.atlas_slots = _create_initial_slots()
        free_slot_count = _HIGHLIGHT_ATLAS_SIDE**2 - len(self.atlas_slots)
        for highlight_mask in sorted(required_masks - self.atlas_slots.keys())[:free_slot_count]:
            self.atlas_slots[highlight_mask] = len(self.atlas_slots)
        self.atlasSlotsChanged.emit()


def _create_initial_slots() -> dict[int, int]:
    """strip.vert expects `SPARK` in slot 1. Hover masks are preallocated to avoid repaints."""
    initial_masks = (
        0,
        Highlight.SPARK,
        *highlights.FAINT_VARIANTS,
        *highlights.FAINT_VARIANTS.values(),
        Highlight.CURSOR,
        Highlight.CURSOR | Highlight.HOVERED,
    )
    return {highlight_mask: slot for slot, highlight_mask in enumerate(initial_masks)}


class TextureAtlas(QQuick3DTextureData):
    """A square grid of sprites. Each `paint*` slot returns the number of sprites per row."""

    def __init__(self, parent: QQuick3DObject | None = None) -> None:
        super().__init__(parent)
        clear_attributes_on_destroy(self)
        self._extra_pixels = cycle((0, 16, 32, 48))

    @Slot(str, bool, result=int)
    def paintTiles(self, theme: str, with_probabilities: bool) -> int:
        """With the probability sprites the atlas has far more entries, so each is smaller."""
        count, sprite_size_px = (
            (tiles.SPRITE_COUNT, 128) if with_probabilities else (tiles.FIRST_PROBABILITY, 192)
        )
        drawings = [loop_tiles.draw_tile(index, PALETTES[theme]) for index in range(count)]
        return self._paint_sprites(drawings, sprite_size_px)

    @Slot(str, QObject, result=int)
    def paintHighlights(self, theme: str, board_texture: BoardTexture) -> int:
        palette = PALETTES[theme]
        drawings = [loop_tiles.draw_highlights(mask, palette) for mask in board_texture.atlas_slots]
        return self._paint_sprites(drawings, 128)

    def _paint_sprites(self, drawings: list[str], sprite_size_px: int) -> int:
        # Qt keeps stale mipmaps unless the size changes, and a new texture object can render black.
        sprite_size_px += next(self._extra_pixels)
        column_count = math.ceil(math.sqrt(len(drawings)))
        size, margin = QSize(column_count, column_count) * sprite_size_px, sprite_size_px // 16
        image = QImage(size, QImage.Format.Format_RGBA8888_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            for index, drawing in enumerate(drawings):
                row, col = divmod(index, column_count)
                sprite_rect = QRectF(
                    col * sprite_size_px, row * sprite_size_px, sprite_size_px, sprite_size_px
                )
                # The margin stops adjacent sprites from bleeding into the smaller mipmaps.
                sprite_rect = sprite_rect.adjusted(margin, margin, -margin, -margin)
                QSvgRenderer(svg.build_document(drawing).encode()).render(painter, sprite_rect)
        self.setFormat(QQuick3DTextureData.Format.RGBA8)
        self.setSize(size)
        self.setTextureData(bytes(image.constBits()))
        return column_count


@cache
def register_scene_types() -> None:
    register_creatable(
        "Sweeper.Scene",
        TextureAtlas,
        BoardTexture,
        SurfaceMesh,
        CrossSectionTexture,
        OverviewTexture,
    )
