"""Sets up a checkout, using only the standard library.

This file and the scripts that import it must parse on an old Python, to report its version.
"""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MIN_PYTHON = (3, 15)
# A staged copy (see staging.py) contains the marker file, and also runs on FALLBACK_PYTHON.
FALLBACK_PYTHON = (3, 14)
STAGED_MARKER_NAME = ".staged"

_required_version = FALLBACK_PYTHON if (ROOT / STAGED_MARKER_NAME).exists() else MIN_PYTHON
if sys.version_info < _required_version:
    sys.exit(
        "Sweeper needs Python {}.{} or newer, and this is Python {}.{}.".format(
            *(_required_version + sys.version_info[:2])
        )
        + " Install a newer one and run the same command with it."
    )


def format_version(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))
