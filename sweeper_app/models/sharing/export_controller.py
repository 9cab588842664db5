"""Exports the current game as a share code or a file."""

from pathlib import Path

from PySide6.QtCore import QObject, QUrl, Slot
from PySide6.QtGui import QGuiApplication

from sweeper_app.formats.mbf import dump_mbf
from sweeper_app.formats.position import dump_position
from sweeper_app.formats.record import dump_record
from sweeper_app.formats.share_code import share_code
from sweeper_app.language import format_message
from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.shell.notifications import NotificationModel
from sweeper_app.play.game import format_view
from sweeper_app.play.record import Record
from sweeper_app.play.snapshot import Snapshot
from sweeper_app.rules.errors import SweeperError
from sweeper_app.storage.atomic_write import replace_atomically

_TOPIC = "share"


class ExportController(QObject):
    def __init__(self, game: CurrentGame, notifications: NotificationModel) -> None:
        super().__init__(game)
        self._game = game
        self._notifications = notifications

    @Slot(result=str)
    def copyCode(self) -> str:
        try:
            code = share_code(self._get_shared_record())
        except SweeperError as error:
            self._post_error(error)
            return ""
        self._mark_unranked()
        self.copyText(code)
        return code

    @Slot(str)
    def copyText(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self._notifications.post(_TOPIC, self.tr("Copied."))

    @Slot(str, QUrl)
    def saveFile(self, extension: str, url: QUrl) -> None:
        """Write the current game to `url`. `extension` is `sweeper`, `mbf` or `mine`."""
        try:
            data = self._serialize_record(extension, self._get_shared_record())
            with replace_atomically(Path(url.toLocalFile())) as temporary_path:
                temporary_path.write_bytes(data)
        except (SweeperError, OSError) as error:
            self._post_error(getattr(error, "strerror", None) or error)
            return
        # A `.mine` file has no mine layout, but importing the file gives probabilities and a hint.
        self._mark_unranked()
        self._notifications.post(_TOPIC, format_message(self.tr("Saved as %1."), url.fileName()))

    def _get_shared_record(self) -> Record:
        return self._game.mode.get_shared_record(self._game.session.to_record())

    def _serialize_record(self, extension: str, record: Record) -> bytes:
        if extension == "mbf":
            return dump_mbf(record)
        if extension == "mine":
            view = tuple(format_view(self._game.tiles, record.surface.cols))
            return dump_position(Snapshot(record.surface, record.mine_count, view)).encode()
        return f"{dump_record(record)}\n".encode()

    def _mark_unranked(self) -> None:
        if self._game.hasMines and not self._game.decided:
            self._game.session.is_ranked = False
            self._game.refresh()

    def _post_error(self, error: object) -> None:
        self._notifications.post(
            _TOPIC, format_message(self.tr("That did not work: %1"), error), warning=True
        )
