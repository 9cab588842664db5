"""The boards and steps of the tutorial that precedes the first game on each shape.

In a diagram, `*` and `m` are mines. The other letters label the cells that the steps refer to.
"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from sweeper_app.language import translate
from sweeper_app.rules.registry import SHAPES, Shape
from sweeper_app.rules.surface import Surface
from sweeper_app.rules.topology import Join
from sweeper_app.training.lessons import convert_seam_centred_rows


class TutorialGoal(Enum):
    WATCH = auto()
    ROTATE = auto()
    ZOOM_IN = auto()
    OPEN = auto()
    FLAG = auto()


class LapPath(NamedTuple):
    """A straight path of one lap around the board, in unrolled coordinates, across a seam."""

    start_row: int
    start_column: int
    row_count: int = 0
    column_count: int = 0

    @property
    def positions(self) -> list[tuple[int, int]]:
        row_delta, column_delta = bool(self.row_count), bool(self.column_count)
        length = self.row_count + self.column_count
        return [
            (self.start_row + row_delta * offset, self.start_column + column_delta * offset)
            for offset in range(length + 1)
        ]


@dataclass(frozen=True)
class TutorialStep:
    goal: TutorialGoal
    title: str
    text: str
    # The diagram letters of the cell to play, and of the clue that proves the move.
    target_letter: str = ""
    clue_letter: str = ""
    highlights_target: bool = True
    lap: LapPath | None = None
    # True for a step about this shape's joins. Other steps are common to all shapes of a game.
    is_shape_specific: bool = False


@dataclass(frozen=True)
class Tutorial:
    surface: Surface
    diagram: tuple[str, ...]
    steps: tuple[TutorialStep, ...]

    @property
    def board_diagram(self) -> list[str]:
        return ["".join("*" if letter in "*m" else "#" for letter in row) for row in self.diagram]

    def find_cell(self, letter: str) -> int:
        return "".join(self.diagram).index(letter)


_FLAT_DIAGRAM = (
    "##Bbc*",
    "###m##",
    "#aA###",
    "######",
)
# In display order: the seam runs down the middle column.
_STRIP_DIAGRAM = (
    "#######*##########Bbc*#########*########",
    "###################m####################",
    "#################aA#####################",
    "############*#############*#############",
)
# On the board, `b` is in the first row and the last column, so `c` is across the row seam.
_TUBE_DIAGRAM = (
    "##*",
    "##c",
    "##b",
    "#Bm",
    "##A",
    "a##",
)


def create_tutorial(shape_name: str) -> Tutorial:
    shape = SHAPES[shape_name]
    if shape.column_join is Join.OPEN:
        return Tutorial(
            Surface(shape_name, len(_FLAT_DIAGRAM), len(_FLAT_DIAGRAM[0])),
            _FLAT_DIAGRAM,
            _create_flat_steps(),
        )
    diagram = _build_loop_diagram(shape)
    surface = Surface(shape_name, len(diagram), len(diagram[0]))
    return Tutorial(surface, diagram, (*_create_lap_steps(surface), *_create_loop_steps()))


def _build_loop_diagram(shape: Shape) -> tuple[str, ...]:
    if shape.row_join is not Join.OPEN:
        level = shape.levels[0]
        rows = [row.rjust(level.cols, "#") for row in _TUBE_DIAGRAM]
        return (*rows[2:], *["#" * level.cols] * (level.rows - len(rows)), *rows[:2])
    if shape.column_join is Join.FLIPPED:
        return convert_seam_centred_rows(_STRIP_DIAGRAM)
    half = len(_STRIP_DIAGRAM[0]) // 2
    return tuple(row[half:] + row[:half] for row in _STRIP_DIAGRAM)


def _create_basic_steps() -> tuple[TutorialStep, ...]:
    return (
        TutorialStep(
            TutorialGoal.OPEN,
            translate("Tutorial", "Open a cell"),
            translate(
                "Tutorial",
                "A few cells hide mines. You win by opening all the others. "
                "Click or tap the ringed cell.",
            ),
            target_letter="a",
        ),
        TutorialStep(
            TutorialGoal.FLAG,
            translate("Tutorial", "Flag a mine"),
            translate(
                "Tutorial",
                "A number counts the mines around it. The lit 1 touches only one closed cell, "
                "so that is its mine. Right-click the ringed cell, or press and hold it.",
            ),
            target_letter="m",
            clue_letter="A",
        ),
        TutorialStep(
            TutorialGoal.OPEN,
            translate("Tutorial", "Find a safe cell"),
            translate(
                "Tutorial",
                "THREAT, at the top, counts the mines left to flag. This lit 1 touches your flag, "
                "so its mine is found. Its other neighbour is safe: open it.",
            ),
            target_letter="b",
            clue_letter="B",
        ),
    )


def _create_flat_steps() -> tuple[TutorialStep, ...]:
    unassisted_step = TutorialStep(
        TutorialGoal.OPEN,
        translate("Tutorial", "Your turn"),
        translate("Tutorial", "One safe cell is left. The new 1 tells you which. Open it to win."),
        target_letter="c",
        clue_letter="b",
        highlights_target=False,
    )
    return (*_create_basic_steps(), unassisted_step)


def _create_lap_steps(surface: Surface) -> tuple[TutorialStep, ...]:
    """Return one lap step for each join of `surface`."""
    title = translate("Tutorial", "Once round the loop")
    text = translate(
        "Tutorial",
        "The board's ends join at the orange seam, so the lit row leads back to its start. "
        "The outlined cells are neighbours across the seam.",
    )
    if surface.shape.column_join is Join.FLIPPED:
        text = translate(
            "Tutorial",
            "The board's ends join with a twist, so the lit row leads into the opposite row. "
            "The outlined cells are neighbours across the orange seam.",
        )
    if not surface.topology.wraps_rows:
        return (
            TutorialStep(
                TutorialGoal.WATCH,
                title,
                text,
                lap=LapPath(0, 0, column_count=surface.cols),
                is_shape_specific=True,
            ),
        )
    # Row 1, not row 0: the mirror of row 0 is adjacent to it across the row seam.
    loop_step = TutorialStep(
        TutorialGoal.WATCH,
        title,
        text,
        lap=LapPath(1, 0, column_count=surface.cols),
        is_shape_specific=True,
    )
    tube_step = TutorialStep(
        TutorialGoal.WATCH,
        translate("Tutorial", "Once round the tube"),
        translate(
            "Tutorial",
            "Top and bottom join too, at a second seam, so the lit column closes into a ring. "
            "There is no edge: every cell has eight neighbours.",
        ),
        lap=LapPath(0, 3, row_count=surface.rows),
        is_shape_specific=True,
    )
    return loop_step, tube_step


def _create_loop_steps() -> tuple[TutorialStep, ...]:
    rotate_step = TutorialStep(
        TutorialGoal.ROTATE,
        translate("Tutorial", "Move the board"),
        translate("Tutorial", "Drag the board sideways to bring the next cells round."),
    )
    zoom_step = TutorialStep(
        TutorialGoal.ZOOM_IN,
        translate("Tutorial", "Come close"),
        translate(
            "Tutorial", "Zoom in with the mouse wheel or two fingers, or press Closer below."
        ),
    )
    seam_step = TutorialStep(
        TutorialGoal.OPEN,
        translate("Tutorial", "Cross the seam"),
        translate(
            "Tutorial",
            "Numbers count across a seam. The lit 1 has its mine under the flag, "
            "so open the ringed cell beyond the seam.",
        ),
        target_letter="c",
        clue_letter="b",
        is_shape_specific=True,
    )
    return (rotate_step, zoom_step, *_create_basic_steps(), seam_step)
