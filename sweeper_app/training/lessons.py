"""The lessons: small boards that each teach one technique.

A lesson diagram extends the format of `play/board_diagram.py`. `A` to `D` are the clue cells, which
the lesson text refers to as %1 to %4. `o` is a cell to open and `!` is a mine to flag.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from sweeper_app.language import translate
from sweeper_app.rules.registry import FLAT, MOBIUS
from sweeper_app.rules.surface import Surface
from sweeper_app.solver.guess import GuessReason
from sweeper_app.solver.steps import patterns

_TO_BOARD_DIAGRAM = str.maketrans("ABCDo!", "....#*")
# Closed cells on both sides of a seam lesson, so that the mine count proves nothing.
_CLOSED_PADDING = ("#*##*#*", "##*####", "*###*#*", "##*#*##")
# Open cells that lengthen the strip, because a short strip is too wide to look like a band.
_OPEN_PADDING = "." * 9
LESSON_BY_PATTERN = {
    patterns.ONE_ONE: "one-one",
    patterns.ONE_TWO: "one-two",
    patterns.ONE_TWO_ONE: "one-two-one",
    patterns.ONE_TWO_TWO_ONE: "one-two-two-one",
    patterns.GROUPS: "groups",
    patterns.COUNT: "count",
    patterns.TRIAL: "trial",
    patterns.HOLE: "hole",
}


@dataclass(frozen=True)
class Lesson:
    name: str
    title: str
    text: str
    diagram: tuple[str, ...]
    shape_name: str = FLAT
    uses_mine_count: bool = False
    # If set, the task is to choose the best guess, and the steps explain it by this reason.
    guess_reason: GuessReason | None = None

    @cached_property
    def surface(self) -> Surface:
        return Surface(self.shape_name, len(self.diagram), len(self.diagram[0]))

    @property
    def board_diagram(self) -> list[str]:
        return [row.translate(_TO_BOARD_DIAGRAM) for row in self.diagram]

    def find_cells(self, letters: str) -> list[int]:
        """Return the cells labelled with any of `letters`, in the order of `letters`."""
        diagram = "".join(self.diagram)
        return [
            cell
            for letter in letters
            for cell, cell_letter in enumerate(diagram)
            if cell_letter == letter
        ]


def _create_flat_lesson(
    name: str, title: str, text: str, diagram: str, uses_mine_count: bool = False
) -> Lesson:
    return Lesson(name, title, text, tuple(diagram.split()), FLAT, uses_mine_count)


def convert_seam_centred_rows(rows: Sequence[str]) -> tuple[str, ...]:
    """Convert a Möbius strip's `rows` from display order (seam in the middle) to board order."""
    half = len(rows[0]) // 2
    pairs = zip(rows, rows[::-1], strict=True)
    return tuple(row[half:] + mirrored[:half] for row, mirrored in pairs)


def _create_seam_lesson(name: str, title: str, text: str, diagram: str) -> Lesson:
    paddings = [_OPEN_PADDING + closed_padding for closed_padding in _CLOSED_PADDING]
    rows = [
        padding + row + padding[::-1]
        for padding, row in zip(paddings, diagram.split(), strict=True)
    ]
    return Lesson(name, title, text, convert_seam_centred_rows(rows), MOBIUS)


def _create_shape_lesson(surface: Surface, title: str, text: str, diagram: str) -> Lesson:
    """Create a lesson from `diagram`, which is in display order with each seam in its middle."""
    rows, cells = diagram.split(), ["."] * surface.size
    top = -(len(rows) // 2) if surface.topology.wraps_rows else 0
    for unrolled_row, row in enumerate(rows, top):
        padding = _CLOSED_PADDING[unrolled_row % len(_CLOSED_PADDING)] + "..."
        row = padding + row + padding[::-1]
        for unrolled_column, letter in enumerate(row, -len(row) // 2):
            cells[surface.topology.map_to_cells(unrolled_row, unrolled_column)] = letter
    board_rows = tuple(
        "".join(cells[start : start + surface.cols])
        for start in range(0, surface.size, surface.cols)
    )
    return Lesson(surface.kind, title, text, board_rows, surface.kind)


def create_lessons() -> list[Lesson]:
    return [
        _create_flat_lesson(
            "one-number",
            translate("Lessons", "A single number"),
            translate(
                "Lessons",
                "A number counts the mines that touch it, corners included. "
                "The %1 touches only one closed cell. Flag it.",
            ),
            "##*#.. *##!.. ....A. ......",
        ),
        _create_flat_lesson(
            "full-number",
            translate("Lessons", "As many as it counts"),
            translate(
                "Lessons",
                "When a number has just as many closed neighbours as it counts, "
                "they are all mines. Flag the mines around the %1.",
            ),
            "#*##*# *#!!!# ...A.. ......",
        ),
        _create_flat_lesson(
            "satisfied",
            translate("Lessons", "All its mines are found"),
            translate(
                "Lessons",
                "The %1 shows that the flag is right. The %2 touches that flag too, "
                "and needs no other mine. "
                "Open the safe cell beside the %2.",
            ),
            "##*#.. *#oF.. ...BA. ......",
        ),
        _create_flat_lesson(
            "one-one",
            translate("Lessons", "The 1-1 pattern"),
            translate(
                "Lessons",
                "The mine of the %1 is in one of two cells, and the %2 touches both. "
                "Open the cell that this makes safe.",
            ),
            "#*##*# *#o*#* AB.... ......",
        ),
        _create_flat_lesson(
            "hole",
            translate("Lessons", "A hole in the wall"),
            translate(
                "Lessons",
                "Wherever the mine of the %1 is, the %2 counts it too. "
                "Open every cell that this makes safe.",
            ),
            "*#*##* #ooo#* #*B#*# ..A... ......",
        ),
        _create_flat_lesson(
            "one-two",
            translate("Lessons", "The 1-2 pattern"),
            translate(
                "Lessons",
                "The cells that the %1 and the %2 share hold at most one mine, "
                "and the %2 needs two. "
                "Flag one cell and open another.",
            ),
            "#*##*## *o*#!#* ..AB... .......",
        ),
        _create_flat_lesson(
            "one-two-one",
            translate("Lessons", "The 1-2-1 pattern"),
            translate(
                "Lessons",
                "Use the 1-2 pattern from both sides. Flag or open each of the five cells above.",
            ),
            "#*#*#*# *o!o!o* ..ABC.. .......",
        ),
        _create_flat_lesson(
            "one-two-two-one",
            translate("Lessons", "The 1-2-2-1 pattern"),
            translate(
                "Lessons",
                "Two 1-2 patterns stand back to back. Flag or open each of the six cells above.",
            ),
            "#*#*##*# *oo!!oo* ..ABCD.. ........",
        ),
        _create_flat_lesson(
            "subtract",
            translate("Lessons", "A pattern in disguise"),
            translate(
                "Lessons",
                "The %3 proves the flag. Take that mine away from the %2, and a pattern "
                "that you know is left. Open the safe cell.",
            ),
            "#*##*# *#o*#* AB.... .CF...",
        ),
        _create_flat_lesson(
            "groups",
            translate("Lessons", "One against several"),
            translate(
                "Lessons",
                "The %2 and the %3 allow one mine each, and the %1 needs three. "
                "Flag the mine that is left over, and open every cell that this makes safe.",
            ),
            "#*##*# #!*#o* ##ABo# **C.o# #ooo*# *##*##",
        ),
        _create_flat_lesson(
            "count",
            translate("Lessons", "The mine count"),
            translate(
                "Lessons",
                "No number reaches the cells at the right, but THREAT says how many mines "
                "there are. Open those that are safe.",
            ),
            "...A*oo ....#oo",
            uses_mine_count=True,
        ),
        _create_flat_lesson(
            "count-shared",
            translate("Lessons", "One mine for two"),
            translate(
                "Lessons",
                "The %1 and the %2 could each have a mine of their own, or share one. "
                "Let THREAT decide, and clear the board.",
            ),
            "Aoo o!o ooB",
            uses_mine_count=True,
        ),
        _create_flat_lesson(
            "trial",
            translate("Lessons", "Suppose, and see"),
            translate(
                "Lessons",
                "When nothing else works, suppose a mine on the ringed cell, and follow the "
                "numbers. If one of them breaks, the cell is safe. Open it.",
            ),
            "*###C* ###A#B ##*#o# *##*#*",
        ),
        _create_seam_lesson(
            "seam-number",
            translate("Lessons", "Across the seam"),
            translate(
                "Lessons",
                "The orange seam is no wall: the %1 counts the cells beyond it too. "
                "Flag its mines.",
            ),
            "#*#!A... ##*!.... #*##.... *##*....",
        ),
        _create_seam_lesson(
            "seam-satisfied",
            translate("Lessons", "A flag beyond the seam"),
            translate(
                "Lessons",
                "The %1 proves the flag, and the %2 counts it from across the seam. "
                "Open every cell that this makes safe.",
            ),
            "........ ..A..... ...FB... *#*ooo*#",
        ),
        _create_seam_lesson(
            "seam-one-one",
            translate("Lessons", "1-1 through the twist"),
            translate(
                "Lessons",
                "The top row runs on as the bottom row, yet the strip's edge is still an edge. "
                "The %1 and the %2 look across the seam: open the safe cell.",
            ),
            "...A*#*# ...B##*# ....o*## ....*##*",
        ),
        _create_seam_lesson(
            "seam-one-two-one",
            translate("Lessons", "1-2-1 across the seam"),
            translate(
                "Lessons",
                "The seam runs between the %1 and the %2, "
                "but with the %3 they still make a 1-2-1 pattern. "
                "Flag or open each of the five cells along them.",
            ),
            "#*#*#*#* #*o!o!o* ...ABC.. ........",
        ),
        _create_shape_lesson(
            Surface("cylinder", 6, 32),
            translate("Lessons", "Round the cylinder"),
            translate(
                "Lessons",
                "A cylinder has no twist, so each row meets itself at the seam. "
                "The %1 proves a mine, and the %2 counts it from the other side. "
                "Flag it, and open the rest.",
            ),
            "........ .....A.. ...B!... #*ooo*#* *#*##*#* #*#*#*#*",
        ),
        _create_shape_lesson(
            Surface("torus", 14, 40),
            translate("Lessons", "The torus has no corners"),
            translate(
                "Lessons",
                "Two seams cross here, and the board's four corners meet. "
                "The %1 still has eight neighbours. Flag its mines.",
            ),
            "........ ........ ...A!#*. ...!!*#. ..*#*#*. ........",
        ),
        _create_shape_lesson(
            Surface("klein", 14, 36),
            translate("Lessons", "1-2-2-1 on the Klein bottle"),
            translate(
                "Lessons",
                "The bottle has no edge either, so patterns run across both seams. "
                "Flag or open each of the six cells above %1 %2 %3 %4.",
            ),
            "........ #*#*#*#* *oo!!oo* ..ABCD.. ........ ........",
        ),
        *_create_guess_lessons(),
    ]


def _create_guess_lessons() -> list[Lesson]:
    """In these diagrams, `A` only positions the cursor."""
    return [
        Lesson(
            "fifty-fifty",
            translate("Lessons", "The 50/50"),
            translate(
                "Lessons",
                "Every number that touches one of the two marked cells touches both, "
                "so waiting can never help. Guess at once: choose either.",
            ),
            ("*#F..", "A.F..", "....."),
            guess_reason=GuessReason.FIFTY_FIFTY,
        ),
        Lesson(
            "dead-cells",
            translate("Lessons", "Dead cells"),
            translate(
                "Lessons",
                "Three cells have the lowest risk, but two are dead: you can already tell what "
                "they would show. Choose the one whose number would be news.",
            ),
            ("#*AF", "*#*.", "..#F"),
            guess_reason=GuessReason.ENDGAME,
        ),
        Lesson(
            "progress",
            translate("Lessons", "A guess that leads on"),
            translate(
                "Lessons",
                "The safest cell here usually leaves you guessing again. Take a little more risk: "
                "choose the cell that always leads to a sure move.",
            ),
            ("#*A*", ".##*", "#*.#"),
            guess_reason=GuessReason.PROGRESS,
        ),
    ]
