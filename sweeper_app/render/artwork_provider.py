"""Exposes the palettes and the rasterized artwork to QML."""

from itertools import product
from typing import Any, override

from PySide6.QtCore import QObject, QPoint, QSize, Slot
from PySide6.QtGui import QGuiApplication, QImage, QPainter
from PySide6.QtQuick import QQuickImageProvider
lazy from PySide6.QtGui import QIcon, QPixmap

from sweeper_app.artwork import backdrops, icons, stroke_font, svg, tiles
from sweeper_app.artwork.skins import get_skin
from sweeper_app.artwork.themes import PALETTES, Palette
from sweeper_app.models.board.thumbnail import encode_board_image_id
from sweeper_app.models.registration import Property
from sweeper_app.play.board_diagram import create_session_from_diagram
from sweeper_app.play.clock import Clock
from sweeper_app.render.board_image import render_board_image
from sweeper_app.render.rasterization import create_transparent_image, rasterize_svg
from sweeper_app.rules.registry import FLAT
from sweeper_app.rules.surface import Surface
lazy from sweeper_app.artwork import chapters, highlights, loop_tiles

# A backdrop is rendered at most this large, and stretched to fill a larger window.
_MAX_BACKDROP_PX = 2560
_MIN_PATTERN_PX = 640
_MENU_BOARD = (
    ".....F#*###",
    "......*##*#",
    "F.....F#*##",
    "#F......*##",
    "##*.....F#*",
    "*##F.....*#",
    "##*#*F..###",
)


class Artwork(QObject):
    @Slot(str, result="QVariantMap")
    def getPalette(self, theme: str) -> dict[str, Any]:
        values = PALETTES[theme]._asdict()
        return {name: value for name, value in values.items() if not isinstance(value, tuple)}

    @Slot(int, result=str)
    def getChapterColour(self, chapter: int) -> str:
        return chapters.get_chapter_colour(chapter)

    @Property(str, constant=True)
    def exampleBoard(self) -> str:
        """The image ID of a flat example board, for `BoardPicture`."""
        surface = Surface(FLAT, len(_MENU_BOARD), len(_MENU_BOARD[0]))
        session = create_session_from_diagram(surface, _MENU_BOARD, Clock())
        return encode_board_image_id(surface, session.board.compute_display_tiles())

    @Slot(str, result=float)
    def getTextAspectRatio(self, text: str) -> float:
        return stroke_font.measure_line_width(text) / stroke_font.LINE_HEIGHT

    @Slot(str, str, result=float)
    def getCounterAspectRatio(self, theme: str, text: str) -> float:
        return get_skin(PALETTES[theme]).measure_counter_width(text) / stroke_font.LINE_HEIGHT

    @Slot(str, result=bool)
    def canDrawText(self, text: str) -> bool:
        return stroke_font.can_draw(text)


class ArtworkProvider(QQuickImageProvider):
    """Renders `image://art/KIND/THEME-OR-COLOUR/NAME` at the requested size."""

    def __init__(self) -> None:
        super().__init__(QQuickImageProvider.ImageType.Image)

    @override
    def requestImage(self, id: str, size: QSize, requestedSize: QSize, /) -> QImage:
        kind, theme_or_colour, name = id.split("/")
        image_size = requestedSize.expandedTo(QSize(1, 1))
        if kind == "picture":
            return render_board_image(name, theme_or_colour, image_size)
        if kind == "backdrop":
            return _render_backdrop(name, theme_or_colour, image_size)
        if kind == "cells":
            return _render_cells(theme_or_colour, name, image_size)
        image = rasterize_svg(_build_svg(kind, theme_or_colour, name), image_size)
        # The scene graph draws an opaque image without blending, and skips the pixels under it.
        is_opaque = kind in ("tile", "loop-tile")
        return image.convertToFormat(QImage.Format.Format_RGB32) if is_opaque else image


def set_window_icon() -> None:
    image = rasterize_svg(icons.draw_app_icon(), QSize(128, 128))
    QGuiApplication.setWindowIcon(QIcon(QPixmap.fromImage(image)))


def _render_backdrop(name: str, theme: str, size: QSize) -> QImage:
    if (longest_side := max(size.width(), size.height())) > _MAX_BACKDROP_PX:
        size = size * (_MAX_BACKDROP_PX / longest_side)
    palette = PALETTES[theme]
    pattern_size_px = max(_MIN_PATTERN_PX, min(size.width(), size.height()) * 2 // 3)
    glow, pattern = (draw(palette) for draw in backdrops.BACKDROP_LAYERS[palette.backdrops][name])
    glow_image = rasterize_svg(glow, QSize(160, 160))
    pattern_image = rasterize_svg(pattern, QSize(pattern_size_px, pattern_size_px))
    image = QImage(size, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(image.rect(), glow_image)
        for x, y in product(
            range(0, size.width(), pattern_size_px), range(0, size.height(), pattern_size_px)
        ):
            painter.drawImage(QPoint(x, y), pattern_image)
    return image


def _render_cells(theme: str, name: str, size: QSize) -> QImage:
    """Render a centred grid of cells. In `name`, `_` separates rows and `.` separates cells."""
    rows = [row.split(".") for row in name.split("_")]
    cell_size_px = max(1, min(size.width() // len(rows[0]), size.height() // len(rows)))
    cell_size = QSize(cell_size_px, cell_size_px)
    left = (size.width() - cell_size_px * len(rows[0])) // 2
    top = (size.height() - cell_size_px * len(rows)) // 2
    image = create_transparent_image(size)
    with QPainter(image) as painter:
        for row, cells in enumerate(rows):
            for col, cell in enumerate(cells):
                corner = QPoint(left + col * cell_size_px, top + row * cell_size_px)
                painter.drawImage(corner, rasterize_svg(_build_svg("cell", theme, cell), cell_size))
    return image


def _build_svg(kind: str, theme_or_colour: str, name: str) -> str:
    match kind:
        case "tile" | "highlight" | "cell" | "chapter":
            return _build_board_svg(kind, PALETTES[theme_or_colour], name)
        case "loop-tile":
            return svg.build_document(
                loop_tiles.draw_opaque_tile(int(name), PALETTES[theme_or_colour])
            )
        case "face":
            return get_skin(PALETTES[theme_or_colour]).draw_face(name, PALETTES[theme_or_colour])
        case "counter":
            colour, text = name.split("-", 1)
            return get_skin(PALETTES[theme_or_colour]).draw_counter(text, f"#{colour}")
        case "icon":
            return icons.draw_icon(name, f"#{theme_or_colour}")
        case "shard":
            return svg.build_document(tiles.draw_shard(int(name), f"#{theme_or_colour}"))
        case "halo":
            return svg.build_document(svg.draw_glow(50, 50, 50, f"#{theme_or_colour}", 1))
        case _:
            return stroke_font.draw_line_document(name, f"#{theme_or_colour}")


def _build_board_svg(kind: str, palette: Palette, name: str) -> str:
    first, _, second = name.partition("-")
    if kind == "chapter":
        return chapters.draw_chapter_board(second, int(first), palette)
    tile = "" if kind == "highlight" else tiles.draw_tile(int(first), palette)
    highlight_mask = 0 if kind == "tile" else int(second or first)
    return svg.build_document(tile + highlights.draw_highlights(highlight_mask, palette))
