"""The entry point of `python -m sweeper_app`."""

import sys

from sweeper_app.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
