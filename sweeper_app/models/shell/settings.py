"""Exposes the player's preferences to QML."""

from typing import Any

from PySide6.QtCore import QObject, QRect, Signal, Slot
from PySide6.QtGui import QGuiApplication

from sweeper_app.models.registration import Property
from sweeper_app.models.shell.window_geometry import fit_to_screen, is_small_screen
from sweeper_app.rules.kinds import BoardSpec
from sweeper_app.rules.registry import GAMES, SHAPES
from sweeper_app.storage.preferences import DEFAULTS, Preferences
from sweeper_app.storage.profile import Profile

_MAX_COORDINATE = 1_000_000


class SettingsModel(QObject):
    changed = Signal()

    def __init__(self, profile: Profile, parent: QObject) -> None:
        super().__init__(parent)
        self._profile = profile

    @property
    def preferences(self) -> Preferences:
        return self._profile.preferences

    @Property(str, notify=changed)
    def game(self) -> str:
        return self.preferences.game

    @Property("QVariantMap", notify=changed)
    def shapes(self) -> dict[str, str]:
        """The selected shape name for each game name."""
        return {game: self.preferences.get_shape_name(game) for game in GAMES}

    @Property(str, notify=changed)
    def kind(self) -> str:
        return self.preferences.kind.name

    @Property(bool, notify=changed)
    def questionMarks(self) -> bool:
        return self.preferences.question_marks

    @Property(bool, notify=changed)
    def tapMarks(self) -> bool:
        return self.preferences.tap_marks

    @Property(bool, notify=changed)
    def tapChords(self) -> bool:
        return self.preferences.tap_chords

    @Property(bool, notify=changed)
    def flagAround(self) -> bool:
        return self.preferences.flag_around

    @Property(int, notify=changed)
    def holdMs(self) -> int:
        return self.preferences.hold_ms

    @Property(bool, notify=changed)
    def mouseHold(self) -> bool:
        return self.preferences.mouse_hold

    @Property(bool, notify=changed)
    def highlightNeighbours(self) -> bool:
        return self.preferences.highlight_neighbours

    @Property(bool, notify=changed)
    def dimFinished(self) -> bool:
        return self.preferences.dim_finished

    @Property(bool, notify=changed)
    def liveCounter(self) -> bool:
        return self.preferences.live_counter

    @Property(int, notify=changed)
    def cellSize(self) -> int:
        return self.preferences.cell_size

    @Property(bool, notify=changed)
    def autoTranspose(self) -> bool:
        return self.preferences.auto_transpose

    @Property(str, notify=changed)
    def theme(self) -> str:
        return self.preferences.theme

    @Property(bool, notify=changed)
    def reducedMotion(self) -> bool:
        return self.preferences.reduced_motion

    @Property(int, notify=changed)
    def volume(self) -> int:
        return self.preferences.volume

    @Property(bool, notify=changed)
    def muted(self) -> bool:
        return self.preferences.muted

    @Property(str, notify=changed)
    def stripLayout(self) -> str:
        return self.preferences.strip_layout

    @Property(bool, notify=changed)
    def ribbonWhenTall(self) -> bool:
        return self.preferences.ribbon_when_tall

    @Slot(str, "QVariant")
    def set(self, name: str, value: Any) -> None:
        """Set the preference whose stored key is `name`. A float `value` is rounded."""
        if name not in DEFAULTS:
            raise KeyError(f"unknown preference key {name!r}")
        rounded_value = round(value) if isinstance(value, float) else value
        self._update_preferences({name: rounded_value})

    @Slot(str)
    def selectKind(self, kind: str) -> None:
        """Select `kind` for the selected game only."""
        self._update_preferences({f"{self.preferences.game}_kind": kind})

    def select_level(self, name: str) -> None:
        game = self.preferences.game
        self._update_preferences({f"{game}_level": name, f"{game}_uses_custom": False})

    def select_custom_board(self, spec: BoardSpec) -> None:
        """Select the game, shape, size, mine count and kind of `spec`."""
        surface, game = spec.surface, spec.surface.shape.game
        self._update_preferences(
            {
                "game": game,
                f"{game}_shape": surface.kind,
                f"{game}_custom": [surface.rows, surface.cols, spec.mine_count],
                f"{game}_uses_custom": True,
                f"{game}_kind": spec.kind.name,
            }
        )

    @Slot(str)
    def selectShape(self, shape: str) -> None:
        """Select `shape` and the game to which it belongs."""
        game = SHAPES[shape].game
        self._update_preferences({"game": game, f"{game}_shape": shape})

    def _update_preferences(self, changes: dict[str, Any]) -> None:
        preferences = self.preferences
        for name, value in changes.items():
            preferences = preferences.with_value(name, value)
        if preferences != self.preferences:
            self._profile.set_preferences(preferences)
            self.changed.emit()

    def reload(self) -> None:
        """Notify QML after the profile's preferences were changed without this model."""
        self.changed.emit()

    def mark_seen(self, topic: str) -> bool:
        """Add `topic` to `seen_topics`. Return False if it was already there."""
        if topic in self.preferences.seen_topics:
            return False
        self.set("seen", [*self.preferences.seen_topics, topic])
        return True

    @Slot(result=QRect)
    def getWindowGeometry(self) -> QRect:
        """Return the saved window geometry, moved and shrunk to fit a connected screen."""
        coordinates = [
            max(-_MAX_COORDINATE, min(_MAX_COORDINATE, number))
            for number in self.preferences.window_geometry[:4]
        ]
        geometry = QRect(*coordinates) if len(coordinates) == 4 else QRect()
        screen = QGuiApplication.screenAt(geometry.center()) if geometry.isValid() else None
        return fit_to_screen(
            geometry, (screen or QGuiApplication.primaryScreen()).availableGeometry()
        )

    @Slot(result=bool)
    def isWindowMaximised(self) -> bool:
        if not self.preferences.window_geometry:
            return is_small_screen(QGuiApplication.primaryScreen().availableGeometry())
        return self.preferences.window_geometry[4:5] == [1]

    @Slot(QRect, bool)
    def saveWindowGeometry(self, geometry: QRect, maximised: bool) -> None:
        self.set(
            "window",
            [geometry.x(), geometry.y(), geometry.width(), geometry.height(), int(maximised)],
        )
