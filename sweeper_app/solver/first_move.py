"""Selection of the first move, which is always safe and always an opening."""

from sweeper_app.rules.surface import NeighbourTable

_SMALL_BOARD_MAX_CELLS = 256


def choose_first_cell(neighbours: NeighbourTable) -> int:
    """Return a cell 2 or 3 cells from a corner, or from the edge if there is no corner.

    An opening there can be large and still reach the edges, where guesses are most costly.
    """
    degrees = [len(cells) for cells in neighbours]
    max_degree = max(degrees)
    edge_distances = _compute_distances(
        neighbours, [cell for cell, degree in enumerate(degrees) if degree < max_degree]
    )
    corner_distances = _compute_distances(neighbours, [degrees.index(min(degrees))])
    target_distance = 2 if len(neighbours) <= _SMALL_BOARD_MAX_CELLS else 3
    return min(
        range(len(neighbours)),
        key=lambda cell: (abs(edge_distances[cell] - target_distance), corner_distances[cell]),
    )


def _compute_distances(neighbours: NeighbourTable, sources: list[int]) -> list[int]:
    distances = [-1] * len(neighbours)
    for cell in sources:
        distances[cell] = 0
    queue = list(sources)
    for cell in queue:
        for other in neighbours[cell]:
            if distances[other] < 0:
                distances[other] = distances[cell] + 1
                queue.append(other)
    return distances
