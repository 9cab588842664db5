"""Exposes the registry of games and shapes to QML."""

from typing import Any

from PySide6.QtCore import QObject, Slot

from sweeper_app.models.registration import Property
from sweeper_app.rules.kinds import GRADES
from sweeper_app.rules.registry import GAMES, SHAPES, get_default_shape, list_game_shapes
from sweeper_app.rules.topology import Join


class Registry(QObject):
    @Property(list, constant=True)
    def games(self) -> list[str]:
        return list(GAMES)

    @Property(list, constant=True)
    def shapes(self) -> list[str]:
        return list(SHAPES)

    @Property(list, constant=True)
    def grades(self) -> list[str]:
        return list(GRADES)

    @Slot(str, result="QVariantMap")
    def getGame(self, name: str) -> dict[str, Any]:
        return GAMES[name]._asdict() | {
            "loops": get_default_shape(name).column_join is not Join.OPEN
        }

    @Slot(str, result="QStringList")
    def listShapes(self, game: str) -> list[str]:
        return [shape.name for shape in list_game_shapes(game)]

    @Slot(str, result="QVariantMap")
    def getShape(self, name: str) -> dict[str, Any]:
        """QML translates `title` and `description`, so that they follow a language change."""
        shape = SHAPES[name]
        return {
            "title": shape.title,
            "description": shape.description,
            "iconPrefix": shape.icon_prefix,
            "rowsLoop": shape.row_join is not Join.OPEN,
        }

    @Slot(str, result="QVariantMap")
    def getGameForShape(self, shape: str) -> dict[str, Any]:
        return self.getGame(SHAPES[shape].game)
