"""Cell sets as integer bitmasks, in which bit n represents cell n."""

from collections.abc import Iterable
from functools import lru_cache

from sweeper_app.rules.surface import NeighbourTable


def to_mask(cells: Iterable[int]) -> int:
    mask = 0
    for cell in cells:
        mask |= 1 << cell
    return mask


def list_cells(mask: int) -> list[int]:
    """Return the cells of `mask` in descending order."""
    cells = []
    while mask:
        cell = mask.bit_length() - 1
        cells.append(cell)
        mask ^= 1 << cell
    return cells


class NeighbourMasks:
    """A neighbour table converted to bitmasks."""

    def __init__(self, neighbours: NeighbourTable) -> None:
        self.all_cells = (1 << len(neighbours)) - 1
        self.adjacent = [to_mask(cells) for cells in neighbours]
        # `overlapping[cell]` is the mask of the cells that share a neighbour with `cell`.
        self.overlapping = []
        for cells in neighbours:
            overlap_mask = 0
            for cell in cells:
                overlap_mask |= self.adjacent[cell]
            self.overlapping.append(overlap_mask)


get_neighbour_masks = lru_cache(maxsize=6)(NeighbourMasks)
