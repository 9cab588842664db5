"""Measures the win rate on random Hard boards of deduction plus `find_best_guess`."""

import math
import time
from random import Random

from benchmarks.report import compute_median_and_p99, print_row
from sweeper_app.rules.board import Tile
from sweeper_app.rules.layout import create_rng, iter_random_layouts
from sweeper_app.rules.levels import find_level
from sweeper_app.rules.surface import NeighbourTable
from sweeper_app.solver.bitmask import get_neighbour_masks, list_cells, to_mask
from sweeper_app.solver.guess import find_best_guess
from sweeper_app.solver.no_guess_solver import NoGuessSolver
from sweeper_app.solver.position import Position
from sweeper_app.solver.probability import compute_probabilities

GAME_COUNT = 10_000
SEED = 4_000  # held out for this measurement: tune on other seeds


class GuessingSolver(NoGuessSolver):
    """Opens safe cells in bulk, since their order does not affect where deduction stalls."""

    def open_cell(self, cell: int) -> None:
        self._apply_deductions(1 << cell, 0)


def play_game(
    table: NeighbourTable,
    mine_count: int,
    first_cell: int,
    rng: Random,
    guess_times_ms: list[float],
) -> bool:
    """Return whether the game is won. Append the CPU time of each guess to `guess_times_ms`."""
    neighbour_masks = get_neighbour_masks(table)
    mines = to_mask(next(iter_random_layouts(table, mine_count, first_cell, rng)))
    numbers = [(cells & mines).bit_count() for cells in neighbour_masks.adjacent]
    solver = GuessingSolver(neighbour_masks, mines, first_cell)
    while not solver.solve():
        tiles = bytearray(numbers)
        for cell in list_cells(solver.unknown | mines):
            tiles[cell] = Tile.CLOSED
        position = Position(table, bytes(tiles), mine_count)
        probabilities = compute_probabilities(position)
        start_time = time.process_time()
        cell = find_best_guess(position, probabilities)
        guess_times_ms.append((time.process_time() - start_time) * 1000)
        if mines >> cell & 1:
            return False
        solver.open_cell(cell)
    return True


def compute_wilson_interval(
    win_count: int, game_count: int, z: float = 1.96
) -> tuple[float, float]:
    centre = win_count + z * z / 2
    half_width = z * math.sqrt(win_count * (game_count - win_count) / game_count + z * z / 4)
    denominator = game_count + z * z
    return (centre - half_width) / denominator, (centre + half_width) / denominator


def run_benchmark(game_count: int = GAME_COUNT, seed: int = SEED) -> None:
    level = find_level("cybergrid", "hard")
    table = level.surface.neighbours
    initial_position = Position(table, bytes([Tile.CLOSED]) * len(table), level.mine_count)
    first_cell = find_best_guess(initial_position, compute_probabilities(initial_position))
    win_count = 0
    guess_times_ms: list[float] = []
    for index in range(game_count):
        win_count += play_game(
            table, level.mine_count, first_cell, create_rng(seed, index), guess_times_ms
        )
        if (index + 1) % 1000 == 0:
            print(f"{win_count} of {index + 1} won", flush=True)
    low, high = compute_wilson_interval(win_count, game_count)
    median, p99 = compute_median_and_p99(guess_times_ms)
    print_row(
        f"Hard games won, of {game_count:,}", 100 * win_count / game_count, None, "%", "at least 54"
    )
    print_row("  95% interval, from", 100 * low, None, "%")
    print_row("  95% interval, to", 100 * high, None, "%")
    print_row("Choosing a guess, median", median, None, "ms of CPU")
    print_row("Choosing a guess, p99", p99, None, "ms of CPU")
    print_row("Choosing a guess, longest", max(guess_times_ms), None, "ms of CPU")
