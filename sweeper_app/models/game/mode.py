"""Base class for board modes. Callers test a mode's capabilities, never its type."""

from collections.abc import Callable
from typing import ClassVar, NamedTuple

from PySide6.QtCore import QObject

from sweeper_app.formats.save import Save
from sweeper_app.models.registration import Property, ReadOnlyProperty
from sweeper_app.play.record import Record
from sweeper_app.rules.board import Action


class Capabilities(NamedTuple):
    # The game is saved after each move. An unsaved mode opens on top of the current game and
    # pages, and Back returns to them.
    saved: bool = False
    timed: bool = False
    # The top bar shows the clock.
    shows_clock: bool = True
    pausable: bool = False
    # Clicks and the pointer path are recorded.
    records_input: bool = False
    # The result dialog and the verdict appear when the game ends.
    shows_result: bool = False
    # The board accepts moves from the player.
    playable: bool = True
    # Hints and the probability overlay are available.
    allows_help: bool = True
    shareable: bool = True
    # An exported file includes the player's moves as well as the initial position.
    shares_moves: bool = True
    # The flat view initially fits the whole board, ignoring the `cell_size` preference.
    fits_to_view: bool = True
    # The flat view may transpose the board. Must be False if a text says "left" or "below".
    rotatable: bool = True
    # The player edits the clues, so the position may be inconsistent.
    editable: bool = False
    # Flags are part of the solution, so hints name mines even if the player has placed no flags.
    requires_flags: bool = False
    # A pattern name in a hint links to the pattern's lesson.
    links_to_lessons: bool = True
    # An open coach message is displayed instead of the mode's panel, not below it.
    coach_replaces_panel: bool = False


def _create_property(get_value: Callable[[Capabilities], bool]) -> ReadOnlyProperty[bool]:
    return Property(bool, constant=True)(lambda mode: get_value(mode.capabilities))


class Mode(QObject):
    """Subclasses set `capabilities` and `panel_file`, and override the hooks that they need."""

    capabilities: ClassVar[Capabilities] = Capabilities()
    # The QML file of the panel below the board, relative to `qml/Sweeper`.
    panel_file: ClassVar[str] = ""

    # The capabilities exposed to QML.
    saved = _create_property(lambda capabilities: capabilities.saved)
    showsClock = _create_property(lambda capabilities: capabilities.shows_clock)
    pausable = _create_property(lambda capabilities: capabilities.pausable)
    recordsInput = _create_property(lambda capabilities: capabilities.records_input)
    showsResult = _create_property(lambda capabilities: capabilities.shows_result)
    playable = _create_property(lambda capabilities: capabilities.playable)
    allowsHelp = _create_property(lambda capabilities: capabilities.allows_help)
    shareable = _create_property(lambda capabilities: capabilities.shareable)
    sharesMoves = _create_property(lambda capabilities: capabilities.shares_moves)
    fitsToView = _create_property(lambda capabilities: capabilities.fits_to_view)
    rotatable = _create_property(lambda capabilities: capabilities.rotatable)
    editable = _create_property(lambda capabilities: capabilities.editable)
    linksToLessons = _create_property(lambda capabilities: capabilities.links_to_lessons)
    coachReplacesPanel = _create_property(lambda capabilities: capabilities.coach_replaces_panel)

    @Property(str, constant=True)
    def panelFile(self) -> str:
        return self.panel_file

    def get_caption(self) -> str:
        """Return the title for the toolbar, or "" to use the level name."""
        return ""

    def accept_move(self, action: Action, cell: int) -> bool:
        """Return whether the player's move may be applied."""
        return self.capabilities.playable

    def handle_tap(self, cell: int) -> bool:
        """Return True if the mode consumed the tap on `cell`, so that no move is played."""
        return False

    def paint_cells(self, cells: list[int], starts_stroke: bool) -> None:
        """Handle a drag over `cells` in an editable mode. `starts_stroke` marks a new drag."""

    def set_tile(self, cell: int, tile: int) -> None:
        """Set `cell` to `tile` after a key press in an editable mode."""

    def get_target_mask(self) -> int:
        """Return the bit mask of cells to solve. A non-zero mask restricts hints to those cells."""
        return 0

    def get_command_overrides(self) -> dict[str, Callable[[], object]]:
        """Return handlers, by command name, that replace the default handlers in this mode."""
        return {}

    def store_state(self, save: Save) -> None:
        """Called instead of the regular save, so that a mode can persist its own state."""

    def get_shared_record(self, played_record: Record) -> Record:
        """Return the record to export as a share code or a file."""
        return played_record

    def restart(self) -> None:
        """Handle the new-game command by restarting the mode's board."""

    def undo(self) -> bool:
        """Undo the last change, and return False if there was nothing to undo."""
        return False
