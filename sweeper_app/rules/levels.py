"""The standard levels."""

from dataclasses import dataclass

from sweeper_app.rules.errors import RuleError
from sweeper_app.rules.kinds import FIENDISH, TRICKY, BoardSpec, Kind
from sweeper_app.rules.registry import GAMES, SHAPES, Shape, list_game_shapes
from sweeper_app.rules.surface import Surface


@dataclass(frozen=True)
class Level:
    """A standard size and mine count of one game."""

    game: str
    name: str
    surface: Surface
    mine_count: int


def list_shape_levels(shape: Shape) -> tuple[Level, ...]:
    return tuple(
        Level(shape.game, entry.name, Surface(shape.name, entry.rows, entry.cols), entry.mine_count)
        for entry in shape.levels
    )


def find_shape(game: str, surface: str | None = None) -> Shape:
    """Return the shape of `game` named `surface`, or the default shape if `surface` is None."""
    if game not in GAMES:
        raise RuleError(f"unknown game {game!r}: use {' or '.join(GAMES)}")
    names = [shape.name for shape in list_game_shapes(game)]
    if surface is not None and surface not in names:
        raise RuleError(f"{game} has no surface {surface!r}: it has {', '.join(names)}")
    return SHAPES[surface or GAMES[game].shape]


def list_game_levels(game: str, surface: str | None = None) -> tuple[Level, ...]:
    return list_shape_levels(find_shape(game, surface))


LEVELS = tuple(level for game in GAMES for level in list_game_levels(game))


def find_level(game: str, name: str, surface: str | None = None) -> Level:
    """Return the level `name` of `game` (`cybergrid` or `mobius`) on the shape `surface`."""
    levels = list_game_levels(game, surface)
    for level in levels:
        if level.name == name:
            return level
    names = ", ".join(level.name for level in levels)
    raise RuleError(f"{game} has no level {name!r}: use one of {names}")


def get_grade_mine_count(level: Level, grade: str | None) -> int:
    """Return the mine count of `level` for `grade`, defaulting to `level.mine_count`."""
    entry = next(entry for entry in level.surface.shape.levels if entry.name == level.name)
    mine_count_by_grade = {TRICKY: entry.tricky_mine_count, FIENDISH: entry.fiendish_mine_count}
    return mine_count_by_grade.get(grade or "") or level.mine_count


def compute_max_mine_count(rows: int, cols: int) -> int:
    """Return the largest mine count that leaves room for any first opening."""
    return rows * cols - min(rows, 3) * min(cols, 3)


def create_board_spec(level: Level, kind: Kind) -> BoardSpec:
    return BoardSpec(level.surface, get_grade_mine_count(level, kind.grade), kind)


def find_matching_level(
    surface: Surface, mine_count: int, grade: str | None = None
) -> Level | None:
    levels = (level for level in list_shape_levels(surface.shape) if level.surface == surface)
    return next(
        (level for level in levels if get_grade_mine_count(level, grade) == mine_count), None
    )
