"""The model of the menu: levels, best times and the running game."""

from typing import Any

from PySide6.QtCore import QObject, Signal, Slot

from sweeper_app.models.formatting import (
    format_board_title,
    format_clock_time,
    format_exact_time,
    format_size,
    get_level_title,
)
from sweeper_app.models.registration import Property
from sweeper_app.models.shell.languages import LanguageModel
from sweeper_app.models.shell.navigation import NavigationModel
from sweeper_app.models.shell.notifications import NotificationModel
from sweeper_app.models.shell.settings import SettingsModel
from sweeper_app.rules.levels import Level, get_grade_mine_count, list_shape_levels
from sweeper_app.storage.profile import Profile

_CUSTOM = "custom"


class MenuModel(QObject):
    changed = Signal()
    statusTextsChanged = Signal()
    unfinishedCountChanged = Signal()

    def __init__(
        self,
        profile: Profile,
        settings: SettingsModel,
        navigation: NavigationModel,
        notifications: NotificationModel,
        languages: LanguageModel,
    ) -> None:
        super().__init__(settings)
        self._profile = profile
        self._settings, self._navigation = settings, navigation
        self._status_texts: dict[str, str] = {}
        # `notifications.undone` is included because an undo can restore a discarded game.
        for signal in (
            settings.changed,
            navigation.changed,
            notifications.undone,
            languages.languageChanged,
        ):
            signal.connect(self.changed)
        self.changed.connect(self.unfinishedCountChanged)

    @Property(list, notify=changed)
    def levels(self) -> list[dict[str, Any]]:
        """The levels of the selected game and shape, followed by the last custom board."""
        preferences = self._settings.preferences
        rows, cols, mine_count = preferences.get_custom_board(preferences.game)
        custom_row = {"name": _CUSTOM, "title": get_level_title(None), "size": f"{rows} × {cols}"}
        standard_rows = map(
            self._build_level_row, list_shape_levels(preferences.level.surface.shape)
        )
        is_selected = preferences.custom_spec is not None
        return [
            *standard_rows,
            custom_row | {"mineCount": mine_count, "selected": is_selected, "bestTime": ""},
        ]

    @Property("QVariantMap", notify=statusTextsChanged)
    def statusTexts(self) -> dict[str, str]:
        """The status text of each `NavigationButton`. Empty until `MenuStatusModel` starts."""
        return self._status_texts

    def set_status_texts(self, status_texts: dict[str, str]) -> None:
        if status_texts != self._status_texts:
            self._status_texts = status_texts
            self.statusTextsChanged.emit()

    @Property(str, notify=changed)
    def runningGameText(self) -> str:
        """The title and time of the selected game's running save, or "" if there is none."""
        save = self._profile.games.get_started_save(self._settings.preferences.game)
        if save is None:
            return ""
        return f"{format_board_title(save.session)}, {format_clock_time(save.session.clock.read())}"

    @Property(int, notify=unfinishedCountChanged)
    def unfinishedCount(self) -> int:
        return self._profile.games.count_started_games()

    @Slot(str)
    def selectLevel(self, name: str) -> None:
        if name == _CUSTOM:
            self._navigation.openPage(_CUSTOM)
        else:
            self._settings.select_level(name)

    def _build_level_row(self, level: Level) -> dict[str, Any]:
        preferences = self._settings.preferences
        best_ms = self._profile.best_times.get_best_ms(level, preferences.kind.name)
        return {
            "name": level.name,
            "title": get_level_title(level),
            "size": format_size(level.surface),
            "mineCount": get_grade_mine_count(level, preferences.kind.grade),
            "selected": level == preferences.level and not preferences.custom_spec,
            "bestTime": "" if best_ms is None else format_exact_time(best_ms),
        }
