"""Positions and hints from a compact one-line notation."""

from sweeper_app import analyze, parse_position


def parse_compact_position(text, surface="flat"):
    """Parse `text`: the mine count and then the rows, separated by spaces."""
    mine_count, *rows = text.split()
    header = f"{len(rows[0])}x{len(rows)}x{mine_count}\n"
    return parse_position(header + "\n".join(rows), surface)


def compute_hint(text, surface="flat"):
    return analyze(parse_compact_position(text, surface)).hint
