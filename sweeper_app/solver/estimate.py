"""Approximate mine probabilities: the most uniform that satisfy every clue in expectation."""

from collections.abc import Sequence

from sweeper_app.solver.bitmask import list_cells
from sweeper_app.solver.cancellation import check_cancelled
from sweeper_app.solver.frontier import Clue

_MAX_ITERATIONS = 40
_MAX_CELL_VISITS = 300_000  # limits the largest board to a fraction of a second
_EPSILON = 1e-6


def estimate_probabilities(
    clues: Sequence[Clue], unknown: int, remaining_mines: float
) -> dict[int, float]:
    """Run iterative proportional fitting over each clue and then over `remaining_mines`."""
    cells = list_cells(unknown)
    if not cells:
        return {}
    constraints: list[tuple[list[int], float]] = [
        (list_cells(clue_cells), required_mines) for clue_cells, required_mines in clues
    ]
    constraints.append((cells, remaining_mines))
    probabilities = dict.fromkeys(cells, min(max(remaining_mines / len(cells), 0.01), 0.99))
    visit_count = sum(len(constraint_cells) for constraint_cells, _ in constraints)
    for _ in range(min(_MAX_ITERATIONS, 1 + _MAX_CELL_VISITS // visit_count)):
        check_cancelled()
        for constraint_cells, required_mines in constraints:
            size = len(constraint_cells)
            expected = min(
                max(sum([probabilities[cell] for cell in constraint_cells]), _EPSILON),
                size - _EPSILON,
            )
            mine_scale = max(required_mines, _EPSILON) / expected
            safe_scale = max(size - required_mines, _EPSILON) / (size - expected)
            for cell in constraint_cells:
                mine_weight = probabilities[cell] * mine_scale
                probabilities[cell] = mine_weight / (
                    mine_weight + (1 - probabilities[cell]) * safe_scale
                )
    return probabilities
