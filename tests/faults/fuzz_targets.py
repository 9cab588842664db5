"""Fuzz targets for the parsers of games, codes and files, with valid seed inputs.

Each target takes the input bytes and a temporary directory. After parsing, it uses the result as
the app would.
"""

import gzip
import json
import random
import re
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

from sweeper_app import Action, Game, Surface, SweeperError, dump_record, generate, parse_record
from sweeper_app.formats import arbiter, replay
from sweeper_app.formats.importing import Opened, open_code, open_file
from sweeper_app.formats.json_object import dump_json_object, parse_json_object
from sweeper_app.formats.mbf import dump_mbf, parse_mbf
from sweeper_app.formats.position import dump_position, parse_position
from sweeper_app.formats.replay_process import ReaderResult
from sweeper_app.formats.save import parse_save, serialize_save
from sweeper_app.formats.share_code import _compute_checksum, share_code
from sweeper_app.formats.text import decode_text
from sweeper_app.play.clock import Clock
from sweeper_app.play.snapshot import Snapshot
from sweeper_app.rules.kinds import Kind
from sweeper_app.startup.launch import LaunchOptions
from sweeper_app.startup.launch_request import dump_launch, parse_launch
from sweeper_app.storage.archive import open_archive
from sweeper_app.storage.errors import StorageErrorKind
from sweeper_app.storage.import_summary import ImportSummary
from sweeper_app.storage.preferences import parse_preferences, serialize_preferences
from sweeper_app.storage.profile import Profile
from sweeper_app.storage.profile_import import import_profile
from tests.faults.mutation import mutate_bytes, mutate_or_substitute
from tests.support.common import FIXTURES_DIRECTORY, build_record
from tests.support.replay_builders import (
    build_avf,
    build_evf,
    build_evf4,
    build_mvf,
    build_tatham_save,
    iter_script_events,
)
from tests.support.transfers import create_context, export_file

V1_DIRECTORY = FIXTURES_DIRECTORY / "v1"
V3_DIRECTORY = FIXTURES_DIRECTORY / "v3"
INI = (V1_DIRECTORY / "sweeper.ini").read_bytes()
TRAINED_INI = (V3_DIRECTORY / "trained.ini").read_bytes()
RECORDS = [
    parse_record((V1_DIRECTORY / "game.sweeper").read_bytes()),
    generate(Surface("mobius", 4, 12), 6, seed=1),
    generate(Surface("klein", 4, 9), 6, seed=1),
    Game(Surface("flat", 5, 5), 3).record(),
]
POSITIONS = [Snapshot.after(record) for record in RECORDS[:2]]
BOARD = build_record("...*", "....", "...*")
CLICK_SCRIPT = "left:1,0 right:0,3 right:2,3 both:1,2 middle:1,1 left:1,3"


def read_record(data, directory):
    record = parse_record(data)
    assert parse_record(dump_record(record)) == record


def read_save(data, directory):
    save = parse_save(parse_json_object(decode_text(data), "a save"), Clock())
    parse_save(parse_json_object(dump_json_object(serialize_save(save)), "a save"), Clock())
    save.session.play(Action.FLAG, 0)
    save.pencil.compute_clue_counts(
        save.session.surface.neighbours, bytes(save.session.board.tiles)
    )


def read_preferences(data, directory):
    preferences = parse_preferences(parse_json_object(decode_text(data), "preferences"))
    assert parse_preferences(serialize_preferences(preferences)) == preferences


def assert_valid_or_unchanged(directory, original_ini):
    """Assert that the profile opens without errors, or has a newer version and is unchanged."""
    with closing(Profile(directory)) as profile:
        if profile.write_guard.is_writable():
            assert not profile.active_error_kinds
        else:
            assert profile.active_error_kinds == {StorageErrorKind.NEWER_VERSION}
            assert (directory / "sweeper.ini").read_bytes() == original_ini


def read_ini(data, directory):
    """Opening a profile must never raise, and a repaired profile must be valid on reopening."""
    (directory / "sweeper.ini").write_bytes(data)
    Profile(directory).flush()
    assert_valid_or_unchanged(directory, data)
    for path in directory.iterdir():
        path.unlink()


def read_code(data, directory):
    share_code(open_code(data.decode(errors="surrogateescape")).content)


def mutate_share_code(data, rng):
    """Mutate a share code. Half of the results get a valid checksum, to reach the decoder."""
    if rng.random() < 0.5:
        return mutate_bytes(data, rng)
    version, letters = data.decode()[2], list(data.decode()[4:-7])
    letters[rng.randrange(len(letters))] = rng.choice("0123456789ABCDEFGHJKMNPQRSTVWXYZ")
    return f"SW{version}-{''.join(letters)}{_compute_checksum(version, ''.join(letters))}".encode()


def read_export(data, directory, local_archive=None):
    """Import `data` into an empty profile, or one that has imported `local_archive`.

    A second import must change nothing, and the profile must export and reopen without errors.
    """
    (path := directory / "in.sweeper-profile").write_bytes(data)
    archive = open_archive(path)
    with TemporaryDirectory(dir=directory) as name:
        with closing(Profile(Path(name))) as profile:
            if local_archive:
                import_profile(create_context(profile), local_archive)
            import_profile(create_context(profile), archive)
            try:
                assert import_profile(create_context(profile), archive) == ImportSummary()
                open_archive(export_file(profile))
            except SweeperError as error:
                raise AssertionError(error) from error
        with closing(Profile(Path(name))) as profile:
            profile.require_loaded()
            assert not profile.active_error_kinds


def mutate_export(data, rng):
    if rng.random() < 0.2:
        return mutate_bytes(data, rng)
    lines = gzip.decompress(data).splitlines()
    index = rng.randrange(len(lines))
    lines[index] = mutate_or_substitute(lines[index], rng)
    return rng.choice([bytes, gzip.compress])(b"\n".join(lines))


def read_launch(data, directory):
    dump_launch(parse_launch(data))


def convert_replay(data, directory):
    with mock.patch.object(replay, "run_reader", return_value=ReaderResult(json.loads(data), "")):
        read_record(dump_record(replay.parse_replay(b"replay", ".evf")[0]), directory)


def read_mvf(data, directory):
    read_record(dump_record(replay.parse_replay(data, ".mvf")[0]), directory)


def read_arbiter_shift(data, directory):
    assert len(arbiter.strip_shift_presses(data)[0]) == len(data)


def build_reader_output():
    """Return a list with the replay reader subprocess's JSON output for a won game."""
    mouse_events = [
        (time_ms, event, y, x) for time_ms, event, x, y in iter_script_events(CLICK_SCRIPT)
    ]
    header = {"rows": 3, "cols": 4, "mines": BOARD.mines, "player": "Ann", "time_ms": 300}
    return [json.dumps(header | {"cell_pixels": 16, "events": mouse_events}).encode()]


def mutate_reader_output(data, rng):
    """Mutate only numbers and event types: the reader subprocess always emits valid structure."""
    event_types = ["lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m", "sc", "mv", ""]

    def replace_token(match):
        if rng.random() > 0.05:
            return match[0]
        if match[1]:
            return f'"{rng.choice(event_types)}"'
        return str(rng.choice([*range(-1, 17), 255, 2**31, 2**63]))

    return re.sub(r'("[a-z]{2}")|[0-9]+', replace_token, data.decode()).encode()


def create_file_reader(*extensions):
    def read_file(data, directory):
        (path := directory / f"in{random.Random(data).choice(extensions)}").write_bytes(data)
        open_file(path)

    return read_file


def get_ini_entry(key, ini=INI):
    line = next(line for line in ini.decode().splitlines() if line.startswith(key))
    return json.loads(line.split("=", 1)[1]).encode()


SEED_INPUTS = {
    "record": [dump_record(record).encode() for record in RECORDS],
    "position": [dump_position(position).encode() for position in POSITIONS],
    "code": [share_code(record).encode() for record in RECORDS[:2]],
    "tatham": [
        b"4x3:0,1,u101",
        b"4x3:0,1,101",
        b"9x9n10:4,4,m0123456789abcdef01230",
        b"see 4x3%3Au101 now",
    ],
    "saved game": [
        build_tatham_save("O0,1", "F3,0", "C2,0"),
        build_tatham_save(
            "F3,1", ("RESTART", "0,1,u101"), "O3,0;O3,2", ("SOLVE", "S"), PRIVDESC=""
        ),
    ],
}
LAUNCHES = [
    LaunchOptions(None, "mobius", "expert", Kind(no_guess=True), 7),
    LaunchOptions(source="a", opened=Opened(RECORDS[0], "replay", "Ann")),
    LaunchOptions(source="-", opened=Opened(POSITIONS[1], "position")),
]
V4_EXPORT_PATH = FIXTURES_DIRECTORY / "v4" / "all.sweeper-profile"
EXPORT = (V1_DIRECTORY / "all.sweeper-profile").read_bytes()

# Maps a name to (input count in a full run, target function, seed inputs, mutator).
FUZZ_TARGETS = {
    "record": (8000, read_record, SEED_INPUTS["record"], mutate_bytes),
    "save": (
        6000,
        read_save,
        [get_ini_entry("save_cyber"), get_ini_entry("save_mob")],
        mutate_bytes,
    ),
    "save with pencil": (
        3000,
        read_save,
        [get_ini_entry("save_cyber", TRAINED_INI)],
        mutate_or_substitute,
    ),
    "preferences": (4000, read_preferences, [get_ini_entry("preferences")], mutate_bytes),
    "INI": (4000, read_ini, [INI, TRAINED_INI], mutate_bytes),
    "position": (5000, lambda data, _: parse_position(data), SEED_INPUTS["position"], mutate_bytes),
    "mbf": (5000, lambda data, _: dump_mbf(parse_mbf(data)), [dump_mbf(RECORDS[0])], mutate_bytes),
    "Tatham ID": (6000, read_code, SEED_INPUTS["tatham"], mutate_bytes),
    "share code": (5000, read_code, SEED_INPUTS["code"], mutate_share_code),
    "profile export": (3000, read_export, [EXPORT, V4_EXPORT_PATH.read_bytes()], mutate_export),
    "launch request": (5000, read_launch, [*map(dump_launch, LAUNCHES)], mutate_bytes),
    "replay converter": (5000, convert_replay, build_reader_output(), mutate_reader_output),
    "Clone replay": (
        4000,
        read_mvf,
        [
            build_mvf(BOARD, CLICK_SCRIPT, 500),
            build_mvf(BOARD, CLICK_SCRIPT, 500, "version 0.97 beta"),
        ],
        mutate_bytes,
    ),
    "Arbiter's Shift": (
        3000,
        read_arbiter_shift,
        [build_avf(BOARD, f"{CLICK_SCRIPT} shift:0,2", 600)],
        mutate_bytes,
    ),
    "Tatham saved game": (
        5000,
        create_file_reader(".sav"),
        SEED_INPUTS["saved game"],
        mutate_bytes,
    ),
    "replay file": (
        200,
        create_file_reader(""),
        [
            build_evf(BOARD, CLICK_SCRIPT, 300),
            build_evf4(BOARD, CLICK_SCRIPT, 300),
            build_avf(BOARD, CLICK_SCRIPT, 300),
        ],
        mutate_bytes,
    ),
    "any file": (
        4800,
        create_file_reader("", ".sweeper", ".mine", ".mbf"),
        [text for texts in SEED_INPUTS.values() for text in texts],
        mutate_bytes,
    ),
}
