"""The mode that plays a shape's tutorial on the game screen."""

from typing import override

from PySide6.QtCore import Signal, Slot

from sweeper_app.artwork.highlights import Highlight
from sweeper_app.formats.save import Save
from sweeper_app.models.camera.loop_camera import LoopCamera
from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.game.mode import Capabilities, Mode
from sweeper_app.models.input.cursor import BoardCursor
from sweeper_app.models.registration import Property
from sweeper_app.models.shell.languages import LanguageModel
from sweeper_app.models.shell.navigation import NavigationModel
from sweeper_app.models.shell.notifications import NotificationModel
from sweeper_app.models.shell.settings import SettingsModel
from sweeper_app.models.training.lap_animation import LapAnimation
from sweeper_app.models.training.lesson_mode import LessonMode
from sweeper_app.play.board_diagram import create_session_from_diagram
from sweeper_app.play.clock import Clock
from sweeper_app.rules.board import Action, Tile
from sweeper_app.rules.registry import Shape, get_default_shape, list_game_shapes
from sweeper_app.training.tutorial import Tutorial, TutorialGoal, TutorialStep, create_tutorial

_GOAL_ACTIONS = {TutorialGoal.OPEN: Action.OPEN, TutorialGoal.FLAG: Action.FLAG}


def _get_seen_key(shape: Shape) -> str:
    """Return the `seen_topics` key of `shape`. A game's default shape uses the game's name."""
    return f"guide/{shape.game if shape is get_default_shape(shape.game) else shape.name}"


class TutorialMode(Mode):
    changed = Signal()
    capabilities = Capabilities(
        shows_clock=False, allows_help=False, shareable=False, rotatable=False
    )
    panel_file = "Training/TutorialPanel.qml"

    def __init__(
        self,
        game: CurrentGame,
        lesson_mode: LessonMode,
        cursor: BoardCursor,
        camera: LoopCamera,
        navigation: NavigationModel,
        notifications: NotificationModel,
        languages: LanguageModel,
        settings: SettingsModel,
    ) -> None:
        super().__init__(game)
        self._game, self._camera, self._notifications = game, camera, notifications
        self._cursor, self._navigation, self._settings = cursor, navigation, settings
        self._lesson_mode = lesson_mode
        self._tutorial: Tutorial = create_tutorial(game.surface.kind)
        self._lap_animation = LapAnimation(game, camera)
        self._feedback = ""
        self._step_index = 0
        self._precedes_game = False
        # True if the player has seen the tutorial for another shape of the same game.
        self._seam_steps_only = False
        game.loaded.connect(self.changed)
        game.moved.connect(self._handle_move)
        camera.dragged.connect(self._handle_drag)
        camera.layoutChanged.connect(self._handle_layout_change)
        camera.moved.connect(self._handle_zoom)
        languages.languageChanged.connect(self._handle_language_change)

    @Property(bool, notify=changed)
    def active(self) -> bool:
        return self._game.is_loaded and self._game.mode is self

    @Property(bool, notify=changed)
    def precedesGame(self) -> bool:
        """Whether exiting the tutorial returns to a game that the player has just started."""
        return self._precedes_game

    @Property(bool, notify=changed)
    def finished(self) -> bool:
        return self._step is None

    @Property(bool, notify=changed)
    def awaitsContinue(self) -> bool:
        """Whether the current step is a demonstration that waits for `advance`."""
        return self._is_waiting_for(TutorialGoal.WATCH)

    @Property(str, notify=changed)
    def title(self) -> str:
        if not (step := self._step):
            return self.tr("You won!")
        steps = [
            candidate
            for candidate in self._tutorial.steps
            if candidate is step or self._is_applicable(candidate)
        ]
        return f"{steps.index(step) + 1}/{len(steps)}  {step.title}"

    @Property(str, notify=changed)
    def text(self) -> str:
        if step := self._step:
            return step.text
        return self.tr(
            "Every safe cell is open, and you know enough to play. "
            "To learn the tricks, try the first chapter of puzzles."
        )

    @Property(str, notify=changed)
    def feedback(self) -> str:
        return self._feedback

    def start_if_unseen(self) -> None:
        """Start the tutorial if the player has not seen it for the current game's shape."""
        shape, seen_topics = self._game.surface.shape, self._settings.preferences.seen_topics
        knows_game = any(
            _get_seen_key(game_shape) in seen_topics for game_shape in list_game_shapes(shape.game)
        )
        if self._settings.mark_seen(_get_seen_key(shape)):
            self._precedes_game, self._seam_steps_only = True, knows_game
            self._load_tutorial(shape.name)

    @Slot(str)
    def start(self, shape: str) -> None:
        """Start the full tutorial for `shape`, even if the player has seen it."""
        self._precedes_game &= self.active
        self._seam_steps_only = False
        self._load_tutorial(shape)

    @Slot()
    def advance(self) -> None:
        if self.awaitsContinue:
            self._enter_step(self._step_index + 1)

    @Slot()
    def startCourse(self) -> None:
        """Open chapter 1 as if from the Learn page, so that Back resumes no game."""
        self._navigation.reset_back_stack("learn")
        self._lesson_mode.startChapter(1)

    @Slot()
    def exit(self) -> None:
        self._navigation.navigateBack()

    @override
    def get_caption(self) -> str:
        return self.tr("Lesson")

    @override
    def restart(self) -> None:
        self._load_tutorial(self._tutorial.surface.kind)

    @override
    def accept_move(self, action: Action, cell: int) -> bool:
        """Accept only the current step's move, so that the board matches the next step's text."""
        step = self._step
        if step is None:
            return False
        target = self._tutorial.find_cell(step.target_letter) if step.target_letter else None
        if action is Action.CHORD:
            tiles, neighbours = self._game.tiles, self._game.surface.neighbours[cell]
            closed_cells = [
                neighbour for neighbour in neighbours if tiles[neighbour] == Tile.CLOSED
            ]
            return step.goal is TutorialGoal.OPEN and closed_cells == [target]
        if cell == target and action is _GOAL_ACTIONS[step.goal]:
            return True
        if step.goal is TutorialGoal.WATCH:
            feedback = self.tr("Not yet. First press Continue.")
        elif target is None:
            feedback = self.tr("Not yet. First move the board.")
        elif cell != target:
            feedback = self.tr("Not this cell. Try again.")
        elif step.goal is TutorialGoal.FLAG:
            feedback = self.tr("That would set it off. Flag it.")
        elif self._game.flagMode:
            feedback = self.tr("Switch Flag off at the top first.")
        else:
            feedback = self.tr("This cell is safe. Open it.")
        # Keep the target's highlight after a wrong action on it: the cell itself was correct.
        self._show_step(feedback, None if cell == target else cell)
        self._notifications.announce(feedback)
        return False

    @property
    def _step(self) -> TutorialStep | None:
        steps = self._tutorial.steps
        return steps[self._step_index] if self._step_index < len(steps) else None

    def _load_tutorial(self, shape: str) -> None:
        self._tutorial, self._step_index = create_tutorial(shape), 0
        surface = self._tutorial.surface
        session = create_session_from_diagram(surface, self._tutorial.board_diagram, Clock())
        session.is_ranked = False
        unrolled_row, unrolled_column = surface.position(self._tutorial.find_cell("a"))
        save = Save(
            session,
            {"cursor_lane": unrolled_row, "cursor_step": unrolled_column, "slide": 0.0},
            slot=None,
        )
        self._game.load(save, self)
        self._enter_step(0)

    def _is_applicable(self, step: TutorialStep) -> bool:
        """Return whether `step` is shown. The unrolled view omits the rotate and zoom steps."""
        if step.is_shape_specific or self._seam_steps_only:
            return step.is_shape_specific
        return step.goal in _GOAL_ACTIONS or not self._camera.unrolled

    def _is_waiting_for(self, goal: TutorialGoal) -> bool:
        return self.active and self._step is not None and self._step.goal is goal

    def _enter_step(self, step_index: int) -> None:
        self._step_index = step_index
        self._lap_animation.stop()
        while (step := self._step) and not self._is_applicable(step):
            if step.target_letter:
                # Play the skipped step's move. `_handle_move` then enters the next step.
                self._game.apply_move(
                    _GOAL_ACTIONS[step.goal], self._tutorial.find_cell(step.target_letter)
                )
                return
            self._step_index += 1
        self._show_step()
        self._notifications.announce(self.text)
        if step and step.lap:
            self._lap_animation.start(
                step.lap, skip_animation=self._settings.preferences.reduced_motion
            )
        elif step and step.target_letter:
            target = self._tutorial.find_cell(step.target_letter)
            if self._game.board.wrapsRows:  # on a tube, the target may be on the hidden side
                move_camera = (
                    self._camera.animateTo if self._camera.unrolled else self._camera.zoomToCloseUp
                )
                position = self._camera.findCellPosition(target)
                move_camera(position.x(), position.y())
            self._cursor.request_reveal(target)
        elif step and step.goal is TutorialGoal.ROTATE:
            self._camera.zoomToFit()
        self._handle_zoom()

    def _show_step(self, feedback: str = "", wrong_cell: int | None = None) -> None:
        highlights: dict[int, int] = {}
        if step := self._step:
            if step.clue_letter:
                highlights[self._tutorial.find_cell(step.clue_letter)] = Highlight.CLUE_0
            if step.target_letter and step.highlights_target:
                ring = Highlight.MINE if step.goal is TutorialGoal.FLAG else Highlight.SAFE
                highlights[self._tutorial.find_cell(step.target_letter)] = ring
        if wrong_cell is not None:
            highlights[wrong_cell] = Highlight.WRONG
        self._game.board.set_highlights(highlights, "lesson")
        self._feedback = feedback
        self.changed.emit()

    def _handle_move(self) -> None:
        if self.active:
            self._enter_step(self._step_index + 1)

    def _handle_layout_change(self) -> None:
        if self.active and self._step and not self._is_applicable(self._step):
            self._enter_step(self._step_index)
        self.changed.emit()

    def _handle_drag(self) -> None:
        if self._is_waiting_for(TutorialGoal.ROTATE):
            self._enter_step(self._step_index + 1)

    def _handle_zoom(self) -> None:
        if self._is_waiting_for(TutorialGoal.ZOOM_IN) and self._camera.isCloseUp:
            self._enter_step(self._step_index + 1)

    def _handle_language_change(self) -> None:
        self._tutorial, self._feedback = create_tutorial(self._tutorial.surface.kind), ""
        self.changed.emit()
