"""Chooses the position at which the result dialog hides the least of the board."""

import math
from collections.abc import Sequence
from itertools import product

from PySide6.QtCore import QPointF, QRectF

# The number of intervals between the candidate positions along each axis of the viewport.
_INTERVAL_COUNT = 8
# The cost of each pixel of distance from the preferred position, in square pixels of covered board.
# It keeps the buttons in the same position between games, unless another is clearly better.
_DISTANCE_COST = 10


def choose_position(
    preferred_rect: QRectF,
    viewport: QRectF,
    bounds: QRectF,
    protected_rects: Sequence[QRectF],
    weighted_rects: Sequence[tuple[QRectF, int]],
) -> QPointF:
    """Return the top left corner for a dialog that has the size of `preferred_rect`.

    In descending priority, the dialog stays inside `bounds`, avoids `protected_rects` (earlier ones
    first), stays inside `viewport`, avoids the cells adjacent to `protected_rects`, and covers the
    least weighted area of `weighted_rects`.
    """
    width, height = preferred_rect.width(), preferred_rect.height()
    xs = _list_offsets(viewport.left(), viewport.right() - width, preferred_rect.x())
    ys = _list_offsets(viewport.top(), viewport.bottom() - height, preferred_rect.y())
    # If every position in `viewport` covers a protected rectangle, the dialog overlaps a bar.
    ys += [bounds.top(), bounds.bottom() - height]
    neighbourhoods = [
        rect.adjusted(-rect.width(), -rect.height(), rect.width(), rect.height())
        for rect in protected_rects
    ]
    x_spans = [(rect.left(), rect.right(), weight) for rect, weight in weighted_rects]
    y_spans = [(rect.top(), rect.bottom(), 1) for rect, _ in weighted_rects]
    x_overlaps = {x: _list_overlaps(x, x + width, x_spans) for x in xs}
    y_overlaps = {y: _list_overlaps(y, y + height, y_spans) for y in ys}

    def compute_cost(position: tuple[float, float]) -> tuple[list[bool], bool, int, float]:
        x, y = position
        rect = QRectF(x, y, width, height)
        distance = (rect.topLeft() - preferred_rect.topLeft()).manhattanLength()
        return (
            [not bounds.contains(rect), *map(rect.intersects, protected_rects)],
            not viewport.contains(rect),
            sum(map(rect.intersects, neighbourhoods)),
            math.sumprod(x_overlaps[x], y_overlaps[y]) + _DISTANCE_COST * distance,
        )

    return QPointF(*min(product(xs, ys), key=compute_cost))


def _list_overlaps(start: float, end: float, spans: list[tuple[float, float, int]]) -> list[float]:
    return [weight * max(0, min(end, high) - max(start, low)) for low, high, weight in spans]


def _list_offsets(minimum: float, maximum: float, preferred: float) -> list[float]:
    step = (maximum - minimum) / _INTERVAL_COUNT
    return [preferred, *(minimum + int(index * step) for index in range(_INTERVAL_COUNT + 1))]
