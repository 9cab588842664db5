"""Builders of synthetic positions, and brute-force enumeration of their layouts."""

from itertools import combinations
from random import Random

from hypothesis import strategies as st

from sweeper_app import Surface
from sweeper_app.rules.board import Tile
from sweeper_app.solver.position import Position
from sweeper_app.solver.probability import compute_probabilities
from tests.support.common import generate_surfaces, seeds


def parse_flat_position(rows, mine_count):
    """Parse a flat position from space-separated `rows` of digits and H (closed)."""
    rows = rows.split()
    tiles = bytes(Tile.CLOSED if symbol == "H" else int(symbol) for symbol in "".join(rows))
    return Position(Surface("flat", len(rows), len(rows[0])).neighbours, tiles, mine_count)


def build_position(neighbours, mines, open_cells):
    tiles = bytearray([Tile.CLOSED]) * len(neighbours)
    for cell in open_cells:
        tiles[cell] = len(mines.intersection(neighbours[cell]))
    return Position(neighbours, bytes(tiles), len(mines))


def build_random_position(surface, is_open, density, seed=0):
    """Open the cells where `is_open(row, col)`; others are mines with probability `density`."""
    rng = Random(seed)
    open_cells = {cell for cell in range(surface.size) if is_open(*surface.position(cell))}
    mines = {
        cell for cell in range(surface.size) if cell not in open_cells and rng.random() < density
    }
    return build_position(surface.neighbours, mines, open_cells), mines


@st.composite
def generate_small_positions(draw, kind, max_closed_count=12):
    """Generate a position with few closed cells, clustered so that the clues are ambiguous."""
    surface = draw(generate_surfaces(kind, rows=4, cols=8))
    rng = Random(draw(seeds))
    start_column, scatter = rng.randrange(surface.cols), rng.choice([1, 3, 20])
    cells = sorted(
        range(surface.size),
        key=lambda cell: (cell - start_column) % surface.cols + rng.random() * scatter,
    )
    closed = cells[: min(surface.size - 1, rng.randint(max_closed_count - 4, max_closed_count))]
    mines = set(rng.sample(closed, rng.randint(0, len(closed) * 2 // 3)))
    return build_position(surface.neighbours, mines, cells[len(closed) :])


def iter_small_endgames(kind):
    """Yield seeded positions of dense boards that have 7 to 14 undetermined cells."""
    surface, rng = Surface(kind, 4, 8), Random(kind)
    while True:
        cells = rng.sample(range(surface.size), surface.size)
        mines, open_cells = set(cells[:15]), cells[15:]
        while open_cells:
            open_cells.pop()
            position = build_position(surface.neighbours, mines, open_cells)
            probabilities = compute_probabilities(position)
            unknown = position.closed & ~(probabilities.mines | probabilities.safe)
            if unknown.bit_count() >= 7:
                if unknown.bit_count() <= 14:
                    yield position
                break


def list_all_layouts(position):
    neighbours, tiles = position.neighbours, position.tiles
    closed = [cell for cell, tile in enumerate(tiles) if tile > 8]
    clues = [(neighbours[cell], tile) for cell, tile in enumerate(tiles) if tile <= 8]
    return [
        layout
        for layout in map(frozenset, combinations(closed, position.mine_count))
        if all(len(layout.intersection(cells)) == number for cells, number in clues)
    ]
