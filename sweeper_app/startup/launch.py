"""`LaunchOptions`: the options with which the app is started."""

from pathlib import Path
from typing import NamedTuple

from sweeper_app.formats.text import MAX_INPUT_BYTES
from sweeper_app.rules.kinds import DEFAULT_KIND, Kind
lazy from sweeper_app.formats.importing import Opened

# The largest input file, plus 1 MiB for the other request fields.
MAX_REQUEST_BYTES = MAX_INPUT_BYTES + (1 << 20)


class LaunchOptions(NamedTuple):
    data_dir: Path | None = None
    game: str | None = None
    level: str | None = None
    kind: Kind = DEFAULT_KIND
    seed: int | None = None
    # `source` is an absolute file path or a code, and `opened` is its parsed content.
    source: str | None = None
    # Quoted, because `NamedTuple` evaluates its annotations, which would resolve the lazy import.
    opened: "Opened | None" = None  # noqa: UP037
    # The error from opening the source, shown in the window when there is no terminal.
    error_message: str = ""
    # The shape name for a new game.
    surface: str | None = None
