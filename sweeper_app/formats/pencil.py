"""Serializes and parses the pencil marks that are stored with a game."""

from sweeper_app.formats.json_object import JsonObject
from sweeper_app.play.pencil import Pencil
from sweeper_app.rules.surface import Surface

_IS_MINE_BY_KEY = {"mines": True, "safe": False}


def serialize_pencil(pencil: Pencil, surface: Surface) -> JsonObject:
    marks = sorted(pencil.marks.items())
    return {"in_hand": pencil.is_active} | {
        key: [
            list(surface.position(cell))
            for cell, marked_as_mine in marks
            if marked_as_mine == is_mine
        ]
        for key, is_mine in _IS_MINE_BY_KEY.items()
    }


def parse_pencil(fields: object, surface: Surface) -> Pencil:
    """Parse pencil marks. Invalid marks are dropped, so that the game still loads."""
    if not isinstance(fields, dict):
        return Pencil()
    pencil = Pencil(fields.get("in_hand") is True)
    for key, is_mine in _IS_MINE_BY_KEY.items():
        positions = fields.get(key)
        for position in positions if isinstance(positions, list) else ():
            match position:
                case [int(row), int(col)] if 0 <= row < surface.rows and 0 <= col < surface.cols:
                    pencil.marks[surface.cell(row, col)] = is_mine
    return pencil
