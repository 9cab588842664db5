"""Kills the app repeatedly while it migrates a profile that earlier releases wrote."""

import random
import shutil
import threading
import time
from collections import Counter
from contextlib import closing
from itertools import islice
from pathlib import Path
from unittest import mock

from sweeper_app.storage import row_table
from sweeper_app.storage.history_store import HistoryStore
from sweeper_app.storage.profile import Profile
from sweeper_app.storage.rows import MIGRATED_FILES
from sweeper_app.storage.save_reader import read_unfinished_saves
from sweeper_app.storage.settings_file import SettingsFile
from tests.faults.helpers import IS_FULL_RUN, SEED, iter_messages, print_report, start_child
from tests.support.common import FIXTURES_DIRECTORY
from tests.support.profiles import load_profile

ROUND_COUNT, KILLS_PER_ROUND = (150, 3) if IS_FULL_RUN else (4, 2)
FIXTURE_NAMES = ("three-releases", "v4-after-downgrades")


def migrate_until_killed(send, directory):
    """Send a message before each step that changes a file, and "done" after the last."""
    send_lock = threading.Lock()

    def report_calls(owner, name):
        function = getattr(owner, name)

        def send_and_call(*arguments, **options):
            with send_lock:
                send(name)
            return function(*arguments, **options)

        mock.patch.object(owner, name, send_and_call).start()

    report_calls(SettingsFile, "write")
    report_calls(row_table, "write_rows")
    report_calls(Path, "unlink")
    report_calls(Path, "rmdir")
    profile, _ = load_profile(directory)
    HistoryStore(profile, lambda error: None).sync_history()
    profile.close()
    send("done")


def read_migrated_state(directory, copy_directory):
    """Return what a start would load. A copy is opened, so that `directory` stays unchanged."""
    shutil.rmtree(copy_directory, ignore_errors=True)
    shutil.copytree(directory, copy_directory)
    listed_ids = sorted(save.game_id for save in read_unfinished_saves(copy_directory))
    profile, errors = load_profile(copy_directory)
    finished_ids = HistoryStore(profile, errors.append).sync_history().list_game_ids()
    profile.close()
    assert (errors, (copy_directory / "aside").exists()) == ([], False)
    with closing(Profile(copy_directory)) as profile:
        assert not profile.rows.get_collection(MIGRATED_FILES)
        games = [game.read() for game in profile.games.list_snapshots()]
        assert sorted(game["save"]["id"] for game in games) == listed_ids
        return games, finished_ids, profile.progress, profile.drills


def test_kills_during_migration_lose_and_duplicate_nothing(tmp_path):
    rng, directory, copy_directory = random.Random(SEED), tmp_path / "profile", tmp_path / "copy"
    last_steps = Counter()
    for round_index in range(ROUND_COUNT):
        shutil.rmtree(directory, ignore_errors=True)
        shutil.copytree(FIXTURES_DIRECTORY / FIXTURE_NAMES[round_index % 2], directory)
        expected_state = read_migrated_state(directory, copy_directory)
        for _ in range(KILLS_PER_ROUND):
            with start_child(migrate_until_killed, directory) as (process, reader):
                steps = list(islice(iter_messages(reader), rng.randrange(1, 12)))
                time.sleep(rng.uniform(0, 0.002))
                process.kill()
                process.join()
                steps += iter_messages(reader)
            last_steps[steps[-1]] += 1
            assert read_migrated_state(directory, copy_directory) == expected_state
    assert last_steps.keys() - {"done"}
    print_report(f"{last_steps.total()} kills, by last step: {dict(last_steps)}")
