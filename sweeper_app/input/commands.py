"""Resolves a key action to a command, depending on the state of the UI."""

from typing import NamedTuple

# Maps each cursor action to its (row, column) offset on the unrolled board.
CURSOR_OFFSETS = {
    f"{prefix}{name}": (distance * row_delta, distance * column_delta)
    for prefix, distance in (("", 1), ("leap_", 5))
    for name, (row_delta, column_delta) in {
        "left": (0, -1),
        "right": (0, 1),
        "up": (-1, 0),
        "down": (1, 0),
    }.items()
}
ROTATION_DIRECTIONS = {
    "turn_left": (-1, 0),
    "turn_right": (1, 0),
    "turn_up": (0, -1),
    "turn_down": (0, 1),
}

_GLOBAL_ACTIONS = {
    *("leave", "quit", "full_screen", "undo", "new_game", "help"),
    *("open_file", "paste", "keys", "settings", "mute"),
}
# Only these commands auto-repeat, so a held key never plays a move twice.
_REPEATABLE_COMMANDS = {
    *CURSOR_OFFSETS,
    *ROTATION_DIRECTIONS,
    *("zoom_in", "zoom_out", "slide_left", "slide_right"),
}


class CommandContext(NamedTuple):
    # True if the game screen is visible and no page covers it.
    in_game: bool = False
    help_prompt_open: bool = False
    paused: bool = False
    result_dialog_open: bool = False
    coach_open: bool = False
    pencil_active: bool = False


def resolve_command(action: str, context: CommandContext, is_repeat: bool = False) -> str:
    """Return the command for `action`, or "" if `context` or `is_repeat` disallows the action."""
    command = _map_action(action, context)
    return command if command in _REPEATABLE_COMMANDS or not is_repeat else ""


def _map_action(action: str, context: CommandContext) -> str:
    if action == "back":
        back_commands = {
            "pause": context.paused,
            "decline_help": context.help_prompt_open,
            "dismiss_result_dialog": context.result_dialog_open,
            "close_coach": context.coach_open,
            "deactivate_pencil": context.pencil_active,
        }
        return next(
            (name for name, is_active in back_commands.items() if is_active and context.in_game),
            "back",
        )
    if action in _GLOBAL_ACTIONS:
        return action
    if not context.in_game or (context.paused and action != "pause"):
        return ""
    return action
