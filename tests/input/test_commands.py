"""Tests for resolving key actions to commands."""

import pytest

from sweeper_app.input.commands import CommandContext, resolve_command

GAME = CommandContext(in_game=True)


@pytest.mark.parametrize(
    ("action", "context", "expected_command"),
    [
        ("open", GAME, "open"),
        ("open", CommandContext(), ""),
        ("open", GAME._replace(paused=True), ""),
        ("pause", GAME._replace(paused=True), "pause"),
        ("flag_mode", GAME._replace(help_prompt_open=True), "flag_mode"),
        ("mute", GAME._replace(help_prompt_open=True), "mute"),
        ("leave", GAME._replace(paused=True), "leave"),
        ("back", GAME._replace(result_dialog_open=True, coach_open=True), "dismiss_result_dialog"),
        ("back", GAME._replace(coach_open=True), "close_coach"),
        ("back", CommandContext(coach_open=True), "back"),
    ],
)
def test_resolve_command_depends_on_context(action, context, expected_command):
    assert resolve_command(action, context) == expected_command


def test_resolve_command_repeats_only_cursor_and_view_actions():
    actions = ("left", "zoom_in", "open", "mark", "new_game", "back")
    repeated = [action for action in actions if resolve_command(action, GAME, is_repeat=True)]
    assert repeated == ["left", "zoom_in"]
