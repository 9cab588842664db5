"""The packaged app's entry point, and the only module that is compiled to C."""

import sys
from pathlib import Path

from sweeper_app.cli.main import main

# Nuitka names a Python here that does not exist. The replay reader starts this program instead.
sys.executable = str(
    Path(sys.executable).with_name("sweeper.exe" if sys.platform == "win32" else "sweeper")
)
sys.frozen = True
sys.exit(main())
