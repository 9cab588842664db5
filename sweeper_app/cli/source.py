"""Opens a command's FILE or CODE argument."""

from sweeper_app.formats.importing import Opened, open_argument
from sweeper_app.rules.errors import SweeperError
from sweeper_app.rules.registry import FLAT


def open_source(argument: str, surface: str | None) -> Opened:
    """Open `argument`. `surface` sets a position's shape, and must match that of other content."""
    opened = open_argument(argument, surface or FLAT)
    shape_name = opened.content.surface.kind
    if surface not in (None, shape_name):
        raise SweeperError(f"--surface is {surface}, but this is a {shape_name} board")
    return opened
