"""Fits the window to a screen's available area, which excludes task bars and docks."""

from PySide6.QtCore import QMargins, QPoint, QRect, QSize

# An estimate of the title bar and borders, whose size is unknown until the window is shown.
FRAME_MARGINS = QMargins(8, 40, 8, 8)
# Must match `minimumWidth` and `minimumHeight` in Main.qml.
MIN_WINDOW_SIZE = QSize(400, 400)
_DEFAULT_SIZE = QSize(1280, 800)
_DEFAULT_CLEARANCE = QSize(16, 80)
_SMALL_SCREEN_SIZE = QSize(720, 720)


def fit_to_screen(geometry: QRect, available_area: QRect) -> QRect:
    """Move and shrink `geometry` until its frame is inside `available_area`.

    An invalid or off-screen `geometry` is centred.
    """
    client_area = available_area.marginsRemoved(FRAME_MARGINS)
    size = (
        geometry.size()
        if geometry.isValid()
        else _DEFAULT_SIZE.boundedTo(available_area.size() - _DEFAULT_CLEARANCE)
    )
    fitted_geometry = QRect(
        geometry.topLeft(), size.boundedTo(client_area.size()).expandedTo(MIN_WINDOW_SIZE)
    )
    if not (geometry.isValid() and available_area.contains(geometry.center())):
        fitted_geometry.moveCenter(client_area.center())
    # If `MIN_WINDOW_SIZE` does not fit, keep the top-left corner and the title bar on screen.
    left = max(
        client_area.left(),
        min(fitted_geometry.left(), client_area.right() + 1 - fitted_geometry.width()),
    )
    top = max(
        client_area.top(),
        min(fitted_geometry.top(), client_area.bottom() + 1 - fitted_geometry.height()),
    )
    return QRect(QPoint(left, top), fitted_geometry.size())


def is_small_screen(available_area: QRect) -> bool:
    """Return whether the window should be maximised on the first launch."""
    return (
        available_area.width() < _SMALL_SCREEN_SIZE.width()
        or available_area.height() < _SMALL_SCREEN_SIZE.height()
    )
