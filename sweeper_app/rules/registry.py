"""The registry of games and shapes. Other code reads entry fields instead of comparing names."""

from typing import NamedTuple

from sweeper_app.language import QT_TRANSLATE_NOOP
from sweeper_app.rules.topology import Join


class LevelEntry(NamedTuple):
    name: str
    rows: int
    cols: int
    mine_count: int
    # Mine counts for the Tricky and Fiendish grades. 0 selects `mine_count`.
    tricky_mine_count: int = 0
    fiendish_mine_count: int = 0


class Shape(NamedTuple):
    """A surface type. `name` and `code` are persisted and must not change."""

    name: str
    game: str
    # The boundary conditions after the last row and after the last column.
    row_join: Join
    column_join: Join
    # The minimum (rows, columns).
    min_size: tuple[int, int]
    # The shape's identifier in share codes, from 0 to 127.
    code: int
    levels: tuple[LevelEntry, ...] = ()
    # The name of the 3D mesh. If empty, a wrapping board is displayed unrolled.
    mesh: str = ""
    # The file name prefix of the shape's icons in resources/icons.
    icon_prefix: str = ""
    # The translatable display name, and the caption under the shape's icon in the menu.
    title: str = ""
    description: str = ""


class GameEntry(NamedTuple):
    name: str
    title: str
    # The name of the default shape, which the standard levels use.
    shape: str
    won_title: str
    # The QML view file, the list name in GuideContent.qml, the backdrop and the palette colour key.
    view_file: str
    guide_sections: str
    backdrop: str
    tint: str
    has_face: bool


FLAT = "flat"
MOBIUS = "mobius"

_SHAPES = (
    Shape(
        FLAT,
        game="cybergrid",
        title=QT_TRANSLATE_NOOP("Games", "Flat"),
        description=QT_TRANSLATE_NOOP("Games", "Flat, on a circuit board"),
        row_join=Join.OPEN,
        column_join=Join.OPEN,
        min_size=(2, 2),
        code=0,
        levels=(
            LevelEntry("easy", 9, 9, 10, 15, 19),
            LevelEntry("normal", 12, 20, 38, 46, 56),
            LevelEntry("hard", 16, 30, 99, 0, 112),
        ),
    ),
    Shape(
        MOBIUS,
        game="mobius",
        title=QT_TRANSLATE_NOOP("Games", "Möbius strip"),
        description=QT_TRANSLATE_NOOP("Games", "One side, one edge, in 3D"),
        row_join=Join.OPEN,
        column_join=Join.FLIPPED,
        min_size=(2, 8),
        code=1,
        levels=(
            LevelEntry("beginner", 4, 40, 16, 32, 38),
            LevelEntry("intermediate", 8, 80, 64, 126, 148),
            LevelEntry("expert", 16, 160, 256, 520, 560),
        ),
        mesh="strip",
        icon_prefix="strip",
    ),
    Shape(
        "cylinder",
        game="mobius",
        title=QT_TRANSLATE_NOOP("Games", "Cylinder"),
        description=QT_TRANSLATE_NOOP("Games", "A cylinder, with no twist"),
        row_join=Join.OPEN,
        column_join=Join.WRAPPED,
        min_size=(2, 3),
        code=2,
        levels=(
            LevelEntry("beginner", 6, 32, 22, 40, 44),
            LevelEntry("intermediate", 9, 48, 62, 91, 98),
            LevelEntry("expert", 14, 72, 176, 212, 228),
        ),
        mesh="band",
        icon_prefix="cylinder",
    ),
    Shape(
        "torus",
        game="mobius",
        title=QT_TRANSLATE_NOOP("Games", "Torus"),
        description=QT_TRANSLATE_NOOP("Games", "A torus, with no edge"),
        row_join=Join.WRAPPED,
        column_join=Join.WRAPPED,
        min_size=(3, 3),
        code=3,
        levels=(
            LevelEntry("beginner", 16, 44, 70, 166, 180),
            LevelEntry("intermediate", 20, 60, 168, 306, 314),
            LevelEntry("expert", 24, 72, 302, 444, 460),
        ),
        mesh="torus",
        icon_prefix="torus",
    ),
    Shape(
        "klein",
        game="mobius",
        title=QT_TRANSLATE_NOOP("Games", "Klein bottle"),
        description=QT_TRANSLATE_NOOP("Games", "A Klein bottle: one side"),
        row_join=Join.WRAPPED,
        column_join=Join.FLIPPED,
        min_size=(3, 3),
        code=4,
        levels=(
            LevelEntry("beginner", 14, 36, 50, 112, 126),
            LevelEntry("intermediate", 18, 46, 116, 204, 214),
            LevelEntry("expert", 24, 60, 252, 368, 380),
        ),
        mesh="bottle",
        icon_prefix="klein",
    ),
)

_GAMES = (
    GameEntry(
        "cybergrid",
        "CyberGrid",
        FLAT,
        QT_TRANSLATE_NOOP("Games", "Grid secured"),
        view_file="FlatBoard/FlatPlayArea.qml",
        guide_sections="flatSections",
        backdrop="circuit",
        tint="accent",
        has_face=True,
    ),
    GameEntry(
        "mobius",
        "MobiusSweeper",
        MOBIUS,
        QT_TRANSLATE_NOOP("Games", "Loop secured"),
        view_file="LoopBoard/LoopPlayArea.qml",
        guide_sections="loopSections",
        backdrop="space",
        tint="secondary_accent",
        has_face=False,
    ),
)

SHAPES = {shape.name: shape for shape in _SHAPES}
GAMES = {game.name: game for game in _GAMES}


def list_game_shapes(game: str) -> list[Shape]:
    return [shape for shape in SHAPES.values() if shape.game == game]


def get_default_shape(game: str) -> Shape:
    return SHAPES[GAMES[game].shape]
