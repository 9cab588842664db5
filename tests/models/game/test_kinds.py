"""Integration tests for board kinds and shapes: menu, best times, statistics and exports."""

import csv
import json

import pytest

from harness.model_actions import open_progress_page, win_game
from sweeper_app import Game, RuleError, Surface, find_level, generate
from sweeper_app.rules.kinds import RANDOM, RANKED_KINDS, Kind
from sweeper_app.rules.levels import get_grade_mine_count
from sweeper_app.rules.registry import SHAPES, list_game_shapes
from sweeper_app.solver import graded_generation
from sweeper_app.solver.steps.patterns import PATTERNS
from sweeper_app.startup.launch import LaunchOptions
from sweeper_app.startup.launch_request import dump_launch, parse_launch
from sweeper_app.startup.window import apply_launch_options
from sweeper_app.statistics.results import HistoryQuery
from sweeper_app.storage.csv_export import write_csv
from sweeper_app.storage.finished_game import dump_finished_game, parse_finished_snapshot

EASY = find_level("cybergrid", "easy")


def select_kind(models, kind):
    models.settings.set("seen", [f"guide/{name}" for name in ("cybergrid", *SHAPES)])
    for game in ("cybergrid", "mobius"):
        models.settings.set(f"{game}_kind", kind)


def open_and_win_game(qtbot, models):
    models.inputMapper.tap(40)
    qtbot.waitUntil(lambda: models.game.hasMines)
    win_game(models)
    qtbot.waitUntil(lambda: not models.history.job.running)


@pytest.mark.parametrize("kind", RANKED_KINDS)
def test_win_is_recorded_under_its_level_and_kind(qtbot, models, tmp_path, kind):
    select_kind(models, kind)
    mines = models.menu.levels[0]["mineCount"]
    models.starter.startNewGame()
    open_and_win_game(qtbot, models)
    assert (models.captions.title, models.game.session.board.mine_count) == ("Easy", mines)
    assert mines == get_grade_mine_count(EASY, kind)
    assert models.captions.notes.lower() == ("" if kind == RANDOM else kind)
    best_times = models.profile.best_times
    assert [name for name in RANKED_KINDS if best_times.get_entries(EASY, name)] == [kind]
    assert models.menu.levels[0]["bestTime"]

    page, history = models.history.statistics_model, models.history.store.sync_history()
    open_progress_page(models, qtbot)
    options = [
        (option["key"], option["count"]) for group in page.options.values() for option in group
    ]
    assert options == [("flat-easy", "1"), (kind, "1")]
    assert page.game_filter.query == HistoryQuery(size=EASY, kind=kind)
    assert page.summary.win_count == 1
    assert history.count_games(HistoryQuery(size=EASY)) == 1

    [game] = history.iter_games()
    assert parse_finished_snapshot(json.loads(dump_finished_game(game))).result == game.result
    write_csv(tmp_path / "a.csv", history.iter_results())
    [row] = csv.DictReader((tmp_path / "a.csv").read_text("utf-8-sig").splitlines())
    assert (row["level"], row["kind"], row["mines"]) == ("easy", kind, str(mines))


@pytest.mark.parametrize("shape", list_game_shapes("mobius"), ids=lambda shape: shape.name)
def test_shape_persists_and_has_own_title_and_statistics(qtbot, open_models, shape):
    models = open_models()
    select_kind(models, RANDOM)
    models.settings.set("game", shape.game)
    models.settings.set("mobius_shape", shape.name)
    models = open_models()
    models.starter.startNewGame()
    open_and_win_game(qtbot, models)
    assert models.game.surface == find_level(shape.game, "beginner", shape.name).surface
    is_default_shape = shape == list_game_shapes(shape.game)[0]
    assert models.captions.title == (
        "Beginner" if is_default_shape else f"{shape.title} · Beginner"
    )
    open_progress_page(models, qtbot)
    board_options = models.history.statistics_model.options["board"]
    assert [option["key"] for option in board_options] == [f"{shape.name}-beginner"]
    assert models.history.statistics_model.summary.win_count == len(models.bestTimes.rows) == 1


@pytest.mark.parametrize("shape", list_game_shapes("mobius"), ids=lambda shape: shape.name)
def test_size_with_duplicate_neighbours_is_rejected_with_reason(models, shape):
    for cols in (1, 2):
        error = models.customBoard.getValidationError(shape.name, 9, cols, 1)
        assert "one neighbour twice" in error
        with pytest.raises(RuleError, match="one neighbour twice"):
            Surface(shape.name, 9, cols)
    for cell, neighbours in enumerate(Surface(shape.name, *shape.min_size).neighbours):
        assert len({cell, *neighbours}) == len(neighbours) + 1


def test_launch_options_preserve_and_apply_shape(models):
    launch = LaunchOptions(None, "mobius", "expert", surface="torus")
    assert parse_launch(dump_launch(launch)) == launch
    apply_launch_options(models, launch)
    assert models.game.surface == find_level("mobius", "expert", "torus").surface


def test_custom_board_keeps_mine_count_and_sets_no_level_best_time(qtbot, models):
    select_kind(models, "tricky")
    models.customBoard.startGame("flat", 9, 9, 10)
    open_and_win_game(qtbot, models)
    assert (models.captions.title, models.game.session.board.mine_count) == ("9 × 9", 10)
    assert models.game.session.to_record().logic == "tricky"
    assert not models.profile.best_times.lists
    assert models.history.store.sync_history().count_games(HistoryQuery(size=EASY)) == 0


def test_grade_fallback_notifies_and_is_not_recorded_as_graded(qtbot, models, monkeypatch):
    monkeypatch.setattr(graded_generation, "MAX_WORK", 0)
    select_kind(models, "fiendish")
    models.customBoard.startGame("flat", 9, 9, 12)
    assert models.captions.notes == "Fiendish"
    models.inputMapper.tap(40)
    qtbot.waitUntil(lambda: models.game.hasMines)
    assert (models.captions.notes, models.game.session.to_record().logic) == ("No-Guess", None)
    assert "fallback" in models.notifications.by_topic
    models.starter.start_next_round()
    assert "fallback" not in models.notifications.by_topic


def test_launch_with_grade_and_seed_matches_library_layout(qtbot, models):
    launch = LaunchOptions(None, "cybergrid", "easy", Kind(True, "fiendish", fair=True), seed=4)
    assert parse_launch(dump_launch(launch)) == launch
    apply_launch_options(models, launch)
    open_and_win_game(qtbot, models)
    mines, record = get_grade_mine_count(EASY, "fiendish"), models.game.session.to_record()
    game = Game(EASY.surface, mines, logic="fiendish", seed=4)
    game.play("open", 4, 4)
    generated = generate(EASY.surface, mines, logic="fiendish", seed=4)
    assert record.mines == game.record().mines == generated.mines
    assert (record.logic, record.no_guess, record.fair) == ("fiendish", True, True)


def test_game_constructor_rejects_unknown_grade():
    with pytest.raises(RuleError, match="unknown grade 'advanced_patterns'"):
        Game(Surface("flat", 9, 9), 10, logic="advanced_patterns")


@pytest.mark.parametrize(
    ("grade", "expected_text"),
    [("gentle", "One number"), ("tricky", "read together"), ("fiendish", "not enough")],
)
def test_win_describes_difficulty_and_opens_hardest_step(qtbot, models, grade, expected_text):
    apply_launch_options(
        models, LaunchOptions(None, "cybergrid", "easy", Kind(True, grade), seed=1)
    )
    open_and_win_game(qtbot, models)
    qtbot.waitUntil(lambda: expected_text in models.difficulty.text)
    assert models.difficulty.hasHardestStep == (grade != "gentle")
    if models.difficulty.hasHardestStep:
        models.difficulty.openHardestStep()
        qtbot.waitUntil(lambda: models.game.mode is models.reviewExercise)
        assert models.game.status == "playing"
        models.coach.requestHint()
        qtbot.waitUntil(lambda: models.coach.stepNumber == 1)
        patterns = set()
        while models.coach.stepNumber < models.coach.stepCount:
            models.coach.requestHint()
            patterns.add(models.coach.message.pattern)
        advanced_patterns = {"groups", "count", "trial"}
        assert patterns & (
            advanced_patterns if grade == "fiendish" else set(PATTERNS) - advanced_patterns
        )
        models.navigation.navigateBack()
        assert models.game.status == "won"
