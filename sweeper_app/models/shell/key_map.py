"""Maps keys to actions, and stores custom key bindings."""

import sys
from functools import cached_property
from itertools import groupby
from operator import itemgetter
from typing import Any

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtGui import QKeySequence
lazy from PySide6.QtCore import Qt

from sweeper_app.input.key_positions import get_us_layout_key
from sweeper_app.language import format_message
from sweeper_app.models.registration import Property
from sweeper_app.models.shell.key_actions import (
    BACK_KEYS,
    RESERVED_KEYS,
    KeyAction,
    build_key_actions,
)
from sweeper_app.models.shell.languages import LanguageModel
from sweeper_app.models.shell.settings import SettingsModel

# No key code (0), and `Qt.Key_unknown`.
_UNKNOWN_KEY_CODES = (0, 0x01FFFFFF)
_MODIFIER_KEY_NAMES = ("Shift", "Control", "Alt", "AltGr", "Meta", "Super_L", "Super_R", "CapsLock")


class KeyMap(QObject):
    changed = Signal()

    def __init__(self, settings: SettingsModel, languages: LanguageModel) -> None:
        super().__init__(settings)
        self._settings = settings
        languages.languageChanged.connect(self.reload)

    # Computed on the first key press, to keep it out of the startup path.
    @cached_property
    def _actions(self) -> dict[str, KeyAction]:
        return build_key_actions()

    @Property(list, notify=changed)
    def rows(self) -> list[dict[str, Any]]:
        return [
            action._asdict() | {"name": name, "keys": self._list_key_labels(name)}
            for name, action in self._actions.items()
        ]

    @Property(list, notify=changed)
    def groups(self) -> list[dict[str, Any]]:
        grouped = groupby(self.rows, itemgetter("group"))
        return [{"title": title, "rows": list(rows)} for title, rows in grouped]

    @Property("QVariantMap", notify=changed)
    def titles(self) -> dict[str, str]:
        return {name: action.title for name, action in self._actions.items()}

    @Property("QVariantMap", notify=changed)
    def descriptions(self) -> dict[str, str]:
        return {name: action.description for name, action in self._actions.items()}

    @Property("QVariantMap", notify=changed)
    def labels(self) -> dict[str, str]:
        """The native, translated label of each action's first key and of each fixed key."""
        return self._primary_labels

    @cached_property
    def _primary_labels(self) -> dict[str, str]:
        fixed_labels = {"escape": _format_key_label("Esc"), "tab": _format_key_label("Tab")}
        # macOS formats Ctrl+A as ⌘A, with no "+" after the modifier.
        modifier_labels = {
            modifier.lower(): _format_key_label(f"{modifier}+A")[:-1].removesuffix("+")
            for modifier in ("Ctrl", "Shift")
        }
        return (
            fixed_labels
            | modifier_labels
            | {action: next(iter(self._list_key_labels(action)), "") for action in self._actions}
        )

    def find_action(self, key: int, modifiers: int, scan_code: int, virtual_key: int) -> str:
        """Return the action bound to `key` with `modifiers`, or "" if there is none.

        An unbound non-ASCII `key`, or one that an input method reports as unknown, falls back to
        the key at the same physical position in the US layout.
        """
        key_name = _format_key_name(key, modifiers)
        is_non_ascii = key_name not in self._actions_by_key and 0x7F < key <= sys.maxunicode
        is_unknown_key = key in _UNKNOWN_KEY_CODES and scan_code > 1
        if (is_non_ascii or is_unknown_key) and (
            character := get_us_layout_key(sys.platform, scan_code, virtual_key)
        ):
            key_name = _format_key_name(ord(character), modifiers)
        return self._actions_by_key.get(key_name, "")

    @Slot(int, result=bool)
    def isModifier(self, key: int) -> bool:
        return _is_modifier(key)

    @Slot(int, int, result=bool)
    def isReserved(self, key: int, modifiers: int) -> bool:
        return _format_key_name(key, modifiers) in RESERVED_KEYS

    @Slot(str, int, int, result=str)
    def describeConflict(self, action: str, key: int, modifiers: int) -> str:
        """Return a message that explains why `key` conflicts for `action`, or "" if it is free."""
        key_name = _format_key_name(key, modifiers)
        if key_name in RESERVED_KEYS:
            return format_message(
                self.tr("%1 is needed to move through the menus. Press another key."),
                _format_key_label(key_name),
            )
        bound_action = self._actions_by_key.get(key_name, action)
        if bound_action == action:
            return ""
        text = self.tr("%1 is the key for “%2”. Press it again to take it, or press another key.")
        return format_message(text, _format_key_label(key_name), self._actions[bound_action].title)

    @Slot(str, int, int)
    def bindKey(self, action: str, key: int, modifiers: int) -> None:
        """Bind `key` as the only key of `action`, and unbind it from every other action."""
        key_name = _format_key_name(key, modifiers)
        if key_name not in RESERVED_KEYS:
            custom_bindings = self._settings.preferences.key_bindings
            other_bindings = {
                other_action: [key for key in keys if key != key_name]
                for other_action, keys in custom_bindings.items()
            }
            self._store_bindings(other_bindings | {action: [key_name]})

    @Slot()
    def reset(self) -> None:
        self._store_bindings({})

    def _store_bindings(self, bindings: dict[str, list[str]]) -> None:
        self._settings.set("keys", bindings)
        self.reload()

    def reload(self) -> None:
        for property_name in ("_actions", "_actions_by_key", "_primary_labels"):
            self.__dict__.pop(property_name, None)
        self.changed.emit()

    @cached_property
    def _actions_by_key(self) -> dict[str, str]:
        custom_bindings = {
            name: keys
            for name, keys in self._settings.preferences.key_bindings.items()
            if name in self._actions
        }
        actions_by_key = {
            key: name
            for name, action in self._actions.items()
            if name not in custom_bindings
            for key in action.keys
        }
        for name, keys in custom_bindings.items():
            actions_by_key |= {QKeySequence(key).toString(): name for key in keys}
        actions_by_key.pop("", None)
        return actions_by_key | dict.fromkeys(BACK_KEYS, "back")

    def _list_key_labels(self, action: str) -> list[str]:
        return [
            _format_key_label(key) for key, name in self._actions_by_key.items() if name == action
        ]


def _is_modifier(key: int) -> bool:
    return not key or any(
        key == Qt.Key[f"Key_{name}"] for name in (*_MODIFIER_KEY_NAMES, "unknown")
    )


def _format_key_name(key: int, modifiers: int) -> str:
    modifier_flags = Qt.KeyboardModifier
    modifiers &= ~(modifier_flags.KeypadModifier | modifier_flags.GroupSwitchModifier).value
    # Ignore Shift for symbols and digits: whether they need it depends on the keyboard layout.
    if ord(" ") < key < 0x7F and not chr(key).isalpha():
        modifiers &= ~modifier_flags.ShiftModifier.value
    return "" if _is_modifier(key) else QKeySequence(key | modifiers).toString()


def _format_key_label(key_name: str) -> str:
    return QKeySequence(key_name).toString(QKeySequence.SequenceFormat.NativeText)
