"""Positions of Fiendish boards at which no single-clue or pair deduction applies."""

from collections.abc import Iterable, Iterator

from sweeper_app import Snapshot, generate
from sweeper_app.coach.analysis import Hint
from sweeper_app.rules.kinds import Kind
from sweeper_app.rules.levels import create_board_spec, find_level
from sweeper_app.rules.registry import SHAPES
from sweeper_app.solver.grading import find_stalls


def iter_deep_stalls(
    shape: str, level_name: str, seed: int, uses_flags: bool
) -> Iterator[Snapshot]:
    level = find_level(SHAPES[shape].game, level_name, shape)
    surface, mine_count, _ = create_board_spec(level, Kind(True, "fiendish"))
    record = generate(surface, mine_count, logic="fiendish", no_guess=True, seed=seed)
    assert record.mines is not None
    mines = {surface.cell(*position) for position in record.mines}
    first_cell = surface.cell(*record.moves[0][2:])
    for stall in find_stalls(surface.neighbours, mines, first_cell):
        if stall.is_deep:
            symbols = "".join(
                format_cell(cell, neighbours, mines, stall.unknown, uses_flags)
                for cell, neighbours in enumerate(surface.neighbours)
            )
            rows = (
                symbols[start : start + surface.cols]
                for start in range(0, surface.size, surface.cols)
            )
            yield Snapshot(surface, mine_count, tuple(rows))


def format_cell(
    cell: int, neighbours: Iterable[int], mines: set[int], unknown_mask: int, uses_flags: bool
) -> str:
    if unknown_mask >> cell & 1:
        return "H"
    if cell in mines:
        return "F" if uses_flags else "H"
    return str(len(mines.intersection(neighbours)))


def is_short_hint(hint: Hint | None) -> bool:
    assert hint is not None
    return 0 < len(hint.steps) <= 10 and all(len(step.clues) <= 4 for step in hint.steps)
