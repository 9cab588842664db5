"""Tests for the keys that the models write to a save's `view` object."""

from harness.model_actions import start_game
from sweeper_app.formats.save import serialize_save


def test_cursor_state_is_serialized_under_stored_keys(models):
    start_game(models)
    models.inputMapper.tap(40)
    models.cursor.move_in_screen_direction(1, 0)
    models.flush_saves()
    stored_view = serialize_save(models.profile.games.running["cybergrid"])["save"]["view"]
    assert set(stored_view) == {"cursor_lane", "cursor_step", "cursor_shown"}
