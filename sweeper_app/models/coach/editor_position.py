"""The position in the editor, and its serialization."""

from contextlib import suppress
from typing import NamedTuple

from sweeper_app.formats.json_object import JsonObject, check_version, get_field
from sweeper_app.play.clock import Clock
from sweeper_app.play.session import GameSession
from sweeper_app.rules.board import Status
from sweeper_app.rules.kinds import BoardSpec
from sweeper_app.rules.surface import Surface

_VERSION = 1
# The stored symbol of each tile, indexed by its value.
_SYMBOLS = "012345678HF?"


class EditorPosition(NamedTuple):
    """A position being edited. Unlike in a `Snapshot`, mines may outnumber closed cells."""

    surface: Surface
    mine_count: int
    tiles: bytes

    def with_tile(self, cells: list[int], tile: int) -> EditorPosition:
        tiles = bytearray(self.tiles)
        for cell in cells:
            tiles[cell] = tile
        return self._replace(tiles=bytes(tiles))

    def create_session(self) -> GameSession:
        session = GameSession(BoardSpec(self.surface, self.mine_count), Clock())
        session.board.tiles[:] = self.tiles
        session.board.status, session.is_ranked = Status.PLAYING, False
        return session


def serialize_position(position: EditorPosition) -> JsonObject:
    return {
        "version": _VERSION,
        "surface": position.surface.kind,
        "rows": position.surface.rows,
        "cols": position.surface.cols,
        "mine_count": position.mine_count,
        "cells": "".join(_SYMBOLS[tile] for tile in position.tiles),
    }


def parse_position(fields: JsonObject) -> EditorPosition | None:
    """Return None if `fields` is invalid."""
    with suppress(ValueError):
        check_version(fields, _VERSION)
        surface = Surface(
            get_field(fields, "surface", str),
            get_field(fields, "rows", int),
            get_field(fields, "cols", int),
        )
        mine_count = get_field(fields, "mine_count", int)
        tiles = bytes(map(_SYMBOLS.index, get_field(fields, "cells", str)))
        if len(tiles) == surface.size and 0 <= mine_count <= surface.size:
            return EditorPosition(surface, mine_count, tiles)
    return None
