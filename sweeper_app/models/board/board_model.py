"""List model of the visible board state, shared by the flat, ribbon and strip views."""

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from typing import Any, override

from PySide6.QtCore import (
    QAbstractListModel,
    QByteArray,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Signal,
    Slot,
)

from sweeper_app.artwork.highlights import FAINT_VARIANTS, TINT_HIGHLIGHTS, Highlight
from sweeper_app.artwork.tiles import PRESSED, get_dimmed_sprite, get_probability_sprite
from sweeper_app.models.registration import Property, clear_attributes_on_destroy
from sweeper_app.rules.board import UNOPENED_TILES, Tile
from sweeper_app.rules.registry import FLAT
from sweeper_app.rules.surface import Surface
from sweeper_app.rules.topology import NO_CELL

ModelIndex = QModelIndex | QPersistentModelIndex
ROOT_INDEX = QModelIndex()
_NONZERO_BYTES = re.compile(rb"[^\0]+")
_MAX_CELL_ITEMS = 900
# These layers are hidden while the coach layer is not empty, to keep highlights unambiguous.
_LAYERS_HIDDEN_BY_COACH = ("lesson", "pencil", "clues", "verdict")
_TINT_MASK = sum(TINT_HIGHLIGHTS)


class Role(IntEnum):
    TILE = 0x100  # `Qt.UserRole`; importing the `Qt` namespace would add 20 ms to startup
    # When the flood animation reaches the cell: `flood_count` plus a progress fraction below 1.
    WAVE = TILE + 1
    HIGHLIGHT = TILE + 2


ROLE_NAMES = {int(role): QByteArray(role.name.lower().encode()) for role in Role}


class BoardModel(QAbstractListModel):
    shapeChanged = Signal()
    usesCellItemsChanged = Signal()
    floodCountChanged = Signal()
    tilesChanged = Signal()
    # Emitted once per update, with the lists of changed cells and changed roles.
    cellsChanged = Signal(object, object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        clear_attributes_on_destroy(self)
        self.surface = Surface(FLAT, 2, 2)
        self.tiles = bytes([Tile.CLOSED]) * self.surface.size
        # `tiles` after applying the probability, dimmed and pressed sprites.
        self.sprites = self.tiles
        # The bitwise OR of the highlights in all visible `_layers`, by cell.
        self.highlights: dict[int, int] = {}
        self._layers: dict[str, dict[int, int]] = {}
        # The probability sprite of each closed cell, and the cells whose sprite is suppressed.
        self.probability_sprites: dict[int, int] = {}
        self._unlabelled_cells: frozenset[int] = frozenset()
        self._pressed_cells: frozenset[int] = frozenset()
        self._dimmed_cells: frozenset[int] = frozenset()
        self._tile_override: bytes | None = None
        self.wave_times: dict[int, float] = {}
        self.flood_count = 0
        self._uses_cell_items = True

    @Property(int, notify=shapeChanged)
    def rows(self) -> int:
        return self.surface.rows

    @Property(int, notify=shapeChanged)
    def cols(self) -> int:
        return self.surface.cols

    @Property(bool, notify=shapeChanged)
    def wrapsColumns(self) -> bool:
        return self.surface.topology.wraps_columns

    @Property(bool, notify=shapeChanged)
    def wrapsRows(self) -> bool:
        return self.surface.topology.wraps_rows

    @Property(bool, notify=shapeChanged)
    def mirrorsRows(self) -> bool:
        """Whether crossing the column seam mirrors the rows."""
        return self.isMirrored(self.surface.cols)

    @Property(str, notify=shapeChanged)
    def shape(self) -> str:
        return self.surface.kind

    @Property(str, notify=shapeChanged)
    def mesh(self) -> str:
        return self.surface.shape.mesh

    @Property(bool, notify=usesCellItemsChanged)
    def usesCellItems(self) -> bool:
        """Whether the board is small enough for a 2D view to create one QML item per cell."""
        return self._uses_cell_items

    @Property(int, notify=floodCountChanged)
    def floodCount(self) -> int:
        return self.flood_count

    @Slot(int, int, result=int)
    def getCellAt(self, unrolled_row: int, unrolled_column: int) -> int:
        cell = self.surface.get_unrolled_cell(unrolled_row, unrolled_column)
        return NO_CELL if cell is None else cell

    @Slot(int, result=bool)
    def isMirrored(self, unrolled_column: int) -> bool:
        return bool(self.surface.topology.are_rows_mirrored(unrolled_column))

    @Slot(int, result=bool)
    def isClosed(self, cell: int) -> bool:
        return 0 <= cell < len(self.tiles) and self.tiles[cell] in UNOPENED_TILES

    @override
    def rowCount(self, parent: ModelIndex = ROOT_INDEX) -> int:
        return 0 if parent.isValid() else len(self.tiles)

    @override
    def roleNames(self) -> dict[int, QByteArray]:
        return ROLE_NAMES

    @override
    def data(self, index: ModelIndex, role: int = Role.TILE) -> Any:
        return self.get_role_value(index.row(), role) if index.isValid() else None

    def get_role_value(self, cell: int, role: int) -> float | None:
        if role == Role.TILE:
            return self.sprites[cell]
        if role == Role.WAVE:
            return self.wave_times.get(cell, 0.0)
        return float(self.highlights.get(cell, 0)) if role == Role.HIGHLIGHT else None

    def load(self, surface: Surface, tiles: bytes) -> None:
        """Replace the board. If `surface` is unchanged, the views keep their delegates."""
        self._layers, self.probability_sprites, self._tile_override = {}, {}, None
        self._pressed_cells = self._dimmed_cells = frozenset()
        if surface == self.surface:
            self.set_tiles(tiles)
            self.set_highlights({})
            return
        # Detach the views' delegates first, or the reset could instantiate thousands of them.
        self._set_uses_cell_items(False)
        self.beginResetModel()
        self.surface, self.tiles, self.sprites = surface, tiles, tiles
        self.highlights, self.wave_times = {}, {}
        self.endResetModel()
        self.shapeChanged.emit()
        is_small = surface.rows <= 16 if self.wrapsColumns else surface.size <= _MAX_CELL_ITEMS
        self._set_uses_cell_items(is_small and not self.wrapsRows)
        self.tilesChanged.emit()

    def _set_uses_cell_items(self, enabled: bool) -> None:
        self._uses_cell_items = enabled
        self.usesCellItemsChanged.emit()

    def set_tiles(self, tiles: bytes, rings: Sequence[Sequence[int]] = ()) -> None:
        """Update the tiles after a move. `rings` lists the opened cells by flood-fill depth."""
        self.tiles = tiles
        # Reset the previous flood's wave times, or those cells would re-evaluate in every flood.
        previous_wave_cells, self.wave_times = sorted(self.wave_times), {}
        self._emit_cells_changed(previous_wave_cells, [Role.WAVE])
        if sum(map(len, rings)) > 1:  # a single opened cell is not animated
            self.flood_count += 1
            for depth, ring in enumerate(rings):
                wave_time = self.flood_count + depth / max(len(rings), 8)
                self.wave_times.update(dict.fromkeys(ring, wave_time))
            self.floodCountChanged.emit()
        self._update_sprites()
        self.tilesChanged.emit()

    def set_probabilities(
        self, sprites: dict[int, int], unlabelled_cells: frozenset[int] = frozenset()
    ) -> None:
        self.probability_sprites, self._unlabelled_cells = sprites, unlabelled_cells
        self._update_sprites()

    def set_pressed_cells(self, cells: frozenset[int]) -> None:
        if cells != self._pressed_cells:
            self._pressed_cells = cells
            self._update_sprites()

    def set_dimmed_cells(self, cells: frozenset[int]) -> None:
        if cells != self._dimmed_cells:
            self._dimmed_cells = cells
            self._update_sprites()

    def set_tile_override(self, tiles: bytes | None) -> None:
        """Display `tiles`, an earlier position, instead of `self.tiles`. None ends the override."""
        if tiles != self._tile_override:
            self._tile_override = tiles
            self._update_sprites()

    def _update_sprites(self) -> None:
        """Recompute `sprites`. A flag becomes a badge on its probability, unless that is 100%."""
        sprites, badges = bytearray(self._tile_override or self.tiles), dict[int, int]()
        for cell in self._dimmed_cells:
            if 0 < sprites[cell] < Tile.CLOSED:
                sprites[cell] = get_dimmed_sprite(sprites[cell])
        coach_highlights = self._layers.get("coach", {})
        for cell, sprite in self.probability_sprites.items():
            # A percentage under a hint's tint is illegible, and resembles a count label.
            if cell in self._unlabelled_cells or coach_highlights.get(cell, 0) & _TINT_MASK:
                continue
            if self.tiles[cell] == Tile.FLAG:
                if sprite == get_probability_sprite(100, exact=True):
                    continue
                badges[cell] = Highlight.FLAGGED
            if self.tiles[cell] in UNOPENED_TILES:
                sprites[cell] = sprite
        for cell in self._pressed_cells:
            if self.tiles[cell] in (Tile.CLOSED, Tile.QUESTION):
                sprites[cell] = PRESSED
        previous_sprites, self.sprites = self.sprites, bytes(sprites)
        self._emit_cells_changed(
            _find_changed_cells(previous_sprites, self.sprites), [Role.TILE, Role.WAVE]
        )
        if badges != self._layers.get("probabilities", {}):
            self.set_highlights(badges, "probabilities")

    def set_highlights(self, layer_highlights: dict[int, int], layer: str = "pointer") -> None:
        """Replace the highlights of `layer`, which has one owner. Layers combine by bitwise OR."""
        self._layers[layer] = layer_highlights
        has_coach_layer = bool(self._layers.get("coach"))
        # Use the faint halo while coach or lesson highlights are visible, so that those stand out.
        subdued_highlights = FAINT_VARIANTS if has_coach_layer or self._layers.get("lesson") else {}
        highlights: dict[int, int] = {}
        for layer_name, cells in self._layers.items():
            if not (has_coach_layer and layer_name in _LAYERS_HIDDEN_BY_COACH):
                for cell, highlight in cells.items():
                    highlight_bits = subdued_highlights.get(highlight, highlight)
                    highlights[cell] = highlights.get(cell, 0) | highlight_bits
        changed_cells = {cell for cell, _ in highlights.items() ^ self.highlights.items()}
        self.highlights = highlights
        self._emit_cells_changed(sorted(changed_cells), [Role.HIGHLIGHT])
        if layer == "coach" and self.probability_sprites:
            self._update_sprites()

    def _emit_cells_changed(self, cells: list[int], roles: list[int]) -> None:
        if cells:
            roles = [int(role) for role in roles]
            for first, last in iter_consecutive_ranges(cells):
                self.dataChanged.emit(self.createIndex(first, 0), self.createIndex(last, 0), roles)
            self.cellsChanged.emit(cells, roles)


def iter_consecutive_ranges(numbers: Iterable[int]) -> Iterator[tuple[int, int]]:
    """Yield the inclusive (first, last) of each run of consecutive values in `numbers`."""
    first = last = None
    for number in numbers:
        if last is None or number != last + 1:
            if first is not None and last is not None:
                yield first, last
            first = number
        last = number
    if first is not None and last is not None:
        yield first, last


def _find_changed_cells(old: bytes, new: bytes) -> list[int]:
    """Return the indices where `old` and `new` differ. XOR and a regex avoid a Python loop."""
    difference = (int.from_bytes(old) ^ int.from_bytes(new)).to_bytes(len(old))
    return [cell for run in _NONZERO_BYTES.finditer(difference) for cell in range(*run.span())]
