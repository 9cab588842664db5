"""Regenerate the README screenshots and the shape icons from the running app.

Run with the virtual environment's Python. Given an output directory, it instead saves a screenshot
of every screen there.
"""

import argparse
import os
import sys
from itertools import product
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from PySide6.QtGui import QGuiApplication

from checks.display import start_persistent_display
from harness.layout_check import MIN_WINDOW_SIZES
from pictures.all_screens import capture_all_screens
from pictures.published import save_readme_pictures, save_shape_icons
from sweeper_app.artwork.themes import PALETTES
from sweeper_app.models.shell.languages import list_languages
from sweeper_app.startup import qt_logging

WINDOW_SIZES = {"large": (1280, 800), **MIN_WINDOW_SIZES}


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(description="Remake the pictures, or shoot every screen.")
    parser.add_argument("output_directory", nargs="?", type=Path, help="where to put every screen")
    parser.add_argument("--theme", nargs="+", choices=list(PALETTES), default=list(PALETTES))
    parser.add_argument("--language", nargs="+", choices=list_languages(), default=["en"])
    parser.add_argument("--size", nargs="+", choices=list(WINDOW_SIZES), default=list(WINDOW_SIZES))
    options = parser.parse_args(arguments)
    os.environ.update(start_persistent_display("2600x1700"), QSG_RENDER_LOOP="basic")
    if not options.output_directory:
        os.environ["QT_SCALE_FACTOR"] = "2"  # supersample: `take_screenshot` scales back down
    qt_logging.install_message_handler()
    _application = QGuiApplication([])
    if options.output_directory:
        options.output_directory.mkdir(parents=True, exist_ok=True)
        for theme, language, size in product(options.theme, options.language, options.size):
            capture_all_screens(options.output_directory, theme, language, *WINDOW_SIZES[size])
    else:
        for theme in PALETTES:
            save_shape_icons(theme)
        save_readme_pictures()


if __name__ == "__main__":
    main(sys.argv[1:])
