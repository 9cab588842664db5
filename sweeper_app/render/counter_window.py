"""A native child window for a counter, which repaints without rendering the Qt Quick scene."""

from typing import override

from PySide6.QtCore import QRectF, Qt, Slot
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRasterWindow, QWindow
from PySide6.QtSvg import QSvgRenderer

from sweeper_app.artwork.skins import get_skin
from sweeper_app.artwork.themes import PALETTES
from sweeper_app.models.registration import clear_attributes_on_destroy


class CounterWindow(QRasterWindow):
    def __init__(self, parent: QWindow | None = None) -> None:
        super().__init__(parent)
        clear_attributes_on_destroy(self)
        self.setFlag(Qt.WindowType.WindowTransparentForInput)
        self.setFlag(Qt.WindowType.WindowDoesNotAcceptFocus)
        self._text, self._theme = "0", "dark"
        self._text_colour = self._background_colour = QColor()

    @Slot(str, str, QColor, QColor)
    def setContent(
        self, text: str, theme: str, text_colour: QColor, background_colour: QColor
    ) -> None:
        self._text, self._theme = text, theme
        self._text_colour, self._background_colour = QColor(text_colour), QColor(background_colour)
        self.update()

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(0, 0, self.width(), self.height())
        with QPainter(self) as painter:
            painter.fillRect(area.adjusted(0, 0, 1, 1), self._background_colour)
            skin = get_skin(PALETTES[self._theme])
            document = skin.draw_counter(self._text, self._text_colour.name())
            QSvgRenderer(document.encode()).render(painter, area)
