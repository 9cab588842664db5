"""Storage of shared and daily games in their own slots."""

import shutil
from datetime import date

from sweeper_app import Surface, daily_record, generate
from sweeper_app.formats.save import SHARED_SLOT
from sweeper_app.storage.profile import Profile
from tests.support.common import FIXTURES_DIRECTORY
from tests.support.profiles import create_running_game


def test_version_1_shared_games_daily_games_and_preferences_load_completely(tmp_path):
    shutil.copy(FIXTURES_DIRECTORY / "v1" / "guests.ini", tmp_path / "sweeper.ini")
    profile = Profile(tmp_path)
    assert {
        slot: (save.session.to_record(), save.daily_date)
        for slot, save in profile.games.running.items()
    } == {
        "guest": (generate(Surface("flat", 9, 9), 10, seed=2), ""),
        "daily_cybergrid": (daily_record("cybergrid", date(2026, 12, 25)), "2026-12-25"),
        "daily_mobius": (daily_record("mobius", date(2026, 12, 25)), "2026-12-25"),
    }
    preferences = profile.preferences
    assert (preferences.language, preferences.mobius_custom) == ("de", [5, 50, 30])
    assert preferences.seen_topics == ["help", "lesson/one-one"]


def test_daily_game_does_not_displace_running_game(tmp_path):
    profile, own_save, daily_save = Profile(tmp_path), create_running_game(), create_running_game()
    daily_save.slot, daily_save.daily_date = SHARED_SLOT, "2026-03-01"
    profile.store_save(own_save)
    profile.store_save(daily_save)
    profile.flush()
    saves = Profile(tmp_path).games.running
    assert saves["cybergrid"].game_id == own_save.game_id
    assert saves["daily_cybergrid"].slot == SHARED_SLOT
    assert saves["daily_cybergrid"].daily_date == "2026-03-01"
