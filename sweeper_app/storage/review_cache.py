"""A SQLite cache of digests: each reviewed game's `ReviewSummary`, serialized as JSON.

Read and write errors are suppressed, since a missing digest is recomputed.
"""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sweeper_app.formats.json_object import MAX_INTEGER
from sweeper_app.reviews.move_evaluation import LossCause
from sweeper_app.solver.steps.patterns import PATTERNS
from sweeper_app.statistics.report import PatternOccurrences, ReviewSummary

# Increment when the digest format or review verdicts change. Each version has a separate file.
VERSION = 2
FILE_NAME = f"reviews.v{VERSION}.sqlite"
_CREATE_TABLE = "CREATE TABLE IF NOT EXISTS digests (id TEXT PRIMARY KEY, digest TEXT NOT NULL)"
_SELECT_DIGESTS = "SELECT id, digest FROM digests WHERE id IN (SELECT value FROM json_each(?))"
_TRANSIENT_ERROR_CODES = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL)


def read_digests(profile_directory: Path, game_ids: Iterable[str]) -> dict[str, ReviewSummary]:
    digests, path = {}, profile_directory / FILE_NAME
    with suppress(OSError), _delete_if_corrupt(path):
        if path.exists():
            with closing(sqlite3.connect(path)) as database:
                rows = database.execute(_SELECT_DIGESTS, [json.dumps(list(game_ids))])
                for game_id, text in rows:
                    with suppress(ValueError, TypeError, RecursionError):
                        digests[game_id] = _parse_digest(text)
    return digests


def store_digest(profile_directory: Path, game_id: str, digest: ReviewSummary) -> None:
    path = profile_directory / FILE_NAME
    text = json.dumps([digest.cause, digest.loss_pattern, digest.baseline_wait_ms, digest.patterns])
    for _ in range(2):  # Retry once, since the first attempt may delete a corrupt file.
        with suppress(OSError), _delete_if_corrupt(path):
            if not path.exists():
                _delete_outdated_caches(profile_directory)
            _write_digest(path, game_id, text)
            return


def delete_digests(profile_directory: Path, game_ids: Iterable[str]) -> None:
    path = profile_directory / FILE_NAME
    with suppress(OSError), _delete_if_corrupt(path):
        if path.exists():
            with closing(sqlite3.connect(path)) as database, database:
                database.executemany("DELETE FROM digests WHERE id = ?", zip(game_ids))


@contextmanager
def _delete_if_corrupt(path: Path) -> Iterator[None]:
    """Suppress SQLite errors, and delete `path` unless the error is transient.

    Corruption can cause almost any error code. An invalid header even reports as read-only.
    """
    try:
        yield
    except (sqlite3.Error, UnicodeError) as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF not in _TRANSIENT_ERROR_CODES:
            path.unlink()


def _delete_outdated_caches(profile_directory: Path) -> None:
    for version in range(1, VERSION):
        with suppress(OSError):
            (profile_directory / f"reviews.v{version}.sqlite").unlink()


def _write_digest(path: Path, game_id: str, text: str) -> None:
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("PRAGMA synchronous = OFF")
        database.execute(_CREATE_TABLE)
        database.execute("REPLACE INTO digests (id, digest) VALUES (?, ?)", (game_id, text))


def _parse_digest(text: str) -> ReviewSummary:
    cause, loss_pattern, baseline_wait_ms, rows = json.loads(text)
    patterns = {name: PatternOccurrences(*row) for name, row in dict(rows).items()}
    numbers = [baseline_wait_ms, *(number for row in patterns.values() for number in row)]
    is_valid = all(type(value) is int and 0 <= value <= MAX_INTEGER for value in numbers)
    if not is_valid or loss_pattern not in (None, *PATTERNS) or not patterns.keys() <= {*PATTERNS}:
        raise ValueError(f"digest has an invalid number or pattern name: {text!r}")
    return ReviewSummary(
        None if cause is None else LossCause(cause), loss_pattern, baseline_wait_ms, patterns
    )
