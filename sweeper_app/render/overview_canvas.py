"""Draws one lap of the overview."""

from typing import override

from PySide6.QtCore import QObject, Qt, Slot
from PySide6.QtGui import QImage, QPainter
from PySide6.QtQuick import QQuickItem, QQuickPaintedItem

from sweeper_app.models.camera.overview import OverviewModel
from sweeper_app.models.registration import clear_attributes_on_destroy
from sweeper_app.rules.board import Tile


class OverviewCanvas(QQuickPaintedItem):
    """Used instead of `Image`, which loads a data URL asynchronously and is blank meanwhile."""

    def __init__(self, parent: QQuickItem | None = None) -> None:
        super().__init__(parent)
        clear_attributes_on_destroy(self)
        self._image = QImage()

    @Slot(QObject)
    def setOverview(self, overview: OverviewModel) -> None:
        """Copy the image with transparent open cells, so that markers under it are visible."""
        self._image = QImage(overview.image)
        for open_tile in range(Tile.CLOSED):
            self._image.setColor(open_tile, 0)
        self.update()

    @override
    def paint(self, painter: QPainter) -> None:
        image, target_rect = self._image, self.boundingRect()
        target_size_px = (target_rect.size() * painter.device().devicePixelRatioF()).toSize()
        # Downscale smoothly, so that cells that share a pixel are averaged instead of dropped.
        if (bounded_size := image.size().boundedTo(target_size_px)) != image.size():
            image = image.scaled(bounded_size, mode=Qt.TransformationMode.SmoothTransformation)
        painter.drawImage(target_rect, image)
