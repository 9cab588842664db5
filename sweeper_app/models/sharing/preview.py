"""Previews the board that a share code encodes, before the code is copied or opened."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal, Slot

from sweeper_app.formats.importing import open_text
from sweeper_app.formats.share_code import share_code
from sweeper_app.models.board.thumbnail import encode_board_image_id
from sweeper_app.models.formatting import add_shape_title, format_size
from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.jobs import Executor, Job
from sweeper_app.models.registration import Property
from sweeper_app.play.record import Record
from sweeper_app.play.snapshot import Snapshot
from sweeper_app.rules.errors import SweeperError


class BoardPreviewModel(QObject):
    changed = Signal()

    def __init__(self, game: CurrentGame, executor: Executor) -> None:
        super().__init__(game)
        self._game = game
        self._image_id = self._title = ""
        self.job = Job(executor, self)

    @Property(str, notify=changed)
    def imageId(self) -> str:
        return self._image_id

    @Property(str, notify=changed)
    def title(self) -> str:
        return self._title

    @Slot(str)
    def showCode(self, text: str) -> None:
        """Preview the code in `text`. The preview stays empty if `text` cannot be parsed."""
        self._load_preview(lambda: open_text(text).content)

    @Slot()
    def showCurrentGame(self) -> None:
        """Preview the current game's share code. Clues are masked in an undecided ranked game."""
        game = self._game
        record = game.mode.get_shared_record(game.session.to_record())
        if game.hasMines:
            mask_clues = game.ranked and not game.decided
            self._load_preview(lambda: open_text(share_code(record)).content, mask_clues)
        else:
            self.job.cancel()
            self._set_preview(record, bytes(game.tiles), False)

    def _load_preview(
        self, read_content: Callable[[], Record | Snapshot], mask_clues: bool = False
    ) -> None:
        def try_read(_is_cancelled: object) -> Snapshot | None:
            try:
                content = read_content()
                return content if isinstance(content, Snapshot) else Snapshot.after(content)
            except SweeperError:
                return None

        def handle_result(snapshot: Snapshot | None) -> None:
            if snapshot:
                self._set_preview(snapshot, snapshot.to_position().tiles, mask_clues)

        self._image_id = self._title = ""
        self.changed.emit()
        self.job.start(try_read, handle_result)

    def _set_preview(self, board: Record | Snapshot, tiles: bytes, mask_clues: bool) -> None:
        size_label = add_shape_title(board.surface.kind, format_size(board.surface))
        self._title = self.tr("%1, %n mine(s)", "", board.mine_count).replace("%1", size_label)
        self._image_id = encode_board_image_id(board.surface, tiles, mask_clues)
        self.changed.emit()
