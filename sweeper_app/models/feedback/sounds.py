"""Plays the sound effects. A missing audio library or device is not an error."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLoggingCategory, QObject, QTimer, QUrl

from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.shell.settings import SettingsModel
from sweeper_app.paths import RESOURCES_DIRECTORY
from sweeper_app.rules.board import Action, Status

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

SOUND_NAMES = ("open", "flood", "mark", "loss", "win")
_MIN_FLOOD_CELLS = 9
_LOAD_DELAY_MS = 250


class SoundPlayer(QObject):
    def __init__(self, game: CurrentGame, settings: SettingsModel) -> None:
        super().__init__(game)
        self._game = game
        self._settings = settings
        self.effects: dict[str, QSoundEffect] | None = None
        # Importing Qt Multimedia is slow, so defer it until after startup and outside any move.
        self._load_timer = QTimer(self, singleShot=True, interval=_LOAD_DELAY_MS)
        self._load_timer.timeout.connect(self.load)
        game.loaded.connect(self._load_timer.start)
        settings.changed.connect(self._load_timer.start)
        game.moved.connect(self._play_move_sound)

    def load(self) -> None:
        if self.effects is not None or not self._compute_volume() or not self._game.is_loaded:
            return
        self.effects = {}
        QLoggingCategory.setFilterRules("qt.multimedia*=false")  # silence the import's logging
        try:
            from PySide6.QtMultimedia import QMediaDevices
        except ImportError:
            return
        # `QSoundEffect` needs no plugin. With empty library paths, Qt does not load FFmpeg.
        library_paths = QCoreApplication.libraryPaths()
        QCoreApplication.setLibraryPaths([])
        QMediaDevices(self).audioOutputsChanged.connect(self._rebuild_effects)
        self._rebuild_effects()
        QCoreApplication.setLibraryPaths(library_paths)

    def _rebuild_effects(self) -> None:
        """Recreate the effects: a `QSoundEffect` stays bound to its initial output device."""
        from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

        for effect in (self.effects or {}).values():
            effect.deleteLater()
        self.effects = {}
        if not QMediaDevices.defaultAudioOutput().isNull():
            for name in SOUND_NAMES:
                self.effects[name] = QSoundEffect(self)
                self.effects[name].setSource(
                    QUrl.fromLocalFile(RESOURCES_DIRECTORY / f"sounds/{name}.wav")
                )

    def _compute_volume(self) -> float:
        preferences = self._settings.preferences
        return 0 if preferences.muted else (preferences.volume / 100) ** 2

    def _play_move_sound(self, action: str, _cell: int, changed_count: int) -> None:
        status = self._game.status
        if status in (Status.WON, Status.LOST):
            name = "win" if status == Status.WON else "loss"
        elif action in (Action.OPEN, Action.CHORD):
            name = "flood" if changed_count >= _MIN_FLOOD_CELLS else "open"
        else:
            name = "mark"
        if self.effects and self._compute_volume():
            self.effects[name].setVolume(self._compute_volume())
            self.effects[name].play()
