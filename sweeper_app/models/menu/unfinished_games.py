"""The model of the paginated list of unfinished games."""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QDateTime, QLocale, QObject, Signal, Slot

from sweeper_app.formats.json_object import JsonObject
from sweeper_app.formats.save import SHARED_SLOT, Save
from sweeper_app.language import format_message
from sweeper_app.models.board.thumbnail import encode_board_image_id
from sweeper_app.models.formatting import format_board_title, format_clock_time
from sweeper_app.models.jobs import CancelCheck, Executor, Job
from sweeper_app.models.regional_formats import get_regional_locale
from sweeper_app.models.registration import Property
from sweeper_app.models.shell.notifications import NotificationModel
from sweeper_app.models.shell.settings import SettingsModel
from sweeper_app.play.clock import Clock
from sweeper_app.rules.errors import SweeperError
from sweeper_app.rules.registry import GAMES
from sweeper_app.saves.suspended import StoredSave, parse_suspended_save, validate_suspended
from sweeper_app.storage.profile import Profile

Row = dict[str, Any]
_TOPIC = "discarded"
_DOUBLE_CLICK_S = 0.5
# Kept small because rendering each preview blocks the GUI thread for up to 20 ms.
PAGE_SIZE = 12


class SavePreview(NamedTuple):
    game_id: str
    save: Save | SweeperError
    image_id: str


class DiscardedGames(NamedTuple):
    """The games that one Undo restores."""

    saves: list[Save]
    # Suspended games stay serialized, because there may be too many to replay.
    serialized_saves: list[JsonObject]


class UnfinishedGamesModel(QObject):
    changed = Signal()

    def __init__(
        self,
        profile: Profile,
        settings: SettingsModel,
        notifications: NotificationModel,
        get_time: Callable[[], float],
        executor: Executor,
    ) -> None:
        super().__init__(settings)
        self._profile, self._notifications = profile, notifications
        self.job = Job(executor, self)
        self.discard_job, self.restore_job = Job(executor, self), Job(executor, self)
        self._rows: list[Row] = []
        self._is_page_visible = self._has_more = False
        self._row_limit = PAGE_SIZE
        self._get_time, self._last_discard_time_s = get_time, -math.inf
        # Most recent last.
        self._undo_stack: list[DiscardedGames] = []

    @Property(list, notify=changed)
    def rows(self) -> list[Row]:
        return self._rows

    @Property(bool, notify=changed)
    def loading(self) -> bool:
        return self.job.running or self.restore_job.running

    @Property(bool, notify=changed)
    def hasMore(self) -> bool:
        return self._has_more

    @Slot(bool)
    def setPageVisible(self, visible: bool) -> None:
        """Reset the list. Saves are loaded only while `visible` is True."""
        self._is_page_visible, self._rows, self._row_limit = visible, [], PAGE_SIZE
        self.discard_job.cancel()
        self._reload()

    @Slot()
    def loadMore(self) -> None:
        self._row_limit += PAGE_SIZE
        self._reload()

    @Slot(str)
    def discard(self, game_id: str) -> None:
        # Ignore the second click of a double click: the next row has moved under the pointer.
        if self._get_time() - self._last_discard_time_s < _DOUBLE_CLICK_S:
            return
        self._last_discard_time_s = self._get_time()
        save = self._profile.discard_save(game_id)
        self._push_undo(DiscardedGames([save] if save else [], []))
        self._set_rows([row for row in self._rows if row["id"] != game_id])

    @Slot()
    def discardAll(self) -> None:
        """Discard every listed game, once a background job has read the suspended ones for Undo."""
        profile = self._profile
        # `discard_save` frees a running game's slot, and records the attempt at a daily board.
        bulk_games = {
            game_id: game
            for game_id, game in profile.games.suspended.items()
            if game.metadata.move_count and not game.metadata.daily_date
        }

        def discard_games(serialized_saves: dict[str, JsonObject]) -> None:
            other_ids = profile.games.list_game_ids() - bulk_games.keys()
            saves = list(filter(None, map(profile.discard_save, other_ids)))
            profile.remove_saves(serialized_saves)
            self._push_undo(DiscardedGames(saves, list(serialized_saves.values())))
            self._rows = []
            self._reload()

        self.discard_job.start(partial(_read_saves, bulk_games), discard_games)

    def _push_undo(self, games: DiscardedGames) -> None:
        if _TOPIC not in self._notifications.by_topic:
            self._undo_stack = []
        if any(games):
            self._undo_stack.append(games)
        self._post_undo_notification()

    def _post_undo_notification(self) -> None:
        if self._undo_stack:
            saves, serialized_saves = self._undo_stack[-1]
            text = self.tr("%n game(s) discarded.", "", len(saves) + len(serialized_saves))
            self._notifications.post(_TOPIC, text, undo=self._undo_discard)

    def _undo_discard(self) -> None:
        profile = self._profile
        saves, serialized_saves = self._undo_stack.pop()
        profile.add_saves(saves)

        def write_saves(_is_cancelled: CancelCheck) -> str:
            try:
                profile.write_suspended_games(serialized_saves)
            except (SweeperError, OSError) as error:
                return str(error)
            return ""

        def handle_result(error_text: str) -> None:
            if error_text:
                self._undo_stack.append(DiscardedGames([], serialized_saves))
                text = format_message(self.tr("The games could not be restored: %1"), error_text)
                self._notifications.post(
                    _TOPIC, text, warning=True, undo=self._undo_discard, persistent=True
                )
            self._notifications.undone.emit()  # The menu recounts the games.
            self._reload()

        if serialized_saves:
            self.restore_job.start(write_saves, handle_result)
        self._post_undo_notification()
        self._reload()

    def _reload(self) -> None:
        """Load the first `_row_limit` games in a background job, reusing the existing rows."""
        games = self._profile.games.list_snapshots() if self._is_page_visible else []
        listed_games, self._has_more = games[: self._row_limit], len(games) > self._row_limit
        rows = {row["id"]: row for row in self._rows}
        unread_games = [game for game in listed_games if game.metadata.game_id not in rows]

        def handle_previews(previews: list[SavePreview]) -> None:
            rows.update({preview.game_id: self._build_row(preview) for preview in previews})
            ids = self._profile.games.list_game_ids()
            self._set_rows(
                [rows[metadata.game_id] for metadata, _ in listed_games if metadata.game_id in ids]
            )

        if self._is_page_visible:
            self.job.start(partial(_load_previews, unread_games), handle_previews)
            self.changed.emit()
        else:
            self.job.cancel()

    def _set_rows(self, rows: list[Row]) -> None:
        self._rows = rows
        self.changed.emit()

    def _build_row(self, preview: SavePreview) -> Row:
        game_id, save, image_id = preview
        row = {"id": game_id, "imageId": image_id, "clearedFraction": 0.0, "tint": "danger"}
        if isinstance(save, SweeperError):
            return row | {"title": self.tr("This game cannot be opened"), "details": str(save)}
        surface, board = save.session.surface, save.session.board
        game, name = GAMES[surface.shape.game], format_board_title(save.session)
        origin = self.tr("Daily board") if save.daily_date else self.tr("Shared board")
        cleared_fraction = 1 - board.remaining_safe_count / (surface.size - board.mine_count)
        day = QDateTime.fromMSecsSinceEpoch(save.last_played_ms).date()
        details = (
            origin if save.slot == SHARED_SLOT else "",
            format_message(self.tr("%1% cleared"), int(100 * cleared_fraction)),
            format_clock_time(save.session.clock.read()),
            get_regional_locale().toString(day, QLocale.FormatType.ShortFormat)
            if save.last_played_ms
            else "",
        )
        return row | {
            "title": f"{game.title}, {name}",
            "details": " · ".join(filter(None, details)),
            "clearedFraction": cleared_fraction,
            "tint": game.tint,
        }


def _read_saves(games: dict[str, StoredSave], is_cancelled: CancelCheck) -> dict[str, JsonObject]:
    """Omit a game that cannot be read: the error may be temporary, and Undo needs its data."""
    serialized_saves = {}
    for game_id, game in games.items():
        if not is_cancelled():
            with suppress(SweeperError):
                serialized_saves[game_id] = validate_suspended(game.read())
    return serialized_saves


def _load_previews(games: list[StoredSave], is_cancelled: CancelCheck) -> list[SavePreview]:
    return [_load_preview(game) for game in games if not is_cancelled()]


def _load_preview(game: StoredSave) -> SavePreview:
    try:
        save = parse_suspended_save(game.read(), Clock())
    except SweeperError as error:
        return SavePreview(game.metadata.game_id, error, "")
    image_id = encode_board_image_id(
        save.session.surface, bytes(save.session.board.tiles), mask_clues=True
    )
    return SavePreview(game.metadata.game_id, save, image_id)
