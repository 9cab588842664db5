"""Generates the screen reader's announcements for the board."""

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtGui import QAccessible

from sweeper_app.artwork.highlights import NEEDS_HIGHLIGHTS, Highlight
from sweeper_app.artwork.tiles import FIRST_PROBABILITY
from sweeper_app.coach.guess_messages import (
    format_forgiven_count,
    format_probability,
    join_sentences,
)
from sweeper_app.coach.message import CoachMessage, format_clue_placeholder
from sweeper_app.language import format_message, translate
from sweeper_app.models.coach.coach import CoachModel
from sweeper_app.models.coach.verdict import VerdictModel
from sweeper_app.models.formatting import format_exact_time
from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.game.move_queue import MoveQueue
from sweeper_app.models.input.cursor import BoardCursor
from sweeper_app.models.input.input_mapper import InputMapper
from sweeper_app.models.input.pencil import PencilModel
from sweeper_app.models.registration import Property
from sweeper_app.models.shell.languages import LanguageModel
from sweeper_app.models.shell.notifications import NotificationModel
from sweeper_app.rules.board import UNOPENED_TILES, Action, Status, Tile
from sweeper_app.solver.bitmask import list_cells

_FORGIVEN_TOPIC = "forgiven"
_MAX_LISTED_CELLS = 8


class Narrator(QObject):
    changed = Signal()
    announced = Signal(str)

    def __init__(
        self,
        game: CurrentGame,
        move_queue: MoveQueue,
        cursor: BoardCursor,
        input_mapper: InputMapper,
        coach: CoachModel,
        verdict: VerdictModel,
        pencil: PencilModel,
        notifications: NotificationModel,
        languages: LanguageModel,
    ) -> None:
        super().__init__(game)
        self._game, self._move_queue = game, move_queue
        self._cursor = cursor
        # Checked on each move: building an unused announcement would be 25% of a move's CPU time.
        self.has_listener = QAccessible.isActive
        cursor.changed.connect(self.changed)
        languages.languageChanged.connect(self.changed)
        coach.messageShown.connect(self._announce_message)
        verdict.messageShown.connect(self._announce_message)
        pencil.marked.connect(self._announce_pencil_mark)
        self.announced.connect(notifications.announce)
        game.moved.connect(self._announce_move)
        input_mapper.moveRejected.connect(self._announce_rejected_move)
        self._notifications = notifications
        move_queue.guessForgiven.connect(self._announce_forgiven_guess)
        game.unloaded.connect(lambda: notifications.dismiss(_FORGIVEN_TOPIC))

    @Property(str, notify=changed)
    def cursorText(self) -> str:
        return self._describe_cell(self._cursor.current_cell)

    @Slot()
    def announceNeighbours(self) -> None:
        neighbours = self._game.surface.neighbours[self._cursor.current_cell]
        closed_cells = [
            cell for cell in neighbours if self._game.board.tiles[cell] in UNOPENED_TILES
        ]
        open_cells = [cell for cell in neighbours if cell not in closed_cells]
        self.announced.emit(". ".join(map(self._describe_neighbour, closed_cells + open_cells)))

    def _describe_neighbour(self, cell: int) -> str:
        if self._game.surface.topology.is_across_seam(self._cursor.current_cell, cell):
            return format_message(self.tr("%1, across the seam"), self._describe_cell(cell))
        return self._describe_cell(cell)

    def _announce_message(self, message: CoachMessage) -> None:
        """Announce the text of `message`, followed by the positions of its highlighted cells."""
        tiles, new_mask = self._game.tiles, message.new_cells
        clue_mask = sum(
            1 << clue.cell
            for clue in message.clues
            if format_clue_placeholder(clue.cell) not in message.text
        )
        labelled_masks = (
            (self.tr("Lit numbers: %1."), clue_mask),
            (self.tr("Tinted cells: %1."), message.region),
            (self.tr("Mines: %1."), new_mask & (message.mines | message.assumed_mines)),
            (self.tr("Safe: %1."), new_mask & (message.safe | message.assumed_safe)),
            (self.tr("Ringed: %1."), message.target_cells),
        )
        text = message.format_text(lambda cell: f"{tiles[cell]} ({self._format_position(cell)})")
        cell_lists = (
            format_message(template, self._format_positions(mask))
            for template, mask in labelled_masks
            if mask
        )
        self.announced.emit(join_sentences(text, *cell_lists))

    def _format_position(self, cell: int) -> str:
        row, col = self._game.surface.position(cell)
        return format_message(self.tr("row %1, column %2"), row + 1, col + 1)

    def _format_positions(self, mask: int) -> str:
        cells = list_cells(mask)[::-1]
        ellipsis = ["…"] if cells[_MAX_LISTED_CELLS:] else []
        return "; ".join([*map(self._format_position, cells[:_MAX_LISTED_CELLS]), *ellipsis])

    def _list_annotations(self, cell: int) -> list[str]:
        highlights, marks = self._game.board.highlights.get(cell, 0), self._game.pencil.marks
        annotations = [
            format_message(self.tr("still needs %1"), count)
            for count, highlight in enumerate(NEEDS_HIGHLIGHTS)
            if highlight & highlights
        ]
        if cell in marks:
            annotations.append(
                self.tr("supposed mine") if marks[cell] else self.tr("supposed safe")
            )
        return [*annotations, self.tr("cannot be met") if highlights & Highlight.VIOLATED else ""]

    def _announce_pencil_mark(self, cell: int) -> None:
        highlights = self._game.board.highlights
        neighbours = self._game.surface.neighbours[cell]
        violated_clues = [
            neighbour
            for neighbour in neighbours
            if highlights.get(neighbour, 0) & Highlight.VIOLATED
        ]
        self.changed.emit()
        self.announced.emit(". ".join(map(self._describe_cell, [cell, *violated_clues])))

    def _describe_cell(self, cell: int) -> str:
        if cell >= len(self._game.board.tiles):
            return ""
        row, col = self._game.surface.position(cell)
        text = format_message(
            self.tr("Row %1, column %2: %3"), row + 1, col + 1, self._describe_tile(cell)
        )
        return ", ".join(
            filter(None, (text, self._describe_probability(cell), *self._list_annotations(cell)))
        )

    def _describe_probability(self, cell: int) -> str:
        board = self._game.board
        if cell not in board.probability_sprites or board.tiles[cell] not in UNOPENED_TILES:
            return ""
        estimated, percent = divmod(board.probability_sprites[cell] - FIRST_PROBABILITY, 101)
        return format_message(self.tr("risk %1"), format_probability(percent / 100, not estimated))

    def _describe_tile(self, cell: int) -> str:
        tile = self._game.board.tiles[cell]
        if 0 < tile < Tile.CLOSED:
            return str(tile)
        names: dict[int, str] = {
            0: self.tr("blank"),
            Tile.CLOSED: self.tr("closed"),
            Tile.FLAG: self.tr("flag"),
            Tile.QUESTION: self.tr("question mark"),
            Tile.EXPLODED: self.tr("the mine that went off"),
            Tile.MINE: self.tr("mine"),
            Tile.WRONG_FLAG: self.tr("wrong flag"),
            Tile.FLAGGED_MINE: self.tr("flagged mine"),
            Tile.SECURED: self.tr("secured mine"),
        }
        return names[tile]

    def _announce_rejected_move(self) -> None:
        if not self._move_queue.is_relocating_mines:  # otherwise the move is only queued
            self.announced.emit(self.tr("Nothing opened."))

    def _announce_forgiven_guess(self) -> None:
        """Post a notification, which is also announced. The result dialog covers the final move."""
        if not self._game.decided:
            self._notifications.post(
                _FORGIVEN_TOPIC, self.tr("You had to guess, so the mine moved away.")
            )

    def _announce_move(self, action: str, cell: int, changed_count: int) -> None:
        if not self.has_listener():
            return
        game = self._game
        if game.status == Status.WON and not game.mode.capabilities.shows_clock:
            text = self.tr("The board is cleared.")
        elif game.status == Status.WON:
            time_text = format_exact_time(self._game.session.clock.read())
            text = format_message(self.tr("You won in %1."), time_text)
        elif game.status == Status.LOST:
            text = format_message(self.tr("You lost. %1."), self._describe_cell(game.explodedCell))
        elif action in (Action.OPEN, Action.CHORD):
            opened_text = translate("Narrator", "Opened %n cell(s).", "", changed_count)
            text = f"{opened_text} {self._describe_cell(cell)}."
        else:
            text = format_message(self.tr("%1. Threat %2."), self._describe_cell(cell), game.threat)
        if game.decided:
            text = join_sentences(text, format_forgiven_count(len(game.session.forgiven_moves)))
        self.changed.emit()
        self.announced.emit(text)
