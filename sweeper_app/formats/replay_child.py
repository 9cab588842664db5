"""The child process that runs ms-toollib, which aborts the process on a corrupt file.

This module runs as a script and must not import `sweeper_app`. It exchanges data through files in
its working directory, because a packaged app may have no standard streams.
"""

import json
import sys
from pathlib import Path
from typing import Any
lazy import ctypes
lazy import signal

REPLAY_FILE = "replay"
OUTPUT_FILE = "facts.json"
EXIT_NO_LIBRARY = 69  # not 3, which is the exit status of an abort on Windows
_TIMEOUT_S = 120
_MAX_MEMORY_BYTES = 4 << 30


def main(extension: str) -> int:
    _set_process_limits()
    try:
        import ms_toollib
    except ImportError:
        return EXIT_NO_LIBRARY
    video = getattr(ms_toollib, f"{extension[1:].title()}Video")(REPLAY_FILE)
    video.parse()
    Path(OUTPUT_FILE).write_text(json.dumps(_serialize_video(video)), "ascii")
    return 0


def _serialize_video(video: Any) -> dict[str, Any]:
    board = video.board
    rows, cols = video.row, video.column
    return {
        "rows": rows,
        "cols": cols,
        "mines": [(row, col) for row in range(rows) for col in range(cols) if board[row][col] < 0],
        "player": video.player_identifier,
        "time_ms": video.rtime_ms,
        "cell_pixels": video.pix_size,
        "events": [
            (
                round(event.time * 1000),
                (mouse := event.event.unwrap_mouse()).mouse,
                mouse.y,
                mouse.x,
            )
            for event in video.events
            if event.event.is_mouse()
        ],
    }


def _set_process_limits() -> None:
    """Disable core files and crash dialogs, as aborts are expected. Limit an orphan's run time."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetErrorMode(0x8003)
    else:
        import resource

        signal.alarm(_TIMEOUT_S)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if sys.platform == "linux" and resource.getrlimit(resource.RLIMIT_AS)[0] < 0:
            resource.setrlimit(resource.RLIMIT_AS, (_MAX_MEMORY_BYTES, _MAX_MEMORY_BYTES))


if __name__ == "__main__":
    sys.exit(main(sys.argv[-1]))
