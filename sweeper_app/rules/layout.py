"""Random layouts. Seeded boards must stay reproducible, so the RNG calls must not change."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from sweeper_app.language import format_message, translate
from sweeper_app.rules.errors import RuleError
from sweeper_app.rules.kinds import DEFAULT_KIND, Kind
from sweeper_app.rules.surface import NeighbourTable
from sweeper_app.rules.unseeded_random import UnseededRandom


class Layout(NamedTuple):
    mines: frozenset[int]
    # The guarantees that `mines` satisfies.
    kind: Kind = DEFAULT_KIND


def create_rng(seed: int | None, board_index: int = 0) -> Random:
    """Return the RNG for board `board_index` of `seed`, or an unseeded RNG if `seed` is None."""
    return UnseededRandom() if seed is None else Random(f"sweeper/{seed}/{board_index}")


def draw_integer_below(rng: Random, limit: int) -> int:
    # Only `Random.random` is guaranteed to give the same sequence in every Python version.
    return int(rng.random() * limit)


def validate_mine_count(
    neighbours: NeighbourTable, mine_count: int, first_cell: int | None = None
) -> None:
    """Raise `RuleError` unless `mine_count` mines fit outside the first cell's neighbourhood.

    If `first_cell` is None, the mines must fit for every possible first cell.
    """
    degree = max(map(len, neighbours)) if first_cell is None else len(neighbours[first_cell])
    max_mine_count = len(neighbours) - 1 - degree
    if mine_count < 0:
        raise RuleError(
            format_message(translate("Errors", "the mine count cannot be negative: %1"), mine_count)
        )
    if mine_count > max_mine_count:
        raise RuleError(
            format_message(
                translate(
                    "Errors",
                    "too many mines: %1 leave no room for the first opening, at most %2 fit",
                ),
                mine_count,
                max_mine_count,
            )
        )


def list_mine_candidates(neighbours: NeighbourTable, first_cell: int) -> list[int]:
    safe_area = {first_cell, *neighbours[first_cell]}
    return [cell for cell in range(len(neighbours)) if cell not in safe_area]


def iter_random_layouts(
    neighbours: NeighbourTable, mine_count: int, first_cell: int, rng: Random
) -> Iterator[list[int]]:
    """Yield independent, uniform layouts with no mine on `first_cell` or its neighbours."""
    validate_mine_count(neighbours, mine_count, first_cell)
    cells = list_mine_candidates(neighbours, first_cell)
    cell_count = len(cells)
    while True:
        for index in range(mine_count):
            swap_index = index + draw_integer_below(rng, cell_count - index)
            cells[index], cells[swap_index] = cells[swap_index], cells[index]
        yield cells[:mine_count]
