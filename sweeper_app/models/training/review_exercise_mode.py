"""The mode that presents one position of a reviewed game as an exercise."""

from collections.abc import Callable
from typing import override

from PySide6.QtCore import Signal, Slot

from sweeper_app.models.coach.coach import CoachModel
from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.input.cursor import BoardCursor
from sweeper_app.models.jobs import CancelCheck, Executor, Job
from sweeper_app.models.registration import Property
from sweeper_app.models.shell.languages import LanguageModel
from sweeper_app.models.shell.navigation import NavigationModel
from sweeper_app.models.shell.notifications import NotificationModel
from sweeper_app.models.training.exercise_mode import ExerciseMode
from sweeper_app.play.record import Record
from sweeper_app.solver.cancellation import enable_cancellation
from sweeper_app.storage.profile import Profile
from sweeper_app.training.drill_schedule import Drill
from sweeper_app.training.exercises import Exercise, create_drill, create_exercise


class ReviewExerciseMode(ExerciseMode):
    drillsChanged = Signal()
    panel_file = "Training/ReviewExercisePanel.qml"

    def __init__(
        self,
        game: CurrentGame,
        coach: CoachModel,
        cursor: BoardCursor,
        notifications: NotificationModel,
        languages: LanguageModel,
        navigation: NavigationModel,
        profile: Profile,
        executor: Executor,
    ) -> None:
        super().__init__(game, coach, cursor, notifications, languages)
        self._navigation, self._profile = navigation, profile
        self._drill: Drill | None = None
        self.job = Job(executor, self)
        game.unloaded.connect(self.job.cancel)

    @Property(bool, notify=drillsChanged)
    def canAddDrill(self) -> bool:
        """False for a guessing exercise, because a drill requires a provable answer."""
        return self._drill is not None

    @Property(bool, notify=drillsChanged)
    def isInDrills(self) -> bool:
        return any(
            self._drill and drill.id == self._drill.id for drill in self._profile.drills.drills
        )

    @Slot()
    def addToDrills(self) -> None:
        if self._drill and not self.isInDrills:
            self._profile.set_drills(self._profile.drills.with_drill(self._drill))
            self.drillsChanged.emit()
            self._notifications.announce(self.tr("Added to your drills."))

    @Slot()
    def exit(self) -> None:
        self._navigation.navigateBack()

    def start(
        self, record: Record, get_title: Callable[[], str], cell: int, as_guess: bool = False
    ) -> None:
        """Show the final position of `record`, targeting `cell` or else the simplest safe cell."""

        def build_exercise(is_cancelled: CancelCheck) -> tuple[Drill | None, Exercise | None]:
            with enable_cancellation(is_cancelled):
                drill = create_drill(record, cell)
                return drill, create_exercise(drill, as_guess) if drill else None

        self.job.start(build_exercise, lambda result: self._handle_result(get_title, *result))

    @override
    def get_caption(self) -> str:
        return self.tr("Review")

    def _handle_result(
        self, get_title: Callable[[], str], drill: Drill | None, exercise: Exercise | None
    ) -> None:
        if exercise is None:
            self._notifications.post(
                "moment", self.tr("There is no move to find in this position.")
            )
            return
        self._drill = drill if exercise.region else None
        self._load_exercise(exercise, get_title)
        self.drillsChanged.emit()
