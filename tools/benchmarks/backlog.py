"""Creates a backlog of unreviewed games, which must not slow down a running game."""

from pathlib import Path

from benchmarks.report import print_row
from harness.finished_games import generate_history
from sweeper_app.storage.history import History
from sweeper_app.storage.review_cache import read_digests

GAME_COUNT = 100


def add_backlog(directory: Path) -> None:
    History(directory, print).import_games(generate_history(GAME_COUNT, ("mobius", "expert")))


def print_backlog_row(label: str, directory: Path) -> None:
    digests = read_digests(directory, History(directory, print).list_game_ids())
    pending_count = GAME_COUNT - len(digests)
    print_row(f"{label}: still to be reviewed", pending_count, None, "games", f"{GAME_COUNT}")
