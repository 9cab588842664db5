"""The current game's title, notes and final time, as display text."""

from PySide6.QtCore import QObject, Signal

from sweeper_app.language import translate
from sweeper_app.models.formatting import (
    add_shape_title,
    format_exact_time,
    format_short_title,
    get_kind_title,
)
from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.game.move_queue import MoveQueue
from sweeper_app.models.registration import Property
from sweeper_app.models.shell.languages import LanguageModel
from sweeper_app.rules.kinds import RANDOM
from sweeper_app.rules.registry import GAMES


class CaptionModel(QObject):
    changed = Signal()

    def __init__(self, game: CurrentGame, move_queue: MoveQueue, languages: LanguageModel) -> None:
        super().__init__(game)
        self._game, self._move_queue = game, move_queue
        for signal in (game.changed, move_queue.changed, languages.languageChanged):
            signal.connect(self.changed)

    @Property(str, notify=changed)
    def title(self) -> str:
        return self._game.mode.get_caption() or add_shape_title(
            self._game.surface.kind, self.shortTitle
        )

    @Property(str, notify=changed)
    def shortTitle(self) -> str:
        """`title` without the name of the shape."""
        board_title = (
            self.tr("Daily board") if self._game.daily else format_short_title(self._game.session)
        )
        return self._game.mode.get_caption() or board_title

    @Property(str, notify=changed)
    def notes(self) -> str:
        """The board kind unless it is random, and "Unranked" if the game is not ranked."""
        session = self._game.session
        if self._move_queue.is_generating:
            return self.tr("Laying mines…")
        kind = "" if session.kind.name == RANDOM else get_kind_title(session.kind.name)
        notes = filter(None, (kind, "" if session.is_ranked else self.tr("Unranked")))
        return ", ".join(notes) if self._game.mode.capabilities.saved else ""

    @Property(str, notify=changed)
    def wonTitle(self) -> str:
        return translate("Games", GAMES[self._game.name].won_title)

    @Property(str, notify=changed)
    def finalTime(self) -> str:
        return format_exact_time(self._game.session.clock.read()) if self._game.decided else ""
