"""Surface symmetries: cell permutations that preserve adjacency."""

from collections.abc import Iterator
from itertools import product
from random import Random

from sweeper_app.rules.surface import Surface


def iter_symmetries(surface: Surface, rng: Random) -> Iterator[tuple[int, ...]]:
    """Yield each symmetry except the identity, in random order, as a cell permutation.

    Every combination of reflection, transposition and translation is tested. A flipped join
    excludes some, such as most row translations on a Klein bottle.
    """
    topology, neighbours = surface.topology, surface.neighbours
    rows, cols = surface.rows, surface.cols

    def transform_cell(cell: int, transform: tuple[int, ...]) -> int:
        flip_rows, flip_columns, transpose, row_shift, column_shift = transform
        row, col = surface.position(cell)[:: -1 if transpose else 1]
        unrolled_row = rows - 1 - row if flip_rows else row
        unrolled_column = cols - 1 - col if flip_columns else col
        return topology.map_to_cells(unrolled_row + row_shift, unrolled_column + column_shift)

    shift_ranges = (
        range(rows if topology.wraps_rows else 1),
        range(cols if topology.wraps_columns else 1),
    )
    transforms = list(product((0, 1), (0, 1), range(1 + (rows == cols)), *shift_ranges))
    rng.shuffle(transforms)
    cells, seam_cells = range(surface.size), topology.list_seam_cells()
    seen = {tuple(cells)}
    for transform in transforms:
        # Check `seam_cells` first: most invalid transforms fail there.
        adjacency_checks = (
            {transform_cell(neighbour, transform) for neighbour in neighbours[cell]}
            == set(neighbours[transform_cell(cell, transform)])
            for cell in (*seam_cells, *cells)
        )
        if (
            all(adjacency_checks)
            and (permutation := tuple(transform_cell(cell, transform) for cell in cells))
            not in seen
        ):
            seen.add(permutation)
            yield permutation
