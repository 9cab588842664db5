"""Corrupt, newer, inaccessible and disk-full profiles, exercised through the app's models."""

import ctypes
import os
import random
import shutil
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from harness.desktop import wait_until
from harness.model_actions import start_game, win_game
from sweeper_app import Action
from sweeper_app.storage import atomic_write, review_cache
from sweeper_app.storage.save_reader import read_running_save
from tests.faults import user_actions
from tests.faults.file_access import hold_open, make_read_only, make_unreadable
from tests.faults.helpers import (
    IS_FULL_RUN,
    SEED,
    create_application,
    open_models,
    run_in_child,
    wait_for_writes,
)
from tests.faults.profile_scenarios import (
    CORRUPTIONS,
    VARIANT_COUNT,
    drop_root_privileges,
    play_session,
)
from tests.support.profiles import (
    GAME_FILE,
    HISTORY_FILE,
    INI_FILE,
    raise_stored_version,
    read_directory_tree,
)


def read_profile_files(directory):
    """Map file names to contents, except the review cache, which is written in the background."""
    return {
        path.name: path.read_bytes() for path in directory.iterdir() if not path.match("reviews.*")
    }


def check_corrupt_file(send, root, name, corruption):
    rng = random.Random(SEED)
    assert play_session(root / "valid") == ([], 2)
    for index in range(1 if corruption == "empty" else VARIANT_COUNT):
        directory = shutil.copytree(root / "valid", root / str(index))
        data = CORRUPTIONS[corruption]((directory / name).read_bytes(), rng)
        (directory / name).write_bytes(data)
        warning_topics, game_count = play_session(directory)
        assert warning_topics == ["CORRUPT" if name == INI_FILE else "history/CORRUPT"], (
            warning_topics,
            data[-40:],
        )
        assert game_count >= (4 if name == INI_FILE else 2)
        assert play_session(directory) == ([], game_count + 2)
        assert [path.read_bytes() for path in directory.glob("*.damaged-*")] == [data]


@pytest.mark.parametrize("corruption", CORRUPTIONS)
@pytest.mark.parametrize("name", [INI_FILE, HISTORY_FILE])
def test_corrupt_file_is_reported_once_and_backed_up(tmp_path, name, corruption):
    run_in_child(check_corrupt_file, tmp_path, name, corruption, timeout_s=300)


def check_newer_file(send, directory, name):
    play_session(directory)
    raise_stored_version(directory, name)
    (directory / review_cache.FILE_NAME).write_bytes(b"damaged")
    expected_files = read_directory_tree(directory)
    for _ in range(2):
        assert play_session(directory) == (["NEWER_VERSION"], 0 if name == HISTORY_FILE else 2)
        with open_models(directory) as models:
            user_actions.read_progress_page(models)
        assert read_directory_tree(directory) == expected_files


@pytest.mark.parametrize("name", [INI_FILE, HISTORY_FILE, GAME_FILE])
def test_newer_profile_is_reported_at_each_start_and_stays_unchanged(tmp_path, name):
    run_in_child(check_newer_file, tmp_path, name)


def check_restricted_file(send, name, restrict_access, topic_prefix, expected_game_count):
    if os.name == "posix":
        drop_root_privileges()
    atomic_write.RETRY_TIMEOUT_S /= 25
    with tempfile.TemporaryDirectory() as directory:
        play_session(directory := Path(directory))
        expected_files = read_profile_files(directory)
        with restrict_access(directory / name):
            warning_topics, _ = play_session(directory)
        assert [warning_topic[: len(topic_prefix)] for warning_topic in warning_topics] == [
            topic_prefix
        ], warning_topics
        assert read_profile_files(directory).get(
            name, read_profile_files(directory)
        ) == expected_files.get(name, expected_files)
        assert play_session(directory, win_count=0) == ([], expected_game_count)


@pytest.mark.parametrize(
    ("name", "restrict_access", "topic_prefix", "expected_game_count"),
    [
        (".", make_read_only, "UNWRITABLE", 2),
        (".", make_unreadable, "UNREADABLE", 2),
        (INI_FILE, make_read_only, "UNWRITABLE", 4),
        (INI_FILE, make_unreadable, "UNREADABLE", 4),
        (HISTORY_FILE, make_read_only, "history/UNWRITABLE", 4),
        (HISTORY_FILE, make_unreadable, "history/UN", 4),
    ],
)
def test_inaccessible_file_is_reported_once_and_left_unchanged(
    name, restrict_access, topic_prefix, expected_game_count
):
    run_in_child(check_restricted_file, name, restrict_access, topic_prefix, expected_game_count)


def play_with_file_held_open(send, directory, held_s, retry_timeout_s):
    atomic_write.RETRY_TIMEOUT_S = retry_timeout_s
    with open_models(directory) as models:
        start_game(models, level_name="hard")
        wait_for_writes(models)
        with hold_open(directory / INI_FILE):
            models.moveQueue.play_move(Action.OPEN, 40)
            models.navigation.navigateBack()
            deadline = time.monotonic() + held_s
            wait_until(
                lambda: (
                    create_application().processEvents()
                    or models.warning_topics
                    or time.monotonic() > deadline
                )
            )
            send(list(models.notifications.by_topic))
        wait_until(
            lambda: create_application().processEvents() or not models.notifications.by_topic
        )
        wait_until(lambda: read_running_save(directory, "cybergrid").session.moves)


@pytest.mark.parametrize(
    ("held_s", "retry_timeout_s", "expected_topics"), [(2, 60, []), (60, 0.2, ["UNWRITABLE"])]
)
def test_write_to_file_held_open_is_retried_and_warning_is_dismissed(
    tmp_path, held_s, retry_timeout_s, expected_topics
):
    assert run_in_child(play_with_file_held_open, tmp_path, held_s, retry_timeout_s) == [
        expected_topics
    ]


def play_with_blocked_history(send, directory):
    (directory / HISTORY_FILE).mkdir()
    with open_models(directory) as models:
        start_game(models)
        models.moveQueue.play_move(Action.OPEN, 40)
        win_game(models)
        wait_for_writes(models)
        send(len(models.notifications.by_topic))
        (directory / HISTORY_FILE).rmdir()
        models.history.flush_pending_games()
        wait_for_writes(models)
        send(len(models.notifications.by_topic))


def test_history_warning_is_dismissed_after_successful_write(tmp_path):
    assert run_in_child(play_with_blocked_history, tmp_path) == [1, 0]


@contextmanager
def limit_file_size(directory, free_bytes):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (free_bytes, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def fill_disk(directory, free_bytes):
    filler_path = directory.parent / "filler"
    filler_path.write_bytes(bytes(max(0, shutil.disk_usage(directory).free - free_bytes)))
    yield
    filler_path.unlink()


def mount_small_disk(directory):
    """Mount a 512 KiB tmpfs on `directory`, in namespaces private to this process."""
    if sys.platform != "linux":
        pytest.skip("needs Linux's tmpfs")
    libc, uid, gid = ctypes.CDLL(None), os.getuid(), os.getgid()
    namespace_flags = 0x10000000 | 0x20000  # CLONE_NEWUSER | CLONE_NEWNS
    try:
        if libc.unshare(namespace_flags):
            raise OSError
        proc_files = {"setgroups": "deny", "uid_map": f"0 {uid} 1", "gid_map": f"0 {gid} 1"}
        for name, text in proc_files.items():
            Path("/proc/self", name).write_text(text)
        if libc.mount(b"tmpfs", os.fsencode(directory), b"tmpfs", 0, b"size=512k"):
            raise OSError
    except OSError:
        pytest.skip("cannot mount a tmpfs in a private namespace")


def check_full_disk(send, root, limit_space):
    if limit_space is fill_disk:
        mount_small_disk(root)
    for free_bytes in range(0, 40_000, 1024) if IS_FULL_RUN else (0, 4096):
        play_session(directory := root / "profile")
        expected_files = read_profile_files(directory)
        with limit_space(directory, free_bytes):
            warning_topics, _ = play_session(directory, win_count=3)
        # If the history write fails first, a later INI write failure is a second warning.
        history_topic, save_topic = "history/UNWRITABLE", "UNWRITABLE"
        assert warning_topics in ([], [history_topic], [save_topic], [history_topic, save_topic]), (
            free_bytes,
            warning_topics,
        )
        if free_bytes == 0:
            assert warning_topics == ["UNWRITABLE"]
            assert read_profile_files(directory) == expected_files
        later_topics, game_count = play_session(directory, win_count=0)
        assert not later_topics, (free_bytes, later_topics)
        assert 2 <= game_count <= 5 if warning_topics else game_count == 5, (
            free_bytes,
            warning_topics,
            game_count,
        )
        shutil.rmtree(directory)

    # Changes pending in memory are written once space is available.
    play_session(directory)
    with open_models(directory) as models, limit_space(directory, 0):
        start_game(models)
        models.moveQueue.play_move(Action.OPEN, 40)
        win_game(models)
        wait_for_writes(models)
    assert play_session(directory, win_count=0) == ([], 3)


@pytest.mark.skipif(os.name != "posix", reason="requires RLIMIT_FSIZE or tmpfs")
@pytest.mark.parametrize("limit_space", [limit_file_size, fill_disk])
def test_full_disk_is_reported_once_without_corrupting_profile(tmp_path, limit_space):
    run_in_child(check_full_disk, tmp_path, limit_space, timeout_s=300)
