"""Records a finished game in the best times and the history."""

from PySide6.QtCore import QObject

from sweeper_app.formats.save import Save
from sweeper_app.models.formatting import find_session_level
from sweeper_app.rules.board import Status
from sweeper_app.storage.profile import Profile


class ResultRecorder(QObject):
    def __init__(self, profile: Profile, parent: QObject) -> None:
        super().__init__(parent)
        self._profile = profile
        # The ID of the most recent game that set a best time.
        self.latest_best_game_id = ""
        # The best time that `latest_best_game_id` replaced.
        self._replaced_best_ms: int | None = None

    def find_previous_best_ms(self, save: Save) -> int | None:
        """Return the best time for the level and kind of `save` before `save` was recorded."""
        if save.game_id == self.latest_best_game_id:
            return self._replaced_best_ms
        level = find_session_level(save.session)
        best_times = self._profile.best_times
        return best_times.get_best_ms(level, save.session.kind.name) if level else None

    def record_result(self, save: Save) -> None:
        session, level = save.session, find_session_level(save.session)
        is_ranked_win = session.board.status is Status.WON and session.is_ranked
        previous_best_ms = self.find_previous_best_ms(save)
        if is_ranked_win and level and self._profile.submit_best_time(level, save):
            self.latest_best_game_id, self._replaced_best_ms = save.game_id, previous_best_ms
        self._profile.store_save(save)
