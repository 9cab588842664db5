"""Corrupt, newer and inaccessible auxiliary files: the review cache and suspended games."""

import os
import random
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

from sweeper_app import Action
from sweeper_app.storage import atomic_write
from sweeper_app.storage.history import History
from sweeper_app.storage.review_cache import FILE_NAME, VERSION, read_digests
from tests.faults import user_actions
from tests.faults.file_access import make_read_only, make_unreadable
from tests.faults.helpers import SEED, list_closed_cells, open_models, run_in_child, wait_for_writes
from tests.faults.profile_scenarios import CORRUPTIONS, VARIANT_COUNT, drop_root_privileges
from tests.faults.training_fuzz_targets import FINISHED_GAMES, SUSPENDED_PATH

GAME_IDS = {game.result.game_id for game in FINISHED_GAMES}
SUSPENDED_GAME_BYTES = SUSPENDED_PATH.read_bytes()


def iter_corrupt_variants(data):
    rng = random.Random(SEED)
    for name, corrupt in CORRUPTIONS.items():
        yield from (corrupt(data, rng) for _ in range(1 if name == "empty" else VARIANT_COUNT))


def read_report_texts(directory):
    with open_models(directory) as models:
        report_texts = user_actions.read_progress_page(models)
    assert models.warning_topics == []
    return report_texts


@contextmanager
def create_unprivileged_directory(warm_up):
    """Drop root privileges, and yield a temporary directory.

    `warm_up` runs first to resolve lazy imports, since the unprivileged user may be unable to read
    the checkout.
    """
    with tempfile.TemporaryDirectory() as name:
        warm_up(Path(name))
    if os.name == "posix":
        drop_root_privileges()
    atomic_write.RETRY_TIMEOUT_S /= 25
    with tempfile.TemporaryDirectory() as name:
        yield Path(name)


def review_games(directory):
    History(directory, AssertionError).import_games(FINISHED_GAMES)
    return read_report_texts(directory)


def check_faulty_cache(send):
    with create_unprivileged_directory(review_games) as directory:
        report_texts, cache_path = review_games(directory), directory / FILE_NAME
        digests, data = read_digests(directory, GAME_IDS), cache_path.read_bytes()
        assert digests.keys() == GAME_IDS
        (newer_cache_path := directory / f"reviews.v{VERSION + 1}.sqlite").write_bytes(b"newer")
        for corrupt_data in iter_corrupt_variants(data):
            cache_path.write_bytes(corrupt_data)
            assert read_report_texts(directory) == report_texts
            assert read_report_texts(directory) == report_texts
            assert read_digests(directory, GAME_IDS) == digests
        for restrict_access in make_read_only, make_unreadable:
            for content in data, b"":
                cache_path.write_bytes(content)
                with restrict_access(cache_path):
                    assert read_report_texts(directory) == report_texts
                    # The app may delete the cache, but restoring permissions needs a file.
                    if not cache_path.exists():
                        cache_path.touch()
        assert newer_cache_path.read_bytes() == b"newer"


def test_corrupt_or_inaccessible_review_cache_does_not_change_report():
    run_in_child(check_faulty_cache, timeout_s=300)


def resume_suspended_game(directory, data=SUSPENDED_GAME_BYTES):
    """Write `data` (unless None) as a suspended game's file, and resume that game.

    Return the warning topics, and whether the game loaded.
    """
    if data is not None:
        shutil.rmtree(directory)
        (directory / "aside").mkdir(parents=True)
        (directory / "aside" / SUSPENDED_PATH.name).write_bytes(data)
    with open_models(directory) as models:
        row = user_actions.read_unfinished_page(models)["a1"]
        models.starter.continueById("a1")
        is_loaded = models.game.is_loaded
        assert bool(row["imageId"]) == is_loaded
        if is_loaded:
            models.moveQueue.play_move(Action.FLAG, list_closed_cells(models)[0])
        wait_for_writes(models)
    return models.warning_topics, is_loaded


def check_faulty_game_file(send):
    with create_unprivileged_directory(resume_suspended_game) as directory:
        file = directory / "aside" / SUSPENDED_PATH.name
        for data in iter_corrupt_variants(SUSPENDED_GAME_BYTES):
            assert resume_suspended_game(directory, data) == (["open"], False)
            assert file.read_bytes() == data
        newer_game = SUSPENDED_GAME_BYTES.replace(b'version\\":1', b'version\\":99')
        warning_topics, is_loaded = resume_suspended_game(directory, newer_game)
        assert sorted(warning_topics) == ["NEWER_VERSION", "open"]
        assert is_loaded is False
        assert file.read_bytes() == newer_game
        file.write_bytes(SUSPENDED_GAME_BYTES)
        with make_unreadable(file):
            assert resume_suspended_game(directory, None) == (["open"], False)
        with make_read_only(file.parent):
            assert resume_suspended_game(directory, None) == ([], True)
        assert file.exists()
        with open_models(directory) as models:
            assert len(models.profile.games.find("a1").session.moves) == 2
            assert len(user_actions.read_unfinished_page(models)) == 1
        assert (models.warning_topics, file.exists()) == ([], False)


def test_faulty_suspended_game_file_is_preserved_and_affects_only_that_game():
    run_in_child(check_faulty_game_file, timeout_s=300)
