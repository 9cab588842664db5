"""Exports and imports profiles on the calling thread."""

from contextlib import closing

import pytest

from sweeper_app.rules.board import Status
from sweeper_app.storage.archive import open_archive
from sweeper_app.storage.history_store import HistoryStore
from sweeper_app.storage.profile import Profile
from sweeper_app.storage.profile_export import export_profile
from sweeper_app.storage.profile_import import import_profile
from sweeper_app.storage.transfer import TransferContext
from tests.support.game_copies import copy_game
from tests.support.profiles import EASY


def create_context(profile, **options):
    return TransferContext(profile, HistoryStore(profile, pytest.fail), **options)


def export_file(profile):
    """Export `profile` into its own directory, and return the file's path."""
    profile.directory.mkdir(exist_ok=True)
    export_profile(create_context(profile), path := profile.directory / "all.sweeper-profile")
    return path


def import_file(profile, path, **options):
    return import_profile(create_context(profile, **options), open_archive(path))


def store_saves(profile, *saves):
    """Store copies of `saves` as the app would, with the best time of a ranked win."""
    for save in map(copy_game, saves):
        if save.session.is_ranked and save.session.board.status is Status.WON:
            profile.submit_best_time(EASY, save)
        profile.store_save(save)


def export_saves(directory, *saves):
    with closing(Profile(directory)) as profile:
        store_saves(profile, *saves)
        return export_file(profile)
