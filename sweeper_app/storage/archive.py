"""The format of an exported profile: gzipped JSON lines.

A header is followed by the suspended games, the practice log and the finished games, one per line.
"""

import gzip
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import IO

from sweeper_app.formats.json_object import (
    JsonObject,
    check_version,
    dump_json_object,
    format_value,
    get_field,
    parse_json_object,
    require_type,
)
from sweeper_app.formats.save import Save, serialize_save
from sweeper_app.formats.text import MAX_INPUT_BYTES
from sweeper_app.language import format_message, translate
from sweeper_app.play.clock import Clock
from sweeper_app.rules.errors import FormatError
from sweeper_app.saves.saved_games import SLOTS, parse_slot_save
from sweeper_app.storage.archive_file import (
    count_lines,
    create_line_size_error,
    create_truncation_error,
    iter_lines,
)
from sweeper_app.storage.atomic_write import replace_atomically
from sweeper_app.storage.best_times import BestTimes, parse_best_times, serialize_best_times
from sweeper_app.storage.daily_attempts import (
    DailyAttempt,
    parse_daily_attempt,
    serialize_daily_attempt,
)
from sweeper_app.storage.drills import parse_schedule, serialize_schedule
from sweeper_app.storage.finished_game import FinishedGame, dump_finished_game
from sweeper_app.storage.practice_log import PracticeEntry, serialize_practice_entry
from sweeper_app.storage.preferences import Preferences, parse_preferences, serialize_preferences
from sweeper_app.storage.profile import Profile
from sweeper_app.storage.progress import (
    Progress,
    extract_legacy_progress,
    parse_progress,
    serialize_progress,
)
from sweeper_app.training.drill_schedule import DrillSchedule

FORMAT = "sweeper-profile"
VERSION = 2
MAX_FINISHED_GAMES = 2_000_000
MAX_SUSPENDED_GAMES = 100_000
MAX_PRACTICE_ENTRIES = 2_000_000
# A drill of 150 bytes can unpack to 10 kB.
MAX_DRILLS = 20_000
# Imported attempts pass through the INI file, whose line count is limited.
MAX_ATTEMPTS = 10_000
# Level 6 takes 4 times as long, for a file that is a fifth smaller.
_COMPRESSION_LEVEL = 1


@dataclass(frozen=True)
class ArchiveHeader:
    preferences: Preferences
    progress: Progress
    best_times: BestTimes
    drills: DrillSchedule
    daily_attempts: list[DailyAttempt]
    editor_position: JsonObject | None
    running_games: list[Save]


@dataclass(frozen=True)
class Archive:
    """An exported profile that is within the limits. Only its header has been parsed."""

    path: Path
    header: ArchiveHeader
    # Version 1 stored the first 8 MiB of suspended games in the header.
    header_games: list[JsonObject]
    suspended_line_count: int
    practice_line_count: int
    finished_line_count: int

    @property
    def item_count(self) -> int:
        """The total number of items that `iter_sections` yields."""
        line_count = self.suspended_line_count + self.practice_line_count + self.finished_line_count
        return len(self.header_games) + line_count

    def iter_sections(self) -> tuple[Iterator[str], Iterator[str], Iterator[str]]:
        """Return the JSON of the suspended games, practice entries and finished games.

        The iterators share one stream, and must be exhausted in that order.
        """
        lines = islice(iter_lines(self.path), 1, None)
        header_lines = map(dump_json_object, self.header_games)
        return (
            chain(header_lines, islice(lines, self.suspended_line_count)),
            islice(lines, self.practice_line_count),
            islice(lines, self.finished_line_count),
        )


def open_archive(path: Path) -> Archive:
    """Check every limit, then parse the header. Raises `FormatError` or `RuleError`."""
    fields = _read_header_fields(path)
    header_games = get_field(fields, "aside", list, [])
    suspended_count = max(0, get_field(fields, "aside_lines", int, 0))
    practice_count = max(0, get_field(fields, "practice_lines", int, 0))
    drills = get_field(get_field(fields, "drills", dict, {}), "drills", list, [])
    puzzle_attempts = get_field(fields, "progress", dict, {}).get("attempts")
    for count, max_count, limit_text in (
        (
            len(header_games) + suspended_count,
            MAX_SUSPENDED_GAMES,
            translate("Errors", "%n unfinished game(s)", "", MAX_SUSPENDED_GAMES),
        ),
        (
            practice_count,
            MAX_PRACTICE_ENTRIES,
            translate("Errors", "%n practice result(s)", "", MAX_PRACTICE_ENTRIES),
        ),
        (len(drills), MAX_DRILLS, translate("Errors", "%n drill(s)", "", MAX_DRILLS)),
        (
            len(get_field(fields, "daily_attempts", list, []))
            + (len(puzzle_attempts) if isinstance(puzzle_attempts, dict) else 0),
            MAX_ATTEMPTS,
            translate("Errors", "%n puzzle or daily attempt(s)", "", MAX_ATTEMPTS),
        ),
    ):
        if count > max_count:
            template = translate("Errors", "too large: the limit is %1")
            raise FormatError(format_message(template, limit_text))
    other_line_count = 1 + suspended_count + practice_count
    finished_count = count_lines(path, other_line_count + MAX_FINISHED_GAMES) - other_line_count
    if finished_count > MAX_FINISHED_GAMES:
        raise FormatError(
            translate("Errors", "too large: the limit is %n game(s)", "", MAX_FINISHED_GAMES)
        )
    if finished_count < 0:
        raise create_truncation_error()
    return Archive(
        path,
        _parse_header(fields),
        [require_type(item, dict, "aside") for item in header_games],
        suspended_count,
        practice_count,
        finished_count,
    )


def require_game_id(fields: JsonObject) -> str:
    """`parse_save` would assign a missing id at random, so every import would add the game."""
    return get_field(get_field(fields, "save", dict), "id", str).lower()


def serialize_header(profile: Profile) -> JsonObject:
    """Return a snapshot of `profile` that another thread may pass to `write_archive`."""
    return {
        "format": FORMAT,
        "version": VERSION,
        "preferences": serialize_preferences(profile.preferences),
        "progress": serialize_progress(profile.progress),
        "best_times": serialize_best_times(profile.best_times),
        "drills": serialize_schedule(profile.drills),
        "daily_attempts": list(map(serialize_daily_attempt, profile.daily_attempts.list_all())),
        "position": profile.editor_position or {},
        "saves": {slot: serialize_save(save) for slot, save in profile.games.running.items()},
    }


def write_archive(
    path: Path,
    header: JsonObject,
    suspended_games: Iterable[JsonObject],
    practice_entries: Iterable[PracticeEntry],
    finished_games: Iterable[FinishedGame],
) -> int:
    """Write the archive to `path`, and return the number of suspended and finished games."""
    with (
        replace_atomically(path) as temporary_path,
        temporary_path.open("wb") as raw_file,
        gzip.GzipFile("", "wb", _COMPRESSION_LEVEL, raw_file) as gzip_file,
        # Holds the sections that the header counts, until their line counts are known.
        tempfile.TemporaryFile() as counted_file,
    ):
        practice_lines = map(dump_json_object, map(serialize_practice_entry, practice_entries))
        line_counts = {
            "aside_lines": _write_lines(counted_file, map(dump_json_object, suspended_games)),
            "practice_lines": _write_lines(counted_file, practice_lines),
        }
        _write_lines(gzip_file, [dump_json_object(header | line_counts)])
        counted_file.seek(0)
        shutil.copyfileobj(counted_file, gzip_file)
        finished_count = _write_lines(gzip_file, map(dump_finished_game, finished_games))
        return line_counts["aside_lines"] + finished_count


def _write_lines(stream: IO[bytes] | gzip.GzipFile, lines: Iterable[str]) -> int:
    line_count = 0
    for line in lines:
        if len(line) >= MAX_INPUT_BYTES:  # an import would refuse the whole file
            raise create_line_size_error()
        stream.write(f"{line}\n".encode())
        line_count += 1
    return line_count


def _read_header_fields(path: Path) -> JsonObject:
    if not (line := next(iter_lines(path), "")):
        raise FormatError(translate("Errors", "the file is empty"))
    description = translate("Errors", "an exported Sweeper profile")
    fields = parse_json_object(line, description)
    if fields.get("format") != FORMAT:
        raise FormatError(
            format_message(translate("Errors", 'not %1: "format" is not "%2"'), description, FORMAT)
        )
    check_version(fields, VERSION)
    return fields


def _parse_header(fields: JsonObject) -> ArchiveHeader:
    """Raises `NewerVersionError` if any section has a higher version."""

    def parse_valid_section[T](
        key: str, parse: Callable[..., T], default: JsonObject | None = None
    ) -> T:
        return parse(get_field(fields, key, dict, default), on_error=lambda error: None)

    preferences = parse_valid_section("preferences", parse_preferences)
    progress = parse_valid_section("progress", parse_progress, serialize_progress(Progress()))
    saves = []
    for slot, save_object in get_field(fields, "saves", dict).items():
        if slot not in SLOTS:
            raise FormatError(
                format_message(translate("Errors", "%1 cannot be %2"), "slot", format_value(slot))
            )
        require_game_id(require_type(save_object, dict, slot))
        saves.append(parse_slot_save(slot, Clock(), save_object))
    return ArchiveHeader(
        preferences,
        progress.merge(extract_legacy_progress(preferences)),
        parse_valid_section("best_times", parse_best_times),
        parse_valid_section("drills", parse_schedule, serialize_schedule(DrillSchedule())),
        [
            parse_daily_attempt(require_type(item, dict, "daily_attempts"))
            for item in get_field(fields, "daily_attempts", list, [])
        ],
        get_field(fields, "position", dict, {}) or None,
        saves,
    )
