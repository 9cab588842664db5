"""The player's preferences, with their validation and serialization."""

from copy import deepcopy
from dataclasses import dataclass, field, replace
from dataclasses import fields as get_dataclass_fields
from typing import Any

from sweeper_app.formats.json_object import JsonObject, check_version, format_value, require_type
from sweeper_app.language import format_message, translate
from sweeper_app.rules.errors import FormatError, RuleError
from sweeper_app.rules.kinds import GRADES, RANDOM, RANKED_KINDS, BoardSpec, Kind, parse_kind_name
from sweeper_app.rules.levels import (
    Level,
    compute_max_mine_count,
    create_board_spec,
    find_level,
    list_game_levels,
)
from sweeper_app.rules.registry import GAMES, list_game_shapes
from sweeper_app.rules.surface import Surface
from sweeper_app.storage.errors import FormatErrorHandler, raise_error

VERSION = 1

_ALLOWED_VALUES: dict[str, Any] = {
    "game": GAMES,
    **{f"{game}_level": [level.name for level in list_game_levels(game)] for game in GAMES},
    **{f"{game}_shape": [shape.name for shape in list_game_shapes(game)] for game in GAMES},
    **{f"{game}_kind": RANKED_KINDS for game in GAMES},
    "theme": ("dark", "light", "contrast", "classic"),
    "strip_layout": ("strip", "both", "ribbon"),
    "hold_ms": range(150, 1001),
    "cell_size": (0, *range(16, 65)),
    "volume": range(101),
}


@dataclass(frozen=True)
class Preferences:
    """The `key` in each field's metadata is its stored JSON key, and must never change."""

    game: str = field(default="cybergrid", metadata={"key": "game"})
    cybergrid_level: str = field(default="easy", metadata={"key": "cybergrid_level"})
    mobius_level: str = field(default="beginner", metadata={"key": "mobius_level"})
    cybergrid_shape: str = field(
        default=GAMES["cybergrid"].shape, metadata={"key": "cybergrid_shape"}
    )
    mobius_shape: str = field(default=GAMES["mobius"].shape, metadata={"key": "mobius_shape"})
    cybergrid_kind: str = field(default=RANDOM, metadata={"key": "cybergrid_kind"})
    mobius_kind: str = field(default=RANDOM, metadata={"key": "mobius_kind"})
    # Whether the game's custom board is selected instead of its level.
    cybergrid_uses_custom: bool = field(default=False, metadata={"key": "cybergrid_uses_custom"})
    mobius_uses_custom: bool = field(default=False, metadata={"key": "mobius_uses_custom"})
    question_marks: bool = field(default=True, metadata={"key": "question_marks"})
    tap_marks: bool = field(default=False, metadata={"key": "tap_marks"})
    tap_chords: bool = field(default=False, metadata={"key": "tap_chords"})
    flag_around: bool = field(default=False, metadata={"key": "flag_around"})
    hold_ms: int = field(default=450, metadata={"key": "hold_ms"})
    mouse_hold: bool = field(default=True, metadata={"key": "mouse_hold"})
    highlight_neighbours: bool = field(default=True, metadata={"key": "halo"})
    dim_finished: bool = field(default=False, metadata={"key": "dim_finished"})
    live_counter: bool = field(default=False, metadata={"key": "live_counter"})
    # The initial cell size of a flat board in pixels. 0 fits the board to the window.
    cell_size: int = field(default=0, metadata={"key": "cell_size"})
    auto_transpose: bool = field(default=True, metadata={"key": "turn_upright"})
    theme: str = field(default="dark", metadata={"key": "theme"})
    reduced_motion: bool = field(default=False, metadata={"key": "reduced_motion"})
    volume: int = field(default=60, metadata={"key": "volume"})
    muted: bool = field(default=False, metadata={"key": "muted"})
    strip_layout: str = field(default="strip", metadata={"key": "strip_layout"})
    # Show the ribbon below the strip in a tall window. Cleared by selecting the strip-only layout.
    ribbon_when_tall: bool = field(default=True, metadata={"key": "ribbon_when_tall"})
    # [rows, columns, mine count] of each game's most recent custom board.
    cybergrid_custom: list[int] = field(
        default_factory=lambda: [20, 40, 140], metadata={"key": "cybergrid_custom"}
    )
    mobius_custom: list[int] = field(
        default_factory=lambda: [6, 60, 50], metadata={"key": "mobius_custom"}
    )
    language: str = field(default="system", metadata={"key": "language"})
    # The one-time explanations already shown, such as each game's guide.
    seen_topics: list[str] = field(default_factory=list, metadata={"key": "seen"})
    # Maps an action name to the keys that override its default bindings.
    key_bindings: dict[str, list[str]] = field(default_factory=dict, metadata={"key": "keys"})
    # [x, y, width, height, 1 if maximised else 0]. Empty until a geometry has been stored.
    window_geometry: list[int] = field(default_factory=list, metadata={"key": "window"})

    def with_value(self, key: str, value: object) -> Preferences:
        """Return a copy with `key` set to `value`. Raises `FormatError` if either is invalid."""
        if key not in DEFAULTS:
            raise FormatError(f"unknown preference key {key!r}")
        validated_value = _validate_structure(key, value, raise_error)
        if not _is_allowed_value(key, validated_value):
            raise FormatError(
                format_message(translate("Errors", "%1 cannot be %2"), key, format_value(value))
            )
        return replace(self, **{_FIELD_NAMES[key]: validated_value})

    def get_value(self, key: str) -> Any:
        """Return the preference whose stored key is `key`."""
        return getattr(self, _FIELD_NAMES[key])

    def get_level_name(self, game: str) -> str:
        name: str = self.get_value(f"{game}_level")
        return name

    def get_shape_name(self, game: str) -> str:
        name: str = self.get_value(f"{game}_shape")
        return name

    def get_custom_board(self, game: str) -> list[int]:
        return list(self.get_value(f"{game}_custom"))

    @property
    def level(self) -> Level:
        """The selected standard level. All shapes of a game share the same level names."""
        return find_level(self.game, self.get_level_name(self.game), self.get_shape_name(self.game))

    @property
    def kind(self) -> Kind:
        """The kind of the next new game."""
        return parse_kind_name(self.get_value(f"{self.game}_kind"))

    @property
    def custom_spec(self) -> BoardSpec | None:
        """The selected custom board. None if it is unselected, or invalid on the selected shape."""
        if not self.get_value(f"{self.game}_uses_custom"):
            return None
        rows, cols, mine_count = self.get_custom_board(self.game)
        try:
            surface = Surface(self.get_shape_name(self.game), rows, cols)
        except RuleError:
            return None
        is_valid = 1 <= mine_count <= compute_max_mine_count(rows, cols)
        return BoardSpec(surface, mine_count, self.kind) if is_valid else None

    @property
    def board_spec(self) -> BoardSpec:
        """The parameters of the next new game."""
        return self.custom_spec or create_board_spec(self.level, self.kind)


# Maps each stored key to the name of its `Preferences` field.
_FIELD_NAMES = {item.metadata["key"]: item.name for item in get_dataclass_fields(Preferences)}
DEFAULTS = {key: Preferences().get_value(key) for key in _FIELD_NAMES}


def serialize_preferences(preferences: Preferences) -> JsonObject:
    return {"version": VERSION} | {
        key: deepcopy(preferences.get_value(key)) for key in _FIELD_NAMES
    }


def parse_preferences(
    fields: JsonObject, on_error: FormatErrorHandler = raise_error
) -> Preferences:
    """Unknown keys are ignored. A value outside `_ALLOWED_VALUES` falls back to the default."""
    check_version(fields, VERSION)
    # Migration: an earlier release stored Classic as Light plus "chosen_theme".
    if (fields.get("theme"), fields.get("chosen_theme")) == ("light", "classic"):
        fields = fields | {"theme": "classic"}
    # Migration: earlier releases stored one kind for both games.
    fields = {f"{game}_kind": _parse_legacy_kind(fields).name for game in GAMES} | fields
    values = {}
    for key in (key for key in DEFAULTS if key in fields):
        try:
            value = _validate_structure(key, fields[key], on_error)
        except FormatError as error:
            on_error(error)
            continue
        if _is_allowed_value(key, value):
            values[_FIELD_NAMES[key]] = value
    return Preferences(**values)


def merge_preferences(local: Preferences, imported: Preferences) -> Preferences:
    """Use the `imported` value of each preference that has its default value in `local`.

    `window_geometry` always comes from `local`, and `seen_topics` is the union of both.
    """
    local_fields = serialize_preferences(local)
    overrides = {
        key: value
        for key, value in local_fields.items()
        if key not in DEFAULTS or value != DEFAULTS[key]
    }
    overrides |= {
        "window": local.window_geometry,
        "seen": list(dict.fromkeys(local.seen_topics + imported.seen_topics)),
    }
    return parse_preferences(serialize_preferences(imported) | overrides)


def _parse_legacy_kind(fields: JsonObject) -> Kind:
    """`logic` applies only if `no_guess` is true, and `fair` only if it is not."""
    if fields.get("no_guess") is not True:
        return Kind(fair=fields.get("fair") is True)
    grade = str(fields.get("logic")).lower()
    return Kind(True, grade if grade in GRADES else None)


def _is_allowed_value(key: str, value: object) -> bool:
    return key not in _ALLOWED_VALUES or value in _ALLOWED_VALUES[key]


def _validate_structure(key: str, value: Any, on_error: FormatErrorHandler) -> Any:
    """Check the type of `value`, and return it normalized.

    An invalid item of `seen` or `keys` is passed to `on_error` and dropped. Any other error raises
    `FormatError`.
    """

    def is_string_list(items: object) -> bool:
        try:
            for item in require_type(items, list, key):
                require_type(item, str, key)
        except FormatError as error:
            on_error(error)
            return False
        return True

    require_type(value, type(DEFAULTS[key]), key)
    if key == "seen":
        return [element for element in value if is_string_list([element])]
    if key == "keys":
        return {action: keys for action, keys in value.items() if is_string_list(keys)}
    if isinstance(value, list):
        value = [require_type(element, int, key) for element in value]
        if len(value) != 3 and key != "window":
            template = translate("Errors", "%1 must hold rows, columns and mines")
            raise FormatError(format_message(template, key))
    return value.lower() if isinstance(value, str) else value
