"""A fast sufficient test that a layout is unsolvable.

If one or two mines can be swapped with safe cells without changing any other safe cell's value, no
clue distinguishes the two layouts. The test never rejects a solvable layout.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from sweeper_app.rules.surface import NeighbourTable
from sweeper_app.solver.bitmask import to_mask

# Patterns that require more mines than this are too rare to be worth testing.
_MAX_PATTERN_MINES = 7

# (required mines, required safe cells), as index offsets from an anchor mine.
OffsetPattern = tuple[tuple[int, ...], tuple[int, ...]]


class AmbiguityDetector:
    """Matches each pattern at all cells in parallel by shifting the layout bitmask."""

    def __init__(self, neighbours: NeighbourTable) -> None:
        id_by_offsets: dict[tuple[int, ...], int] = {}
        offset_ids = [
            id_by_offsets.setdefault(
                tuple([other - cell for other in adjacent_cells]), len(id_by_offsets)
            )
            for cell, adjacent_cells in enumerate(neighbours)
        ]
        cells_by_signature: dict[tuple[int, ...], list[int]] = {}
        for cell, adjacent_cells in enumerate(neighbours):
            cells_by_signature.setdefault(
                (offset_ids[cell], *[offset_ids[neighbour] for neighbour in adjacent_cells]), []
            ).append(cell)
        self._anchors_by_pattern: dict[OffsetPattern, int] = {}
        for cells in sorted(cells_by_signature.values(), key=len, reverse=True):
            anchor_mask = to_mask(cells)
            for pattern in _iter_patterns(neighbours, cells[0]):
                self._anchors_by_pattern[pattern] = (
                    self._anchors_by_pattern.get(pattern, 0) | anchor_mask
                )

    def is_ambiguous(self, layout: int) -> bool:
        for (mines, safe), anchor_mask in self._anchors_by_pattern.items():
            for offset in mines:
                anchor_mask &= _shift_mask(layout, offset)
                if not anchor_mask:
                    break
            else:
                for offset in safe:
                    anchor_mask &= ~_shift_mask(layout, offset)
                if anchor_mask:
                    return True
        return False


def _shift_mask(layout: int, offset: int) -> int:
    return layout >> offset if offset >= 0 else layout << -offset


def _iter_patterns(neighbours: NeighbourTable, mine: int) -> Iterator[OffsetPattern]:
    # Every safe cell of a pattern is adjacent to `mine`, so the first cell is never one of them.
    swaps: list[OffsetPattern] = [((mine,), (other,)) for other in neighbours[mine]]
    for second_mine in neighbours[mine]:
        if second_mine > mine:
            shared_neighbours = [
                cell for cell in neighbours[mine] if cell in neighbours[second_mine]
            ]
            swaps += [((mine, second_mine), pair) for pair in combinations(shared_neighbours, 2)]
    for mines, safe in swaps:
        number_deltas = Counter(cell for mine_cell in mines for cell in neighbours[mine_cell])
        number_deltas.subtract(cell for safe_cell in safe for cell in neighbours[safe_cell])
        changed_cells = {cell for cell, delta in number_deltas.items() if delta}
        required_mines = changed_cells.difference(safe).union(mines)
        if len(required_mines) <= _MAX_PATTERN_MINES:
            yield (
                tuple(sorted(cell - mine for cell in required_mines)),
                tuple(safe_cell - mine for safe_cell in safe),
            )


get_ambiguity_detector = lru_cache(maxsize=6)(AmbiguityDetector)
