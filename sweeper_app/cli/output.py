"""Prints error messages to stderr."""

import sys


def print_error(message: str) -> None:
    """Print `message` on one line, escaping non-printable characters, as from a file name."""
    line = "".join(char if char.isprintable() else repr(char)[1:-1] for char in message)
    print(f"sweeper: {line}", file=sys.stderr)
