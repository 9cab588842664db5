"""`Surface` and its neighbour table, the only geometry that the other rules depend on."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import cast

from sweeper_app.language import format_message, translate
from sweeper_app.rules.errors import RuleError
from sweeper_app.rules.registry import SHAPES, Shape
from sweeper_app.rules.topology import Join, Topology

MAX_CELLS = 10_240
MAX_SIDE = 320

NeighbourTable = tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class Surface:
    """A shape with a size. A cell's index is `row * cols + col`."""

    kind: str
    rows: int
    cols: int

    def __post_init__(self) -> None:
        if self.kind not in SHAPES:
            raise RuleError(
                format_message(
                    translate("Errors", "unknown surface %1: use one of %2"),
                    repr(self.kind[:40]),
                    ", ".join(SHAPES),
                )
            )
        size_text = f"{self.rows}x{self.cols}"
        min_rows, min_cols = self.shape.min_size
        if has_degenerate_loop(self.shape, self.rows, self.cols):
            text = translate(
                "Errors",
                "size %1 is too small: a cell would touch itself, or one neighbour twice; "
                "use at least %2 rows and %3 columns",
            )
            raise RuleError(format_message(text, size_text, min_rows, min_cols))
        if self.rows < min_rows or self.cols < min_cols:
            raise RuleError(
                format_message(
                    translate(
                        "Errors",
                        "size %1 is too small: a %2 board needs at least %3 rows and %4 columns",
                    ),
                    size_text,
                    self.kind,
                    min_rows,
                    min_cols,
                )
            )
        if max(self.rows, self.cols) > MAX_SIDE:
            raise RuleError(
                format_message(
                    translate(
                        "Errors",
                        "size %1 is too large: a side has at most %n cell(s)",
                        "",
                        MAX_SIDE,
                    ),
                    size_text,
                )
            )
        if self.size > MAX_CELLS:
            raise RuleError(
                format_message(
                    translate(
                        "Errors",
                        "size %1 is too large: a board has at most %n cell(s)",
                        "",
                        MAX_CELLS,
                    ),
                    size_text,
                )
            )

    @property
    def shape(self) -> Shape:
        """Internal: the registry entry for `kind`."""
        return SHAPES[self.kind]

    @cached_property
    def topology(self) -> Topology:
        """Internal: the boundary conditions of both axes."""
        return Topology(self.rows, self.cols, self.shape.row_join, self.shape.column_join)

    @property
    def size(self) -> int:
        """The number of cells."""
        return self.rows * self.cols

    @property
    def neighbours(self) -> NeighbourTable:
        """The indices of the adjacent cells, for each cell index."""
        return _build_neighbour_table(self)

    def cell(self, row: int, col: int) -> int:
        """Return the cell index for `row` and `col`. Raise `RuleError` if out of bounds."""
        if not (0 <= row < self.rows and 0 <= col < self.cols):
            raise RuleError(
                format_message(
                    translate("Errors", "cell (%1, %2) is off the %3x%4 board"),
                    row,
                    col,
                    self.rows,
                    self.cols,
                )
            )
        return row * self.cols + col

    def position(self, cell: int) -> tuple[int, int]:
        """Return the (row, column) of the index `cell`."""
        return divmod(cell, self.cols)

    def get_unrolled_cell(self, unrolled_row: int, unrolled_column: int) -> int | None:
        """Return the cell at an unrolled position, or None beyond an open edge.

        A Möbius strip repeats indefinitely, with the rows mirrored in every odd period.
        """
        return self.topology.get_cell(unrolled_row, unrolled_column)


def has_degenerate_loop(shape: Shape, rows: int, cols: int) -> bool:
    """Return whether a wrapped axis is short enough to cause self or duplicate neighbours."""
    axes = ((shape.row_join, rows), (shape.column_join, cols))
    return any(join is not Join.OPEN and 0 < length < 3 for join, length in axes)


@lru_cache(maxsize=16)
def _build_neighbour_table(surface: Surface) -> NeighbourTable:
    get_cell, cols = surface.topology.get_cell, surface.cols

    def build_padded_row(unrolled_row: int) -> list[int | None]:
        if not 0 <= unrolled_row < surface.rows:
            return [
                get_cell(unrolled_row, unrolled_column) for unrolled_column in range(-1, cols + 1)
            ]
        return [
            get_cell(unrolled_row, -1),
            *range(unrolled_row * cols, (unrolled_row + 1) * cols),
            get_cell(unrolled_row, cols),
        ]

    padded_rows = [build_padded_row(unrolled_row) for unrolled_row in range(-1, surface.rows + 1)]
    table: list[tuple[int, ...]] = []
    for previous_row, current_row, next_row in zip(
        padded_rows, padded_rows[1:], padded_rows[2:], strict=False
    ):
        shifted_rows = (
            previous_row,
            previous_row[1:],
            previous_row[2:],
            current_row,
            current_row[2:],
            next_row,
            next_row[1:],
            next_row[2:],
        )
        table += (
            tuple([cell for cell in adjacent_cells if cell is not None])
            if None in adjacent_cells
            else adjacent_cells
            for adjacent_cells in cast(
                "Iterator[tuple[int, ...]]", zip(*shifted_rows, strict=False)
            )
        )
    return tuple(table)
