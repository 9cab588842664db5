"""Tests for the report on simulated players, the review cache and the review backlog."""

import shutil
import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path

import pytest

from harness.finished_games import generate_history
from harness.model_actions import open_progress_page, start_game, win_game
from harness.simulated_players import PlayerBehaviour, simulate_games
from sweeper_app import find_level
from sweeper_app.reviews.move_evaluation import LossCause
from sweeper_app.rules.levels import LEVELS
from sweeper_app.statistics.report import PatternOccurrences, ReviewSummary
from sweeper_app.statistics.results import HistoryQuery
from sweeper_app.storage.history import History
from sweeper_app.storage.review_cache import FILE_NAME, read_digests, store_digest
from tests.support.profiles import FIXTURES_DIRECTORY

NORMAL_LEVEL = LEVELS[1]


@cache
def simulate_guessing_games():
    return list(simulate_games(PlayerBehaviour(guess_probability=0.3), 16))


@pytest.fixture
def open_with_games(open_models, qtbot, tmp_path):
    """Return a function that imports `games`, starts the app and opens the Progress page."""

    def import_and_open(games=(), *filter_keys):
        History(tmp_path, pytest.fail).import_games(games)
        models = open_models()
        models.reviewed_ids = []
        models.backgroundReviewer.reviewed.connect(models.reviewed_ids.append)
        open_progress_page(models, qtbot, *filter_keys)
        return models

    return import_and_open


@pytest.mark.parametrize(
    ("game_count", "expected_prefix"),
    [(15, "You missed the 1-2 pattern"), (40, "Seeing the 1-2 pattern would have avoided")],
)
def test_headline_names_pattern_that_player_always_misses(
    open_with_games, game_count, expected_prefix
):
    behaviour = PlayerBehaviour(missed_patterns=("1-2", "1-2-1", "1-2-2-1"))
    models = open_with_games(simulate_games(behaviour, game_count, NORMAL_LEVEL, 300))
    assert models.report.headline.startswith(expected_prefix)
    assert models.report.pattern == models.backgroundReviewer.find_weakest_pattern() == "1-2"


def test_headline_reports_needless_guesses(open_with_games):
    models = open_with_games(simulate_guessing_games())
    assert models.report.headline.endswith("you guessed while a safe cell could be found.")
    summary = models.backgroundReviewer.filtered_summaries[models.report.exampleGameId]
    assert summary.cause is LossCause.NEEDLESS_GUESS
    games = models.history.game_list
    assert "A needless guess" in [games.data(games.index(row))["result"] for row in range(16)]


def test_headline_reports_bad_luck_for_perfect_player(open_with_games):
    models = open_with_games(simulate_games(PlayerBehaviour(), 14, NORMAL_LEVEL, 300))
    assert "losses were all bad luck" in models.report.headline
    assert [cause["key"] for cause in models.report.causes if cause["count"]] == ["bad-luck"]


def test_headline_names_slow_pattern_and_ignores_idle_waits(open_with_games):
    behaviour = PlayerBehaviour(think_times_s={"1-1": 6, "1-2": 3600, "1-2-1": 3600})
    report = open_with_games(simulate_games(behaviour, 8, find_level("mobius", "beginner"))).report
    assert report.headline.startswith("“1-1” slows you most")
    assert [pattern["wait"] for pattern in report.patterns if pattern["key"] == "1-2"] == [""]


def test_report_needs_minimum_count_of_unassisted_games(open_with_games):
    games = simulate_guessing_games()
    assisted_games = [
        game._replace(result=game.result._replace(kind="helped")) for game in games[3:]
    ]
    models = open_with_games(games[:3] + assisted_games, "all-kinds")
    assert models.report.headline == "Play 2 more games to see what to work on."
    assert models.history.statistics_model.summary.game_count == 3
    assert models.backgroundReviewer.find_weakest_pattern() is None
    assert not models.history.statistics_model.progressPlot["points"]


def test_games_are_reviewed_once_and_newest_first(open_with_games):
    expected_ids = [game.result.game_id for game in reversed(simulate_guessing_games())]
    assert open_with_games(simulate_guessing_games()).reviewed_ids == expected_ids
    assert open_with_games().reviewed_ids == []


def create_sql_mutation(statement):
    def execute_statement(path):
        with closing(sqlite3.connect(path)) as database, database:
            database.execute(statement)

    return execute_statement


@pytest.mark.parametrize(
    "corrupt_cache",
    [
        lambda path: path.unlink(),
        lambda path: path.write_bytes(b"garbage" * 1000),
        lambda path: path.write_bytes(path.read_bytes()[:5000]),
        create_sql_mutation("ALTER TABLE digests RENAME digest TO other"),
        create_sql_mutation("""UPDATE digests SET digest = '[null, null, "fast", {}]'"""),
        create_sql_mutation("UPDATE digests SET digest = 7"),
    ],
)
def test_missing_or_corrupt_cache_is_rebuilt(open_with_games, tmp_path, corrupt_cache):
    expected = open_with_games(simulate_guessing_games()).backgroundReviewer.filtered_summaries
    corrupt_cache(tmp_path / FILE_NAME)
    models = open_with_games()
    assert (
        models.backgroundReviewer.filtered_summaries == expected == read_digests(tmp_path, expected)
    )
    assert not models.notifications.by_topic


def test_games_are_reviewed_with_unwritable_cache(open_with_games, tmp_path):
    (tmp_path / FILE_NAME).mkdir()
    assert len(open_with_games(simulate_guessing_games()).reviewed_ids) == len(
        simulate_guessing_games()
    )


def test_outdated_cache_is_ignored_and_deleted_on_first_write(tmp_path):
    outdated_path = shutil.copy(FIXTURES_DIRECTORY / "v3" / "reviews.v1.sqlite", tmp_path)
    assert read_digests(tmp_path, ["a"]) == {}
    expected = ReviewSummary(
        LossCause.NEEDLESS_GUESS, "1-2", 400, {"1-2": PatternOccurrences(2, 1, 1500)}
    )
    store_digest(tmp_path, "a", expected)
    assert read_digests(tmp_path, ["a", "b"]) == {"a": expected}
    assert not Path(outdated_path).exists()


def test_background_review_pauses_while_board_is_visible(open_models, qtbot, tmp_path):
    History(tmp_path, pytest.fail).import_games(simulate_guessing_games())
    models, reviewed_ids = open_models(), []
    reviewer = models.backgroundReviewer
    reviewer.reviewed.connect(reviewed_ids.append)
    start_game(models, level_name="normal")
    models.inputMapper.tap(40)
    win_game(models)
    qtbot.waitUntil(lambda: not models.history.job.running)
    assert (reviewed_ids, reviewer.job.running) == ([], False)
    models.navigation.navigateBack()
    qtbot.waitUntil(lambda: len(reviewed_ids) == len(simulate_guessing_games()) + 1)
    assert reviewed_ids[0] == models.game.game_id
    models.menuStatus.start()
    assert models.menu.statusTexts["progress"].startswith("New best: 0:00")
    assert models.menu.statusTexts["progress"].endswith("\nNormal")


def test_filter_defaults_to_menu_level_if_played_and_else_to_last_level(open_with_games, qtbot):
    beginner = find_level("mobius", "beginner")
    beginner_games = generate_history(2, ("mobius", "beginner"))
    models = open_with_games([*beginner_games, *generate_history(3, ("cybergrid", "normal"))])
    statistics = models.history.statistics_model
    assert statistics.game_filter.query == HistoryQuery(size=NORMAL_LEVEL, kind="random")
    models.settings.set("game", "mobius")
    open_progress_page(models, qtbot)
    assert statistics.game_filter.query == HistoryQuery(size=beginner, kind="random")


def test_include_all_games_lifts_recent_game_limit(open_with_games, qtbot, monkeypatch):
    monkeypatch.setattr("sweeper_app.models.statistics.summary.RECENT_GAME_LIMIT", 10)
    statistics = open_with_games(generate_history(15)).history.statistics_model
    assert statistics.summary.game_count == 10
    assert statistics.rangeText == "These figures are of your last 10 games."
    statistics.includeAllGames()
    qtbot.waitUntil(lambda: not statistics.loading)
    assert (statistics.summary.game_count, statistics.rangeText) == (15, "")
