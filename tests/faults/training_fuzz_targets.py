"""Fuzz targets for puzzles, progress, drills, reviews and profiles. See `fuzz_targets.py`."""

import contextlib
import gzip
import io
import json
import shutil
import sqlite3
import zlib
from base64 import b64decode, b64encode
from datetime import date
from random import Random

from harness.executor import ImmediateExecutor
from sweeper_app import SweeperError, dump_record, open_code, parse_record, review, share_code
from sweeper_app.cli.main import EXIT_BAD_INPUT, main
from sweeper_app.formats.importing import open_file
from sweeper_app.formats.json_object import dump_json_object, parse_json_object
from sweeper_app.formats.puzzle_attempt import create_attempt, restore_attempt, serialize_attempt
from sweeper_app.formats.text import decode_text
from sweeper_app.models.training.course_progress import load_saved_puzzle
from sweeper_app.statistics.report import MIN_REPORT_GAMES, ReviewSummary, build_report
from sweeper_app.storage import review_cache
from sweeper_app.storage.archive import open_archive
from sweeper_app.storage.drills import parse_schedule, serialize_schedule
from sweeper_app.storage.finished_game import parse_finished_game
from sweeper_app.storage.history import History
from sweeper_app.storage.preferences import Preferences, serialize_preferences
from sweeper_app.storage.profile import Profile
from sweeper_app.storage.progress import parse_progress, serialize_progress
from sweeper_app.training.drill_schedule import CELL_CODES
from sweeper_app.training.exercises import create_exercise
from sweeper_app.training.puzzles.catalog import PuzzleIndex
from tests.faults import user_actions
from tests.faults.fuzz_targets import (
    INI,
    SEED_INPUTS,
    TRAINED_INI,
    V3_DIRECTORY,
    V4_EXPORT_PATH,
    assert_valid_or_unchanged,
    get_ini_entry,
    mutate_export,
    mutate_share_code,
    read_export,
)
from tests.faults.helpers import open_models
from tests.faults.mutation import mutate_bytes, mutate_json, mutate_or_substitute, substitute_tokens

EXPORT_PATH = V3_DIRECTORY / "trained.sweeper-profile"
FINISHED_GAMES = [
    parse_finished_game(json.loads(line))
    for line in gzip.decompress(EXPORT_PATH.read_bytes()).splitlines()[1:]
]
FINISHED_RECORDS = [zlib.decompress(game.compressed_record) for game in FINISHED_GAMES]
SUSPENDED_PATH = next((V3_DIRECTORY / "aside").iterdir())
CACHE = (V3_DIRECTORY / "reviews.v1.sqlite").read_bytes()
_CODES = (V3_DIRECTORY / "share-codes.txt").read_text("utf-8").splitlines()
PUZZLES = [
    *(open_code(line.split()[0]).content for line in _CODES),
    PuzzleIndex(2, 1).record,
]


@contextlib.contextmanager
def create_temporary_profile(directory):
    """Yield an empty profile directory below `directory`, and delete it afterwards."""
    (profile_directory := directory / "profile").mkdir()
    try:
        yield profile_directory
    finally:
        shutil.rmtree(profile_directory)


def open_seeded_models(directory):
    return open_models(directory, create_rng=lambda: Random(1), executor=ImmediateExecutor())


def assert_profile_valid(directory):
    with contextlib.closing(Profile(directory)) as profile:
        assert not profile.active_error_kinds


def ignore_error(error):
    """A `FormatErrorHandler` that, like the app, lets the parser skip the invalid part."""


def read_progress(data, directory):
    progress = parse_progress(parse_json_object(decode_text(data), "progress"), ignore_error)
    parse_progress(parse_json_object(dump_json_object(serialize_progress(progress)), "progress"))
    for key, fields in progress.attempts.items():
        if puzzle := load_saved_puzzle(progress, key):
            restore_attempt(attempt := create_attempt(puzzle), fields)
            dump_json_object(serialize_attempt(attempt))


def read_drills(data, directory):
    schedule = parse_schedule(
        parse_json_object(decode_text(data), "drills"), ignore_error
    ).advance_to(date(2030, 1, 1))
    for drill in schedule.due_drills:
        create_exercise(drill.apply_symmetry())
        schedule = schedule.with_attempt(
            drill, solved=bool(drill.answer_cell % 2)
        ).increment_completed()
    assert (
        parse_schedule(parse_json_object(dump_json_object(serialize_schedule(schedule)), "drills"))
        == schedule
    )


def mutate_drill_cells(data, rng):
    """In half of the calls, mutate a drill's decompressed cells, so that zlib accepts them."""
    if rng.random() < 0.5:
        return mutate_or_substitute(data, rng)
    fields = json.loads(data)
    drill = rng.choice(fields["drills"])
    cells = bytearray(zlib.decompress(b64decode(drill["cells"])))
    for _ in range(rng.choice([1, 2, 8, 200])):
        cells[rng.randrange(len(cells))] = rng.choice(CELL_CODES[: rng.randrange(1, 6)])
    drill["cells"] = b64encode(zlib.compress(cells)).decode()
    return json.dumps(fields).encode()


def read_cache(data, directory):
    """Reading the cache must never raise, and storing a digest must work for any `data`."""
    with create_temporary_profile(directory) as profile_directory:
        (profile_directory / review_cache.FILE_NAME).write_bytes(data)
        build_report([*review_cache.read_digests(profile_directory, CACHED_DIGESTS).values()] * 20)
        for _ in range(2):  # Retry once: the read may detect corruption that the write did not.
            review_cache.store_digest(profile_directory, "new", ReviewSummary())
            digests = review_cache.read_digests(profile_directory, ["new"])
        assert digests == {"new": ReviewSummary()}


@contextlib.contextmanager
def open_database(data):
    with contextlib.closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(data)
        yield database


with open_database(CACHE) as _database:
    CACHED_DIGESTS = dict(_database.execute("SELECT id, digest FROM digests"))


def mutate_cache(data, rng):
    """Mutate arbitrary bytes, a page header or a digest, with equal probability.

    Most of the file is unused space, so arbitrary mutations alone would rarely have an effect.
    """
    if (strategy := rng.randrange(3)) == 0:
        return mutate_bytes(data, rng)
    if strategy == 1:
        offset = rng.randrange(0, len(data), 4096) + rng.randrange(120)
        return data[:offset] + rng.randbytes(1) + data[offset + 1 :]
    game_id, text = rng.choice(list(CACHED_DIGESTS.items()))
    text = mutate_or_substitute(text.encode(), rng).decode(errors="replace")
    with open_database(data) as database:
        database.execute("UPDATE digests SET digest = ? WHERE id = ?", (text, game_id))
        database.commit()
        return database.serialize()


def build_report_from_digest(data, directory):
    """Open the Progress page with `MIN_REPORT_GAMES` games that all have the digest `data`."""
    with create_temporary_profile(directory) as profile_directory:
        lost_game, game_ids = FINISHED_GAMES[-1], [f"g{index}" for index in range(MIN_REPORT_GAMES)]
        games = (
            lost_game._replace(result=lost_game.result._replace(game_id=game_id))
            for game_id in game_ids
        )
        History(profile_directory, AssertionError).import_games(games)
        with open_database(CACHE) as database:
            text = data.decode(errors="replace")
            database.executemany(
                "INSERT INTO digests VALUES (?, ?)", [(game_id, text) for game_id in game_ids]
            )
            database.commit()
            (profile_directory / review_cache.FILE_NAME).write_bytes(database.serialize())
        with open_seeded_models(profile_directory) as models:
            user_actions.read_progress_page(models)
            assert models.report.report.game_count == len(game_ids)


def read_suspended_game(data, directory):
    """After a suspended game is resumed, the profile must be valid on reopening."""
    with create_temporary_profile(directory) as profile_directory:
        (profile_directory / "aside").mkdir()
        (profile_directory / "aside" / SUSPENDED_PATH.name).write_bytes(data)
        with contextlib.closing(Profile(profile_directory)) as profile:
            profile.store_save(profile.games.find("a1"))
        assert_profile_valid(profile_directory)


def mutate_ini_entry(data, rng):
    """Mutate one entry's JSON but keep the INI syntax valid, to reach that entry's parser."""
    lines = data.decode().splitlines()
    key, text = lines[index := rng.randrange(1, len(lines))].split("=", 1)
    fields = json.loads(json.loads(text))
    if key == "preferences":
        fields = serialize_preferences(Preferences()) | fields
    if rng.random() < 0.6:
        text = dump_json_object(mutate_json(fields, rng))
    else:
        text = substitute_tokens(dump_json_object(fields).encode(), rng).decode()
    lines[index] = f"{key}={json.dumps(text)}"
    return "\n".join(lines).encode()


def mutate_ini_file(data, rng):
    return rng.choice([mutate_bytes, mutate_ini_entry])(data, rng)


def read_puzzle(data, directory):
    (path := directory / "puzzle").write_bytes(data)
    opened = open_file(path)
    if opened.content.mines is not None:
        open_code(share_code(opened.content))
    return opened


def open_puzzle(data, directory):
    opened = read_puzzle(data, directory)
    with create_temporary_profile(directory) as profile_directory:
        with open_seeded_models(profile_directory) as models:
            models.importer.open_parsed(opened, "puzzle")
            user_actions.wait_for_jobs(models)
            models.coach.requestHint()
            user_actions.wait_for_jobs(models)
            user_actions.read_every_model(models)
            user_actions.go_to_menu(models)
            user_actions.exercise_course(models)
        assert_profile_valid(profile_directory)


def mutate_puzzle(data, rng):
    mutate = mutate_share_code if data.startswith(b"SW") else mutate_or_substitute
    return mutate(data, rng)


def merge_export(data, directory):
    """Import a mutated archive into a profile that holds the original, so that copies conflict."""
    read_export(data, directory, open_archive(V4_EXPORT_PATH))


def mutate_game_copies(data, rng):
    """Keep most lines valid, but vary ids, moves and flags, to reach the merge rules."""
    header, *items = map(json.loads, gzip.decompress(data).splitlines())
    games = [item for item in (*header["saves"].values(), *items) if "save" in item]
    game_ids = [game["save"]["id"] for game in games]
    for game in rng.sample(games, 3):
        save, moves = game["save"], game["moves"]
        match rng.randrange(4):
            case 0:
                save["id"] = rng.choice([*game_ids, "a" * 64, "a1fork"])
            case 1:
                save[rng.choice(["ranked", "helped"])] = rng.random() < 0.5
            case 2:
                moves[-1][0] += 1
            case _ if "ended_ms" not in game:
                del moves[rng.randrange(len(moves)) :]
    return "\n".join(map(json.dumps, (header, *items))).encode()


def review_in_library(data, directory):
    assert review(parse_record(data)).complete


def review_by_command(data, directory):
    (path := directory / "game.sweeper").write_bytes(data)
    for flags in [], ["--json"]:
        with (
            contextlib.redirect_stdout(io.StringIO()) as output,
            contextlib.redirect_stderr(io.StringIO()) as errors,
        ):
            status = main(["review", str(path), *flags])
        if status == EXIT_BAD_INPUT:
            raise SweeperError(errors.getvalue().removesuffix("\n"))
        assert (status, errors.getvalue()) == (0, "")
    json.loads(output.getvalue(), parse_constant=int)  # `int` rejects NaN and Infinity.


def start_with_ini(data, directory):
    with create_temporary_profile(directory) as profile_directory:
        (profile_directory / "sweeper.ini").write_bytes(data)
        History(profile_directory, AssertionError).import_games(FINISHED_GAMES)
        with open_seeded_models(profile_directory) as models:
            for game in ("cybergrid", "mobius"):
                models.settings.set("game", game)
                models.starter.continueGame()
                models.inputMapper.markAtCursor()
                user_actions.read_every_model(models)
            models.settings.getWindowGeometry()
            user_actions.go_to_menu(models)
            models.menuStatus.start()
            user_actions.read_unfinished_page(models)
            user_actions.read_progress_page(models)
            user_actions.exercise_course(models)
            user_actions.exercise_drills(models)
        assert_valid_or_unchanged(profile_directory, data)


_PUZZLE_RECORDS = [dump_record(record).encode() for record in PUZZLES]
_PUZZLE_CODES = [share_code(record).encode() for record in PUZZLES]
_DIGESTS = [text.encode() for text in CACHED_DIGESTS.values()]
_GAMES = [*FINISHED_RECORDS, *SEED_INPUTS["record"], _PUZZLE_RECORDS[1]]

TRAINING_FUZZ_TARGETS = {
    "progress": (
        4000,
        read_progress,
        [get_ini_entry("progress", TRAINED_INI)],
        mutate_or_substitute,
    ),
    "drills": (3000, read_drills, [get_ini_entry("drills", TRAINED_INI)], mutate_drill_cells),
    "review cache": (2300, read_cache, [CACHE], mutate_cache),
    "digest in models": (200, build_report_from_digest, _DIGESTS, mutate_or_substitute),
    "suspended game": (2000, read_suspended_game, [SUSPENDED_PATH.read_bytes()], mutate_ini_file),
    "puzzle record": (3000, read_puzzle, _PUZZLE_RECORDS, mutate_or_substitute),
    "puzzle code": (3000, read_puzzle, _PUZZLE_CODES, mutate_share_code),
    "puzzle in models": (300, open_puzzle, _PUZZLE_RECORDS + _PUZZLE_CODES, mutate_puzzle),
    "export with drills": (1000, read_export, [EXPORT_PATH.read_bytes()], mutate_export),
    "conflicting export": (500, merge_export, [V4_EXPORT_PATH.read_bytes()], mutate_game_copies),
    "review": (3400, review_in_library, _GAMES, mutate_or_substitute),
    "review command": (1000, review_by_command, _GAMES, mutate_or_substitute),
    "INI in the models": (300, start_with_ini, [INI, TRAINED_INI, TRAINED_INI], mutate_ini_entry),
}
