"""The mode that plays back a game record."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, override

from PySide6.QtCore import QObject, QPointF, QTimer, Signal, Slot

from sweeper_app.formats.save import SHARED_SLOT, Save
from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.game.mode import Capabilities, Mode
from sweeper_app.models.game.play_clock import PlayClock
from sweeper_app.models.input.cursor import BoardCursor
from sweeper_app.models.jobs import Executor, Job
from sweeper_app.models.lifecycle.game_starter import GameStarter
from sweeper_app.models.registration import Property
from sweeper_app.models.reviews.review import ReviewModel
from sweeper_app.models.shell.navigation import NavigationModel
from sweeper_app.play import pointer_playback
from sweeper_app.play.playback import Playback
from sweeper_app.play.record import Record
from sweeper_app.rules.board import Action, Tile
from sweeper_app.rules.metrics import count_solved_bbbv
from sweeper_app.saves.derived_games import create_branch, restart_from_first_opening

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0)
# For a record with more moves, the `Playback` is built on a worker thread.
_MAX_SYNCHRONOUS_MOVES = 5000


class _ReplaySource(NamedTuple):
    playback: Playback
    player: str = ""
    # The save that `retry` starts in the original slot. Set only for the player's own game.
    retry_save: Save | None = None
    game_id: str = ""


class ReplayMode(Mode):
    changed = Signal()
    loaded = Signal()
    capabilities = Capabilities(playable=False)
    panel_file = "Reviews/ReplayPanel.qml"

    def __init__(
        self,
        game: CurrentGame,
        starter: GameStarter,
        cursor: BoardCursor,
        clock: PlayClock,
        review: ReviewModel,
        navigation: NavigationModel,
        get_time: Callable[[], float],
        executor: Executor,
    ) -> None:
        super().__init__(game)
        self._game, self._starter, self._cursor, self._clock = game, starter, cursor, clock
        self._review, self._navigation, self._get_time = review, navigation, get_time
        self.prepare_job = Job(executor, self)
        self._source = _ReplaySource(Playback(game.session.to_record()))
        # The current replay and the replays on the back stack.
        self._sources_by_game_id: dict[str, _ReplaySource] = {}
        self._time_ms = self._last_tick_time_s = 0.0
        self._speed_index = SPEEDS.index(1)
        self._timer = QTimer(self, interval=33)
        self._timer.timeout.connect(self.handleTick)
        game.unloaded.connect(self.pause)
        game.loaded.connect(self._handle_game_loaded)
        review.changed.connect(self.changed)
        clock.changed.connect(self._pause_if_hidden)

    @Property(bool, notify=changed)
    def playing(self) -> bool:
        return self._timer.isActive()

    @Property(float, notify=changed)
    def timeMs(self) -> float:
        return self._time_ms

    @Property(float, notify=loaded)
    def durationMs(self) -> float:
        return self._duration_ms

    @Property(float, notify=changed)
    def speed(self) -> float:
        return SPEEDS[self._speed_index]

    @Property(str, notify=loaded)
    def player(self) -> str:
        return self._source.player

    @Property(int, notify=changed)
    def playedMoveCount(self) -> int:
        return self._played_count

    @Property(str, notify=loaded)
    def gameId(self) -> str:
        """The id of the game passed to `reviewCurrentGame`, or "" for any other replay."""
        return self._source.game_id

    @Property(int, notify=loaded)
    def moveCount(self) -> int:
        return len(self._record.moves)

    @Property(QObject, constant=True)
    def review(self) -> ReviewModel:
        return self._review

    @Property(str, notify=changed)
    def verdict(self) -> str:
        """The review's description of the last played move, or "" if there is none."""
        return self._review.describe_move(self._played_count - 1)

    @Property(bool, notify=loaded)
    def hasOpeningMove(self) -> bool:
        return self._first_opening_index < len(self._record.moves)

    @Property(bool, notify=loaded)
    def hasPath(self) -> bool:
        return self._game.mode is self and bool(self._record.path)

    @Property(int, constant=True)
    def trailSegmentCount(self) -> int:
        return pointer_playback.TRAIL_SEGMENT_COUNT

    @Property(int, constant=True)
    def maxPressCount(self) -> int:
        return pointer_playback.MAX_PRESSES

    @Property("QVariantMap", notify=changed)
    def pointer(self) -> dict[str, Any]:
        """The pointer's trail (newest first), the held press kind, and the recent presses."""
        trail = pointer_playback.compute_trail(self._record.path, self._time_ms)
        presses = pointer_playback.find_recent_presses(self._record.path, self._time_ms)
        return {
            "trail": [QPointF(point.col, point.row) for point in trail],
            "held": pointer_playback.classify_press(trail[0].buttons) if trail else "",
            "presses": [press._asdict() for press in presses],
        }

    @Property(float, notify=changed)
    def bbbvRate(self) -> float:
        """Solved 3BV per second at the current playback time."""
        if not self._time_ms or self._game.mode is not self:
            return 0
        return 1000 * count_solved_bbbv(self._playback.bbbv_units, self._game.tiles) / self._time_ms

    @override
    def get_caption(self) -> str:
        return self.tr("Review")

    @override
    def get_command_overrides(self) -> dict[str, Callable[[], object]]:
        return {
            "open": self.togglePlayback,
            "pause": self.togglePlayback,
            "left": partial(self.stepBy, -1),
            "right": partial(self.stepBy, 1),
            "leap_left": partial(self.stepToMark, -1),
            "leap_right": partial(self.stepToMark, 1),
            "up": partial(self.adjustSpeed, 1, False),
            "down": partial(self.adjustSpeed, -1, False),
        }

    @override
    def restart(self) -> None:
        self._seek_to_move(0, 0)

    def play_record(self, record: Record, player: str = "") -> None:
        self._prepare_playback(
            record,
            lambda playback: self._load_source(_ReplaySource(playback, player), autoplay=True),
        )

    @Slot()
    def reviewCurrentGame(self) -> None:
        """Open the current game's replay, paused after its last move."""
        game = self._game
        retry_save = (
            game.derive_save(restart_from_first_opening)
            if game.decided and game.mode.capabilities.saved
            else None
        )
        create_source = partial(
            _ReplaySource, player="", retry_save=retry_save, game_id=game.game_id
        )
        self._prepare_playback(
            game.session.to_record(),
            lambda playback: self._load_source(create_source(playback), False),
        )

    @Slot()
    def togglePlayback(self) -> None:
        if self._timer.isActive():
            self.pause()
            return
        if self._played_count == len(self._record.moves):
            self._seek_to_move(0, 0)
        self._last_tick_time_s = self._get_time()
        self._timer.start()
        self.changed.emit()

    @Slot()
    def pause(self) -> None:
        self._timer.stop()
        self.changed.emit()

    @Slot()
    def handleTick(self) -> None:
        now = self._get_time()
        elapsed_ms = min(now - self._last_tick_time_s, 1) * 1000
        self._last_tick_time_s = now
        self.seek(self._time_ms + elapsed_ms * SPEEDS[self._speed_index])
        if self._played_count == len(self._record.moves):
            self.pause()

    @Slot(float)
    def seek(self, time_ms: float) -> None:
        time_ms = max(0, min(time_ms, self._duration_ms))
        self._seek_to_move(
            bisect_right(self._record.moves, time_ms, key=lambda move: move.time_ms), time_ms
        )

    @Slot(int)
    def stepBy(self, move_count: int) -> None:
        self._pause_after_move(self._played_count + move_count)

    @Slot(int)
    def stepToMark(self, direction: int) -> None:
        candidate_counts = [
            move_index + 1
            for move_index in self._review.marked_moves
            if (move_index + 1 - self._played_count) * direction > 0
        ]
        if candidate_counts:
            self._pause_after_move(candidate_counts[0 if direction > 0 else -1])

    @Slot(int, bool)
    def adjustSpeed(self, delta: int, wrap: bool) -> None:
        speed_index = self._speed_index + delta
        self._speed_index = (
            speed_index % len(SPEEDS) if wrap else max(0, min(speed_index, len(SPEEDS) - 1))
        )
        self.changed.emit()

    @Slot()
    def playFromHere(self) -> None:
        if self._game.decided:
            self.stepBy(-1)
        self._starter.replace_game(self._game.derive_save(create_branch))

    @Slot()
    def openExercise(self) -> None:
        """Open the next move as an exercise, or the last move if playback has ended."""
        move_index = max(self._played_count, self._first_opening_index + 1)
        self._review.open_exercise_before(min(move_index, len(self._record.moves) - 1))

    @Slot()
    def retry(self) -> None:
        final_save = Save(
            self._playback.create_session_at(len(self._record.moves)), slot=SHARED_SLOT
        )
        shared_retry_save = self._game.derive_save(
            lambda _, clock: restart_from_first_opening(final_save, clock)
        )
        self._starter.replace_game(self._source.retry_save or shared_retry_save)

    @Slot()
    def showMetrics(self) -> None:
        self._navigation.openPage("metrics")

    @property
    def _playback(self) -> Playback:
        return self._source.playback

    @property
    def _first_opening_index(self) -> int:
        moves = self._record.moves
        return next(
            (index for index, move in enumerate(moves) if move.action == Action.OPEN), len(moves)
        )

    @property
    def _record(self) -> Record:
        return self._playback.record

    @property
    def _played_count(self) -> int:
        return len(self._game.session.moves)

    @property
    def _duration_ms(self) -> int:
        return self._record.moves[-1].time_ms if self._record.moves else 0

    def _pause_after_move(self, move_count: int) -> None:
        move_count = max(0, min(move_count, len(self._record.moves)))
        self.pause()
        self._seek_to_move(
            move_count, self._record.moves[move_count - 1].time_ms if move_count else 0
        )

    def _seek_to_move(self, move_count: int, time_ms: float) -> None:
        game, played_count = self._game, self._played_count
        self._time_ms = time_ms
        move = self._record.moves[move_count - 1] if move_count else None
        cell = game.surface.cell(move.row, move.col) if move else 0
        if move and move_count == played_count + 1:
            game.session.clock.stop_at(move.time_ms)
            game.apply_move(Action(move.action), cell)
        elif move_count != played_count:
            game.replace_session(self._playback.create_session_at(move_count))
        if move and move_count != played_count and not game.decided:
            self._cursor.move_and_reveal(cell)
        if move_count != played_count and game.decided:
            self._cursor.hide()
            game.session.pointer_path[:] = self._record.path  # Exports must include the path.
        self._clock.stop_at(int(time_ms))
        self.changed.emit()

    def _prepare_playback(self, record: Record, on_ready: Callable[[Playback], None]) -> None:
        if len(record.moves) <= _MAX_SYNCHRONOUS_MOVES:
            on_ready(Playback(record))
        else:
            self.prepare_job.start(lambda _: Playback(record), on_ready)

    def _load_source(self, source: _ReplaySource, autoplay: bool) -> None:
        game, playback = self._game, source.playback
        save = Save(playback.create_session_at(0), slot=None)
        if not game.is_loaded or game.mode.capabilities.saved:
            self._sources_by_game_id = {}
        elif game.mode is self:
            del self._sources_by_game_id[game.game_id]
        self._sources_by_game_id[save.game_id] = source
        # Reset before `game.load`, which exposes the new board while `_source` is still stale.
        self._time_ms = 0
        game.load(save, self)
        if autoplay:
            self.togglePlayback()
        else:
            self._pause_after_move(len(playback.record.moves))
            if (exploded_cell := game.tiles.find(Tile.EXPLODED)) >= 0:
                self._cursor.request_reveal(exploded_cell)

    def _handle_game_loaded(self) -> None:
        """Restore the loaded replay's state, including on return from a review exercise."""
        self.prepare_job.cancel()
        if self._game.mode is self:
            self._source = self._sources_by_game_id[self._game.game_id]
            self._time_ms = self._game.session.clock.read()
            self._review.start_review(self._record)
        self.loaded.emit()
        self.changed.emit()

    def _pause_if_hidden(self) -> None:
        if not self._clock.is_board_visible:
            self.pause()
