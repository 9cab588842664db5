"""The model of the daily boards: calendar, streaks and shareable result text."""

from collections.abc import Callable
from datetime import date, timedelta
from typing import Any

from PySide6.QtCore import QDate, QLocale, QObject, Signal, Slot

from sweeper_app.formats.save import SHARED_SLOT, Save
from sweeper_app.language import format_message
from sweeper_app.models.board.thumbnail import encode_board_image_id
from sweeper_app.models.formatting import format_clock_time, format_exact_time
from sweeper_app.models.game.current_game import CurrentGame
from sweeper_app.models.jobs import Executor, Job
from sweeper_app.models.lifecycle.game_starter import GameStarter
from sweeper_app.models.regional_formats import get_regional_locale
from sweeper_app.models.registration import Property
from sweeper_app.models.shell.navigation import NavigationModel
from sweeper_app.models.shell.settings import SettingsModel
from sweeper_app.models.statistics.history import HistoryModel
from sweeper_app.play.clock import Clock
from sweeper_app.play.daily import compute_streak, daily_record
from sweeper_app.play.session import GameSession
from sweeper_app.rules.registry import GAMES
from sweeper_app.saves.saved_games import is_started
from sweeper_app.statistics.results import DailyResult
from sweeper_app.storage.profile import Profile


class DailyModel(QObject):
    """Every `day` string is an ISO 8601 date."""

    changed = Signal()

    def __init__(
        self,
        profile: Profile,
        settings: SettingsModel,
        game: CurrentGame,
        starter: GameStarter,
        navigation: NavigationModel,
        history: HistoryModel,
        executor: Executor,
    ) -> None:
        super().__init__(settings)
        self._profile, self._settings, self._starter = profile, settings, starter
        self._history = history
        self.get_date: Callable[[], date] = date.today
        self._revision = 0
        self.job = Job(executor, self)
        # Image ids of the boards after their first opening, keyed by (game, day).
        self._opening_previews: dict[tuple[str, str], str] = {}
        # The share text includes the attempt count, so start loading earlier results with the game.
        game.loaded.connect(lambda: game.daily and history.get_daily_results(game.name))
        for source in (settings, navigation, history):
            source.changed.connect(self._increment_revision)

    @Property(int, notify=changed)
    def revision(self) -> int:
        """Incremented whenever a slot's result may have changed, so that bindings re-evaluate."""
        return self._revision

    @Property(str, notify=changed)
    def today(self) -> str:
        return self.get_date().isoformat()

    @Slot(str, result=str)
    def formatDay(self, day: str) -> str:
        parsed_date = QDate.fromString(day, "yyyy-MM-dd")
        return QLocale().toString(parsed_date, self.tr("d MMMM yyyy", "the format of a date"))

    @Property(int, notify=changed)
    def currentMonthIndex(self) -> int:
        """The number of months since year 0, so that QML can step by one without a year carry."""
        return 12 * self.get_date().year + self.get_date().month - 1

    @Property(int, notify=changed)
    def firstWeekday(self) -> int:
        """The region's first day of the week, from 1 (Monday) to 7 (Sunday)."""
        return get_regional_locale().firstDayOfWeek().value

    @Slot(int, result=list)
    def listMonthDays(self, month_index: int) -> list[dict[str, Any]]:
        """Return 35 or 42 calendar entries, starting on `firstWeekday`."""
        first_day = date(month_index // 12, month_index % 12 + 1, 1)
        results = {game: self._history.get_daily_results(game) for game in GAMES}

        def build_entry(day: date) -> dict[str, Any]:
            day_results = {
                game: game_results[day]
                for game, game_results in results.items()
                if day in game_results
            }
            outcomes = {
                game: "won" if result.won else "lost" for game, result in day_results.items()
            }
            descriptions = (
                f"{GAMES[game].title}: {self._format_outcome(result)}"
                for game, result in day_results.items()
            )
            return {
                "day": day.isoformat(),
                "title": self.formatDay(day.isoformat()),
                "dayOfMonth": day.day,
                "inMonth": day.month == first_day.month,
                "outcomes": [outcomes.get(game, "") for game in GAMES],
                "accessibleDescription": ". ".join(descriptions),
            }

        start = first_day - timedelta((first_day.isoweekday() - self.firstWeekday) % 7)
        day_count = 42 if (start + timedelta(35)).month == first_day.month else 35
        return [build_entry(start + timedelta(offset)) for offset in range(day_count)]

    @Slot(str)
    def preparePreviews(self, day: str) -> None:
        """Generate the preview images of the boards of `day` in a background job."""

        def handle_previews(previews: dict[tuple[str, str], str]) -> None:
            self._opening_previews = previews
            self._increment_revision()

        if any((game, day) not in self._opening_previews for game in GAMES):
            self.job.start(
                lambda _: {(game, day): _create_opening_preview(game, day) for game in GAMES},
                handle_previews,
            )

    @Slot(str, str, result="QVariantMap")
    def getBoardSummary(self, game: str, day: str) -> dict[str, Any]:
        """Return the data for `DailyCard`.

        The image masks all clues, and shows only the first opening unless a game is in progress.
        """
        result = self._history.get_daily_results(game).get(date.fromisoformat(day))
        image_id, status_text = (
            self._opening_previews.get((game, day), ""),
            self._format_outcome(result),
        )
        action_label = self.tr("Play again") if result else self.tr("Play")
        if session := self.find_running_session(game, day):
            image_id = encode_board_image_id(
                session.surface, bytes(session.board.tiles), mask_clues=True
            )
            status_text = format_message(
                self.tr("Under way, at %1"), format_clock_time(session.clock.read())
            )
            action_label = self.tr("Continue")
        streak_days = self._count_streak_days(game)
        return {
            "imageId": image_id,
            "statusText": status_text,
            "actionLabel": action_label,
            "running": session is not None,
            "won": result is not None and result.won,
            "shareText": self.formatShareText(game, day),
            "streakDays": streak_days,
            "streakText": self._format_streak(streak_days),
        }

    def format_menu_status(self) -> str:
        """Return two lines: today's status, and the longest current streak of any game."""
        results = (self._history.get_daily_results(game).get(self.get_date()) for game in GAMES)
        remaining_count = sum(not (result and result.won) for result in results)
        status_text = (
            self.tr("%n board(s) to play", "", remaining_count)
            if remaining_count
            else self.tr("Done for today")
        )
        return f"{status_text}\n{self._format_streak(max(map(self._count_streak_days, GAMES)))}"

    def find_running_session(self, game: str, day: str) -> GameSession | None:
        save = self._profile.games.find_daily(game, day)
        return save.session if save and is_started(save) else None

    @Slot(str, str)
    def play(self, day: str, game: str = "") -> None:
        """Resume or start the board of `day`. `game` defaults to the menu's selection."""
        game = game or self._settings.preferences.game
        if save := self._profile.games.find_daily(game, day):
            self._starter.resume_game(save)
        elif (selected_date := date.fromisoformat(day)) <= self.get_date():
            session = self._starter.create_session(daily_record(game, selected_date))
            save = Save(session, slot=SHARED_SLOT, daily_date=day)
            discarded_attempts = self._profile.daily_attempts.restore_state(save)
            self._starter.replace_game(save)
            self._profile.daily_attempts.mark_inherited(discarded_attempts)
            self._starter.start_tutorial_if_unseen()

    @Slot(str, str, result=str)
    def formatShareText(self, game: str, day: str) -> str:
        """Return the shareable result, or "" if unplayed. It reveals nothing about the layout."""
        result = self._history.get_daily_results(game).get(date.fromisoformat(day))
        if result is None:
            return ""
        if not result.won:
            text = self.tr("Sweeper daily, %1, %2: not cleared yet, after try %4.")
        elif result.is_assisted:
            text = self.tr("Sweeper daily, %1, %2: cleared with help in %3, on try %4. Streak: %5.")
        else:
            text = self.tr("Sweeper daily, %1, %2: cleared in %3, on try %4. Streak: %5.")
        time_text = format_exact_time(result.time_ms)
        return format_message(
            text,
            GAMES[game].title,
            day,
            time_text,
            result.attempt_count,
            self._count_streak_days(game),
        )

    def _format_outcome(self, result: DailyResult | None) -> str:
        if result is None:
            return self.tr("Not played yet")
        if not result.won:
            return self.tr("Not cleared yet")
        text = (
            self.tr("Cleared with help in %1") if result.is_assisted else self.tr("Cleared in %1")
        )
        return format_message(text, format_exact_time(result.time_ms))

    def _format_streak(self, day_count: int) -> str:
        return (
            self.tr("%n day(s) in a row", "", day_count) if day_count else self.tr("No streak yet")
        )

    def _count_streak_days(self, game: str) -> int:
        won_days = {
            day for day, result in self._history.get_daily_results(game).items() if result.won
        }
        return compute_streak(won_days, self.get_date())

    def _increment_revision(self) -> None:
        self._revision += 1
        self.changed.emit()


def _create_opening_preview(game: str, day: str) -> str:
    session = GameSession.from_record(daily_record(game, date.fromisoformat(day)), Clock())
    return encode_board_image_id(session.surface, bytes(session.board.tiles), mask_clues=True)
