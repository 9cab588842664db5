"""The mode for entering and editing a position on the game screen."""

from typing import override

from PySide6.QtCore import Signal, Slot

from sweeper_app.formats.save import Save
from sweeper_app.language import format_message, translate
from sweeper_app.models.board.thumbnail import encode_board_image_id
from sweeper_app.models.coach.coach import CoachModel
from sweeper_app.models.coach.editor_position import (
    EditorPosition,
    parse_position,
    serialize_position,
)
from sweeper_app.models.coach.probability_overlay import ProbabilityOverlay
from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.game.mode import Capabilities, Mode
from sweeper_app.models.registration import Property
from sweeper_app.models.shell.notifications import NotificationModel
from sweeper_app.play.snapshot import Snapshot
from sweeper_app.rules.board import Action, Tile
from sweeper_app.rules.errors import RuleError
from sweeper_app.rules.surface import Surface
from sweeper_app.storage.profile import Profile

_TOPIC = "editor"


class EditorMode(Mode):
    """Keeps every position on the undo stack, so undo also reverts a restart or a load."""

    changed = Signal()
    capabilities = Capabilities(shows_clock=False, editable=True)
    panel_file = "Coach/EditorPanel.qml"

    def __init__(
        self,
        game: CurrentGame,
        coach: CoachModel,
        probability_overlay: ProbabilityOverlay,
        notifications: NotificationModel,
        profile: Profile,
    ) -> None:
        super().__init__(game)
        self._game, self._coach = game, coach
        self._probability_overlay = probability_overlay
        self._notifications, self._profile = notifications, profile
        # Each entry is (position, the initial position that `restart` restores).
        self._undo_stack: list[tuple[EditorPosition, EditorPosition]] = []
        self._brush = 1
        # The latest position produced by the current stroke.
        self._stroke_position: EditorPosition | None = None
        game.moved.connect(self._record_mark)

    @Property(int, notify=changed)
    def brush(self) -> int:
        """The tile that a tap or a drag sets."""
        return self._brush

    @Property(int, notify=changed)
    def mineCount(self) -> int:
        return self._position.mine_count if self._undo_stack else 0

    @Property(bool, notify=changed)
    def hasPosition(self) -> bool:
        return bool(self._undo_stack or self._load_stored_position())

    @Property(bool, notify=changed)
    def canUndo(self) -> bool:
        return len(self._undo_stack) > 1

    @Slot(str, int, int, result=str)
    def createPreview(self, shape: str, rows: int, cols: int) -> str:
        """Return the image id of an all-closed board, or "" if the surface is invalid."""
        try:
            surface = Surface(shape, rows, cols)
        except RuleError:
            return ""
        return encode_board_image_id(surface, bytes([Tile.CLOSED]) * surface.size)

    @Slot(str, int, int, int)
    def createPosition(self, shape: str, rows: int, cols: int, mine_count: int) -> None:
        try:
            surface = Surface(shape, rows, cols)
            if mine_count > surface.size:
                text = translate(
                    "Errors", "impossible mine count %1: %n cell(s) are closed", "", surface.size
                )
                raise RuleError(format_message(text, mine_count))
        except RuleError as error:
            text = format_message(translate("ExportController", "That did not work: %1"), error)
            self._notifications.post(_TOPIC, text, warning=True)
            return
        self._start_editing(
            EditorPosition(surface, mine_count, bytes([Tile.CLOSED]) * surface.size), 1
        )

    def load_snapshot(self, snapshot: Snapshot) -> None:
        tiles = snapshot.to_position().tiles
        self._start_editing(EditorPosition(snapshot.surface, snapshot.mine_count, tiles), Tile.FLAG)

    @Slot()
    def resume(self) -> None:
        """Show the latest position, which may be from an earlier run of the app."""
        self._restore_stored_position()
        self._notifications.dismiss(_TOPIC)
        self._game.load(Save(self._position.create_session(), slot=None), self)
        self._probability_overlay.toggle()
        self._coach.requestHint()
        self.changed.emit()

    @Slot(int)
    def selectBrush(self, tile: int) -> None:
        self._brush = tile
        self.changed.emit()

    @Slot(int)
    def addMines(self, delta: int) -> None:
        mine_count = min(max(self._position.mine_count + delta, 0), self._position.surface.size)
        self._apply_edit(self._position._replace(mine_count=mine_count))

    @override
    def get_caption(self) -> str:
        return self.tr("Position")

    @override
    def handle_tap(self, cell: int) -> bool:
        """Set `cell` to the brush tile, or close `cell` if it already has that tile."""
        self.set_tile(
            cell, Tile.CLOSED if self._position.tiles[cell] == self._brush else self._brush
        )
        return True

    @override
    def set_tile(self, cell: int, tile: int) -> None:
        self._apply_edit(self._position.with_tile([cell], tile))

    @override
    def paint_cells(self, cells: list[int], starts_stroke: bool) -> None:
        """Set `cells` to the brush tile. All calls of one stroke form one undo step."""
        if starts_stroke:
            self._stroke_position = None
        position = self._position.with_tile(cells, self._brush)
        if position == self._position:
            return
        if self._position is self._stroke_position:
            self._undo_stack.pop()
        self._stroke_position = position
        self._apply_edit(position)

    @override
    def accept_move(self, action: Action, cell: int) -> bool:
        if action is Action.OPEN:  # a long press opens when a tap is set to flag
            self.handle_tap(cell)
        return action not in (Action.OPEN, Action.CHORD)

    @override
    def store_state(self, save: Save) -> None:
        self._profile.set_editor_position(serialize_position(self._position))

    @override
    def restart(self) -> None:
        self._apply_edit(self._undo_stack[-1][1])

    @Slot(result=bool)
    @override
    def undo(self) -> bool:
        if not self.canUndo:
            return False
        self._undo_stack.pop()
        if self._position.surface == self._game.surface:
            self._redraw()
        else:
            self.resume()
        return True

    @property
    def _position(self) -> EditorPosition:
        return self._undo_stack[-1][0]

    @property
    def _is_active(self) -> bool:
        return self._game.is_loaded and self._game.mode is self

    def _load_stored_position(self) -> EditorPosition | None:
        return parse_position(self._profile.editor_position or {})

    def _restore_stored_position(self) -> None:
        if not self._undo_stack and (position := self._load_stored_position()):
            self._undo_stack.append((position, position))

    def _start_editing(self, position: EditorPosition, brush: int) -> None:
        self._restore_stored_position()  # so that undo returns to it
        self._undo_stack.append((position, position))
        self._brush = int(brush)
        self.resume()

    def _record_mark(self) -> None:
        if self._is_active:
            self._push_position(self._position._replace(tiles=self._game.tiles))
            self.changed.emit()

    def _push_position(self, position: EditorPosition) -> None:
        self._undo_stack.append((position, self._undo_stack[-1][1]))

    def _apply_edit(self, position: EditorPosition) -> None:
        if position != self._position:
            self._push_position(position)
            self._redraw()

    def _redraw(self) -> None:
        self._game.replace_session(self._position.create_session())
        self.changed.emit()
