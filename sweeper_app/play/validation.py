"""Validation of action names and mine positions."""

from sweeper_app.language import format_message, translate
from sweeper_app.play.record import Record
from sweeper_app.rules.board import Action
from sweeper_app.rules.errors import RuleError


def parse_action(name: Action | str) -> Action:
    if type(name) is Action:
        return name
    try:
        return Action(name)
    except ValueError:
        raise RuleError(
            format_message(
                translate("Errors", "unknown action %1: use one of %2"),
                repr(name),
                ", ".join(Action),
            )
        ) from None


def validate_mines(record: Record, positions: tuple[tuple[int, int], ...]) -> frozenset[int]:
    surface = record.surface
    if not 0 <= record.mine_count < surface.size:
        raise RuleError(
            format_message(
                translate("Errors", "impossible mine count %1: this board holds 0 to %2"),
                record.mine_count,
                surface.size - 1,
            )
        )
    mines: set[int] = set()
    for row, col in positions:
        try:
            cell = surface.cell(row, col)
        except RuleError as error:
            raise RuleError(format_message(translate("Errors", "mines: %1"), error)) from None
        if cell in mines:
            raise RuleError(
                format_message(translate("Errors", "the mine at (%1, %2) is repeated"), row, col)
            )
        mines.add(cell)
    if len(mines) != record.mine_count:
        raise RuleError(
            format_message(
                translate("Errors", "mine_count is %1, but %n mine(s) are listed", "", len(mines)),
                record.mine_count,
            )
        )
    return frozenset(mines)
