"""Simplifying a position by resolving every cell that a single clue determines."""

from dataclasses import dataclass

from sweeper_app.language import format_message, translate
from sweeper_app.rules.errors import RuleError
from sweeper_app.solver.frontier import Clue
from sweeper_app.solver.position import Position


class ImpossiblePositionError(RuleError):
    """No layout is consistent. `cell` is an unsatisfiable clue, or None for the mine count."""

    def __init__(self, message: str, cell: int | None = None) -> None:
        super().__init__(message)
        self.cell = cell


@dataclass(frozen=True)
class ReducedPosition:
    """`clues` maps each residual clue, over `unknown` cells only, to its open cell."""

    clues: dict[Clue, int]
    unknown: int
    safe: int
    mines: int


def create_clue_error(position: Position, cell: int) -> ImpossiblePositionError:
    number, closed_count = position.tiles[cell], position.clues[cell][0].bit_count()
    if number > closed_count:
        text = translate(
            "Errors", "no layout fits: a %1 has %n closed neighbour(s)", "", closed_count
        )
    else:
        text = translate("Errors", "no layout fits: a %1 contradicts the numbers near it")
    return ImpossiblePositionError(format_message(text, number), cell)


def reduce_position(position: Position) -> ReducedPosition:
    neighbours = position.neighbours
    unknown, mines = position.closed, 0
    clues = position.clues
    active_clues: dict[int, Clue] = {}
    pending_clues = list(clues)
    for cell in pending_clues:  # extended during iteration
        cells, required_mines = clues[cell]
        required_mines -= (cells & mines).bit_count()
        cells &= unknown
        if not (cells or required_mines):
            continue
        size = cells.bit_count()
        if 0 < required_mines < size:
            active_clues[cell] = cells, required_mines
            continue
        if required_mines == size:
            mines |= cells
        elif required_mines:
            raise create_clue_error(position, cell)
        unknown ^= cells
        while cells:
            resolved_cell = cells.bit_length() - 1
            cells ^= 1 << resolved_cell
            for other in neighbours[resolved_cell]:
                if other in active_clues:
                    del active_clues[other]
                    pending_clues.append(other)
    distinct_clues = {active_clues[cell]: cell for cell in sorted(active_clues)}
    return ReducedPosition(distinct_clues, unknown, position.closed ^ unknown ^ mines, mines)
