"""Tests the kind migration and the selection of the next board."""

import pytest

from sweeper_app.rules.kinds import RANKED_KINDS
from sweeper_app.storage.preferences import Preferences, parse_preferences, serialize_preferences


@pytest.mark.parametrize(
    ("no_guess", "logic", "fair", "expected_kind"),
    [
        (False, "", False, "random"),
        (False, "tricky", True, "fair"),
        (True, "", True, "no-guess"),
        (True, "fiendish", False, "fiendish"),
        (True, "unknown", False, "no-guess"),
        ("yes", [], 1, "random"),
    ],
)
def test_legacy_kind_migrates_to_both_games(no_guess, logic, fair, expected_kind):
    fields = {"version": 1, "no_guess": no_guess, "logic": logic, "fair": fair}
    preferences = parse_preferences(fields)
    assert (preferences.cybergrid_kind, preferences.mobius_kind) == (expected_kind, expected_kind)
    assert parse_preferences(serialize_preferences(preferences)) == preferences


@pytest.mark.parametrize("kind", RANKED_KINDS)
def test_game_kind_overrides_legacy_kind(kind):
    preferences = parse_preferences({"version": 1, "no_guess": True, "cybergrid_kind": kind})
    assert (preferences.board_spec.kind.name, preferences.mobius_kind) == (kind, "no-guess")


@pytest.mark.parametrize(
    ("shape", "custom_board", "expected_cols"),
    [
        ("torus", [4, 4, 7], 4),
        ("mobius", [4, 4, 7], 40),
        ("torus", [4, 4, 8], 44),
        ("torus", [4, 4, 0], 44),
        ("torus", [-1, 9999, 1], 44),
    ],
)
def test_custom_board_is_selected_only_if_valid_on_shape(shape, custom_board, expected_cols):
    preferences = Preferences(
        game="mobius", mobius_shape=shape, mobius_custom=custom_board, mobius_uses_custom=True
    )
    assert preferences.board_spec.surface.cols == expected_cols
