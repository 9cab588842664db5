"""The button icons and the application icon."""

from sweeper_app.artwork import svg
from sweeper_app.artwork.themes import DARK
from sweeper_app.artwork.tiles import draw_tile
from sweeper_app.rules.board import Tile

_MAGNIFIER = svg.build_circle_path(10.5, 10.5, 6.5) + "M15.5 15.5L20.5 20.5"
_SPEAKER = "M3.5 9.5H7L12 5V19L7 14.5H3.5Z"

# Stroke paths in a 24 x 24 box.
ICONS = {
    "back": "M14.5 5L7.5 12L14.5 19",
    "close": "M6 6L18 18M18 6L6 18",
    "help": "M7.5 8L11 4.5H14L17 7.5V10L12 13.5V15M12 19.4V19.5",
    "about": svg.build_circle_path(12, 12, 9) + "M12 11V16.5M12 7.5V7.6",
    "flag": "M7 20.5V4L19 9L7 14M4 20.5H11",
    "pause": "M8.5 5.5V18.5M15.5 5.5V18.5",
    "play": "M7.5 5L19 12L7.5 19Z",
    "plus": "M12 5V19M5 12H19",
    "restart": "M5.2 9A7.5 7.5 0 1 1 4.8 14M4.5 4V9.3H9.8",
    "undo": "M9 5L4 10L9 15M4 10H14.5A5 5 0 0 1 14.5 20H11",
    "fit": "M4 9V4H9M15 4H20V9M20 15V20H15M9 20H4V15",
    "zoom-in": _MAGNIFIER + "M10.5 8V13M8 10.5H13",
    "zoom-out": _MAGNIFIER + "M8 10.5H13",
    "close-up": svg.build_circle_path(12, 12, 6.5)
    + "M12 2.5V7M12 17V21.5M2.5 12H7M17 12H21.5M12 12V12.1",
    "loop": "M12 12C9 6 2.5 6.5 2.5 12S9 18 12 12S21.5 6.5 21.5 12S15 18 12 12Z",
    "next": "M4 6L10 12L4 18M10.5 6L16.5 12L10.5 18M20.5 6V18",
    "layout": svg.build_rect_path(3, 4, 18, 16, 2.5) + "M3 13.5H21M9 13.5V20M15 13.5V20",
    "settings": "M4 7H12M18 7H20M4 17H6M12 17H20"
    + svg.build_circle_path(15, 7, 2.7)
    + svg.build_circle_path(9, 17, 2.7),
    "trophy": "M7.5 4H16.5V10A4.5 4.5 0 0 1 7.5 10ZM7.5 6H4V8Q4 11 7.5 11.5M16.5 6H20V8Q20 11 "
    "16.5 11.5M12 14.5V20M8 20H16",
    "keys": svg.build_rect_path(2.5, 6, 19, 12, 2.5) + "M7 10H7.1M12 10H12.1M17 10H17.1M8 14.3H16",
    "sound": _SPEAKER + "M15.5 9Q17.5 12 15.5 15M18.5 6Q23 12 18.5 18",
    "muted": _SPEAKER + "M16 9.5L21 14.5M21 9.5L16 14.5",
    "hint": "M9.5 17.5H14.5M10.5 21H13.5M9 14.5Q5.5 12.5 5.5 9"
    "A6.5 6.5 0 0 1 18.5 9Q18.5 12.5 15 14.5Z",
    "odds": "M18.5 5L5.5 19"
    + svg.build_circle_path(7, 7, 2.8)
    + svg.build_circle_path(17, 17, 2.8),
    "pencil": "M4 20L5 15L16 4L20 8L9 19ZM13.5 6.5L17.5 10.5",
    "lessons": "M12 5L22 9.5L12 14L2 9.5ZM6.5 12V17Q12 21 17.5 17V12",
    "share": "M12 15V3.5M8 7L12 3L16 7M8 11H5V20H19V11H16",
    "open": "M3 19V5H9.5L12 8H21V19Z",
    "copy": svg.build_rect_path(9, 9, 12, 12, 2) + "M5 15H3V3H15V5",
    "calendar": svg.build_rect_path(3.5, 5, 17, 15.5, 2) + "M3.5 10H20.5M8 3V6M16 3V6M8.5 15H8.6",
    "custom": "M4 4H20V20H4ZM4 12H20M12 4V20",
    "statistics": "M5 20V13M12 20V4M19 20V9",
    "list": "M4 6H4.1M9 6H20M4 12H4.1M9 12H20M4 18H4.1M9 18H20",
    "discard": "M4.5 7H19.5M9.5 7V4H14.5V7M6.5 7L7.5 20H16.5L17.5 7M10.5 11V16M13.5 11V16",
    "minus": "M5 12H19",
    "forward": "M9.5 5L16.5 12L9.5 19",
    "step-back": "M18 6L9 12L18 18ZM6 6V18",
    "step-on": "M6 6L15 12L6 18ZM18 6V18",
    "check": "M5 12.5L10 17.5L19 7",
    "star": "M12 2.5Q13.5 10.5 21.5 12Q13.5 13.5 12 21.5Q10.5 13.5 2.5 12Q10.5 10.5 12 2.5Z",
    "review": _MAGNIFIER + "M7.5 10.8L9.8 13L13.6 8.4",
    "clock": "M12 3.5A8.5 8.5 0 1 1 11.99 3.5M12 7.5V12.3L15.3 14.3",
    "target": "M12 4A8 8 0 1 1 11.99 4M12 8.6A3.4 3.4 0 1 1 11.99 8.6",
    "peak": "M2.5 19.5L9.5 5.5L13.5 13L16 9.5L21.5 19.5Z",
    "branch": "M7 20V4M7 16C7 10 17 14 17 5M13.5 8L17 4.5L20.5 8",
    "warning": "M12 4L21.5 20H2.5ZM12 10V14M12 17V17.1",
}


def draw_icon(name: str, colour: str) -> str:
    return svg.build_document(svg.stroke_path(ICONS[name], colour, 2), 24, 24)


def draw_app_icon() -> str:
    cells = ((1, 9, 9), (Tile.CLOSED, 50, 9), (2, 9, 50), (Tile.FLAG, 50, 50))
    background_path = svg.build_rect_path(2, 2, 96, 96, 14)
    return svg.build_document(
        svg.fill_path(background_path, DARK.board)
        + "".join(svg.apply_transform(draw_tile(tile, DARK), x, y, 0.41) for tile, x, y in cells)
        + svg.stroke_path(background_path, DARK.accent, 3)
    )
