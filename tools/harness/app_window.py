"""Inspects the app's window: its items, cell coordinates and pixels."""

from collections.abc import Iterator
from typing import Any

from PySide6.QtCore import QObject, QPoint, QPointF
from PySide6.QtGui import QImage
from PySide6.QtQml import QQmlApplicationEngine, QQmlExpression, qmlContext
from PySide6.QtQuick import QQuickItem, QQuickWindow

from sweeper_app.app import App
from sweeper_app.rules.board import Board
from sweeper_app.rules.surface import Surface

# `iter_items` skips this layer's cell items. Match it by `objectName`, not by class: PySide caches
# the wrapper of a freed meta-object, and returns it for a new item at the same address.
_CELL_LAYER = "cellLayer"


class AppWindow:
    def __init__(self, models: App, engine: QQmlApplicationEngine) -> None:
        self.models = models
        self.engine = engine
        window = engine.rootObjects()[0]
        assert isinstance(window, QQuickWindow)
        self.window = window

    @property
    def board(self) -> Board:
        board: Board = self.models.game.session.board
        return board

    @property
    def surface(self) -> Surface:
        surface: Surface = self.models.game.surface
        return surface

    def iter_items(self, root: QQuickItem | None = None) -> Iterator[QQuickItem]:
        """Yield the visible descendants of `root`, which defaults to the content item."""
        for item in (root or self.window.contentItem()).childItems():
            if item.isVisible():
                yield item
                if item.objectName() != _CELL_LAYER:
                    yield from self.iter_items(item)

    def is_visible(self, name: str) -> bool:
        return any(item.objectName() == name for item in self.iter_items())

    def find_item(self, name: str) -> QQuickItem:
        for item in self.iter_items():
            if item.objectName() == name:
                return item
        raise LookupError(f"no visible item has objectName {name!r}")

    def evaluate_expression(self, item: str | QObject, code: str) -> Any:
        """Evaluate the JavaScript `code` in the scope of `item`, an object or an `objectName`."""
        scope = self.find_item(item) if isinstance(item, str) else item
        context = qmlContext(scope)
        assert context is not None
        expression = QQmlExpression(context, scope, code)
        value: Any = expression.evaluate()
        if expression.hasError():
            raise RuntimeError(expression.error().toString())
        return value[0].toVariant() if hasattr(value[0], "toVariant") else value[0]

    def locate_item(self, name: str) -> QPoint:
        item = self.find_item(name)
        return item.mapToScene(QPointF(item.width() / 2, item.height() / 2)).toPoint()

    def find_board_view(self) -> QQuickItem:
        """Return the visible board view that receives input."""
        # `findChildren` is faster than `iter_items`, and tests call this hundreds of times.
        names = ("flatView", "ribbonView", "stripView")
        views = (view for name in names for view in self.window.findChildren(QQuickItem, name))
        return next(view for view in views if view.isVisible() and view.parentItem())

    def map_to_window(
        self, unrolled_column: float, unrolled_row: float, view: QQuickItem | None = None
    ) -> QPointF:
        """Convert a position on the unrolled board to window coordinates."""
        view = view or self.find_board_view()
        return view.mapToScene(
            self.evaluate_expression(view, f"mapFromBoard({unrolled_column}, {unrolled_row})")
        )

    def list_running_animations(self) -> list[QObject]:
        """Return the running QML animations that move a board view."""
        return [
            animation
            for animation in self.window.findChildren(QObject, "motion")
            if animation.property("running")
        ]

    def is_animating(self) -> bool:
        return bool(self.list_running_animations() or self.models.camera.is_animating)

    def get_view_state(self) -> list[object]:
        return [self.map_to_window(0, 0).toTuple(), self.map_to_window(3, 1).toTuple()]

    def get_front_column(self) -> float:
        return float(self.models.camera.unrolledColumn)

    def get_unrolled_position(self, cell: int) -> tuple[int, int]:
        """Return the unrolled `(column, row)` of `cell` nearest to the camera's front position."""
        row, column = self.surface.topology.find_nearest_position(
            cell, self.models.camera.unrolledRow, self.get_front_column()
        )
        return column, row

    def locate_cell(self, cell: int) -> QPoint:
        column, row = self.get_unrolled_position(cell)
        return self.map_to_window(column + 0.5, row + 0.5).toPoint()

    def grab_image(self) -> QImage:
        return self.window.grabWindow()
