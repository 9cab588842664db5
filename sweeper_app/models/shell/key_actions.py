"""Defines the bindable key actions and their default keys."""

from typing import NamedTuple

from PySide6.QtGui import QKeySequence

from sweeper_app.language import translate

_StandardKey = QKeySequence.StandardKey

# Back navigation and focus traversal use these keys, so they cannot be rebound.
BACK_KEYS = ("Esc", "Alt+Left", "Back")
RESERVED_KEYS = (*BACK_KEYS, "Tab", "Backtab", "Shift+Backtab", "Shift+Tab")


class KeyAction(NamedTuple):
    group: str
    # Shared by the command's button, its tooltip and the Keys page.
    title: str
    keys: list[str]
    # An explanation for an action whose short `title` is unclear; otherwise empty.
    description: str


def build_key_actions() -> dict[str, KeyAction]:
    play_actions = {
        "left": (translate("Keys", "Cursor left"), ["Left"]),
        "right": (translate("Keys", "Cursor right"), ["Right"]),
        "up": (translate("Keys", "Cursor up"), ["Up"]),
        "down": (translate("Keys", "Cursor down"), ["Down"]),
        "leap_left": (translate("Keys", "Five cells left"), ["Shift+Left"]),
        "leap_right": (translate("Keys", "Five cells right"), ["Shift+Right"]),
        "leap_up": (translate("Keys", "Five cells up"), ["Shift+Up"]),
        "leap_down": (translate("Keys", "Five cells down"), ["Shift+Down"]),
        "open": (translate("Keys", "Open a cell"), ["Space"]),
        "mark": (translate("Keys", "Mark a cell"), ["F"]),
        "flag_mode": (translate("Keys", "Flag"), ["G"]),
        "pencil": (translate("Keys", "Pencil"), ["S"]),
        "wipe": (translate("Keys", "Wipe"), ["Shift+S"]),
        "read": (translate("Keys", "Read the neighbours aloud"), ["R"]),
        "pause": (translate("Keys", "Pause"), ["P", "Pause"]),
    }
    coach_actions = {
        "hint": (translate("Keys", "Hint"), ["H"]),
        "hint_back": (translate("Keys", "Step back"), ["Shift+H"]),
        "lesson": (translate("Keys", "Lesson"), ["L"]),
        "odds": (translate("Keys", "Odds"), ["O"]),
    }
    view_actions = {
        "zoom_in": (
            translate("Keys", "Larger"),
            _list_standard_keys(_StandardKey.ZoomIn, "+", "=", "Ctrl+="),
        ),
        "zoom_out": (
            translate("Keys", "Smaller"),
            _list_standard_keys(_StandardKey.ZoomOut, "-"),
        ),
        "close_up": (translate("Keys", "Closer"), ["Z"]),
        "fit": (translate("Keys", "Show all"), ["0", "Ctrl+0"]),
    }
    strip_actions = {
        "slide_left": (translate("Keys", "Slide back"), ["A", "PgUp"]),
        "slide_right": (translate("Keys", "Slide on"), ["D", "PgDown"]),
        "next_stretch": (translate("Keys", "Next"), ["N"]),
        "layout": (translate("Keys", "View"), ["V"]),
        "turn_left": (translate("Keys", "Turn left"), ["Ctrl+Left"]),
        "turn_right": (translate("Keys", "Turn right"), ["Ctrl+Right"]),
        "turn_up": (translate("Keys", "Turn up"), ["Ctrl+Up"]),
        "turn_down": (translate("Keys", "Turn down"), ["Ctrl+Down"]),
    }
    app_actions = {
        "new_game": (
            translate("Keys", "New game"),
            _list_standard_keys(_StandardKey.New, "F2"),
        ),
        "open_file": (translate("Keys", "Open"), _list_standard_keys(_StandardKey.Open)),
        "paste": (translate("Keys", "Paste and play"), _list_standard_keys(_StandardKey.Paste)),
        "undo": (translate("Keys", "Undo"), _list_standard_keys(_StandardKey.Undo)),
        "help": (
            translate("Keys", "How to play"),
            _list_standard_keys(_StandardKey.HelpContents, "F1"),
        ),
        "keys": (translate("Keys", "Keys"), ["K"]),
        "settings": (
            translate("Keys", "Settings"),
            _list_standard_keys(_StandardKey.Preferences, "Ctrl+,"),
        ),
        "mute": (translate("Keys", "Mute"), ["M"]),
        "full_screen": (
            translate("Keys", "Full screen"),
            _list_standard_keys(_StandardKey.FullScreen, "F11"),
        ),
        "quit": (translate("Keys", "Quit"), _list_standard_keys(_StandardKey.Quit, "Ctrl+Q")),
    }
    groups = (
        (translate("Keys", "Playing"), play_actions),
        (translate("Keys", "Coach"), coach_actions),
        (translate("Keys", "Zoom"), view_actions),
        (translate("Keys", "In MobiusSweeper"), strip_actions),
        (translate("Keys", "Anywhere"), app_actions),
    )
    descriptions = _build_action_descriptions()
    return {
        name: KeyAction(group, title, keys, descriptions.get(name, ""))
        for group, actions in groups
        for name, (title, keys) in actions.items()
    }


def _build_action_descriptions() -> dict[str, str]:
    return {
        "open": translate("Keys", "On a number, opens around it"),
        "mark": translate("Keys", "A flag, a question mark or nothing"),
        "flag_mode": translate("Keys", "Makes taps and clicks set flags"),
        "pencil": translate("Keys", "Tries out an idea, and opens nothing"),
        "wipe": translate("Keys", "Removes all pencil marks"),
        "hint": translate("Keys", "Explains a move, step by step"),
        "hint_back": translate("Keys", "Shows a hint's previous step"),
        "lesson": translate("Keys", "Teaches a hint's pattern"),
        "odds": translate("Keys", "Shows each cell's chance of a mine"),
        "close_up": translate("Keys", "Brings the cells close enough to play"),
        "next_stretch": translate("Keys", "Goes to unfinished cells"),
        "layout": translate("Keys", "3D, unrolled or both"),
        "open_file": translate("Keys", "A friend's code, or a file"),
    }


def _list_standard_keys(action: _StandardKey, *extra_keys: str) -> list[str]:
    """Return the platform's keys for `action`, except rare dedicated keys, plus `extra_keys`."""
    keys = [key.toString() for key in QKeySequence.keyBindings(action)]
    common_keys = [key for key in keys if "+" in key or key in ("F1", "F11")]
    return list(dict.fromkeys([*common_keys, *extra_keys]))
