"""`Snapshot`: the visible state of a board, without its layout."""

from dataclasses import dataclass

from sweeper_app.language import format_message, translate
from sweeper_app.play.game import VIEW_LETTERS, Game
from sweeper_app.play.record import Record
from sweeper_app.rules.errors import RuleError
from sweeper_app.rules.surface import Surface
from sweeper_app.solver.position import Position

_LETTER_TO_TILE = bytes.maketrans(VIEW_LETTERS.encode(), bytes(range(len(VIEW_LETTERS))))


@dataclass(frozen=True)
class Snapshot:
    """A position. `view` has one string per row, in the format of `Game.view`."""

    surface: Surface
    mine_count: int
    view: tuple[str, ...]

    def __post_init__(self) -> None:
        if len(self.view) != self.surface.rows:
            raise RuleError(
                format_message(
                    translate("Errors", "there are %n row(s), not %1", "", len(self.view)),
                    self.surface.rows,
                )
            )
        for row, letters in enumerate(self.view):
            if len(letters) != self.surface.cols:
                raise RuleError(
                    format_message(
                        translate("Errors", "row %1 has %n cell(s), not %2", "", len(letters)),
                        row,
                        self.surface.cols,
                    )
                )
            if invalid_letters := set(letters) - set(VIEW_LETTERS):
                raise RuleError(
                    format_message(
                        translate("Errors", "row %1 holds %2, which is no cell"),
                        row,
                        repr(min(invalid_letters)),
                    )
                )
        closed_count = self.to_position().closed.bit_count()
        if not 0 <= self.mine_count <= closed_count:
            raise RuleError(
                format_message(
                    translate(
                        "Errors",
                        "impossible mine count %1: %n cell(s) are closed",
                        "",
                        closed_count,
                    ),
                    self.mine_count,
                )
            )

    @classmethod
    def after(cls, record: Record) -> Snapshot:
        """Return the position after the last move of `record`."""
        return cls(record.surface, record.mine_count, tuple(Game.from_record(record).view()))

    def to_position(self) -> Position:
        tiles = "".join(self.view).encode().translate(_LETTER_TO_TILE)
        return Position(self.surface.neighbours, tiles, self.mine_count)
