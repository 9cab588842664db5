"""Pencil marks. They do not use the solver, so they do not count as help."""

from PySide6.QtCore import QObject, Signal, Slot

from sweeper_app.models.board.pencil_highlights import build_pencil_highlights
from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.registration import Property


class PencilModel(QObject):
    changed = Signal()
    # The argument is the cell whose mark changed.
    marked = Signal(int)

    def __init__(self, game: CurrentGame) -> None:
        super().__init__(game)
        self._game = game
        self._has_highlights = False
        game.loaded.connect(self._update_highlights)
        game.changed.connect(self.changed)
        game.board.tilesChanged.connect(self._handle_tiles_changed)

    @Property(bool, notify=changed)
    def active(self) -> bool:
        return self._game.pencil.is_active and not self._game.decided

    @Property(bool, notify=changed)
    def hasMarks(self) -> bool:
        return bool(self._game.pencil.marks)

    @Property(bool, notify=changed)
    def buttonVisible(self) -> bool:
        capabilities = self._game.mode.capabilities
        return capabilities.playable and not capabilities.editable and not self._game.decided

    @Slot()
    def toggle(self) -> None:
        if not self._game.decided:
            self._game.pencil.is_active = not self.active
            self._commit_change()

    @Slot()
    def clearMarks(self) -> None:
        self._game.pencil.marks.clear()
        self._commit_change()

    def cycle_mark(self, cell: int, mine_first: bool) -> None:
        if 0 <= cell < self._game.surface.size:
            self._game.pencil.cycle_mark(self._game.tiles, cell, mine_first)
            self._commit_change()
            self.marked.emit(cell)

    def _commit_change(self) -> None:
        self._update_highlights()
        self._game.store_state()

    def _handle_tiles_changed(self) -> None:
        if self._has_highlights:
            self._update_highlights()

    def _update_highlights(self) -> None:
        game, tiles, highlights = self._game, self._game.tiles, dict[int, int]()
        game.pencil.remove_resolved_marks(tiles)
        if not game.decided:
            highlights = build_pencil_highlights(game.pencil, game.surface.neighbours, tiles)
        self._has_highlights = bool(highlights)
        game.board.set_highlights(highlights, "pencil")
        self.changed.emit()
