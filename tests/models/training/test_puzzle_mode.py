"""Tests for `PuzzleMode` and `CourseModel`, independent of the bundled puzzles' layouts."""

import json
import shutil
from dataclasses import replace

import pytest
from PySide6.QtCore import QUrl

from harness.logic_play import find_proved_cells, play_by_logic
from harness.model_actions import start_game
from sweeper_app import Move, dump_record, share_code
from sweeper_app.app import App
from sweeper_app.rules.board import Action, Status, Tile
from sweeper_app.startup.window import open_profile
from sweeper_app.training.puzzles.catalog import PuzzleIndex, list_puzzle_indices
from sweeper_app.training.puzzles.chapters import CHAPTERS
from tests.support.common import FIXTURES_DIRECTORY, build_record

# A 1-2-1 pattern below a closed row.
SHARED_PUZZLE = replace(
    build_record(".*.*.", ".....", "....."), moves=(Move(0, Action.OPEN, 2, 0),), puzzle="shared"
)


@pytest.fixture
def wait_for_job(qtbot):
    return lambda job: qtbot.waitUntil(lambda: not job.running)


def find_safe_cells(models):
    board = models.game.session.board
    return find_proved_cells(board.neighbours, bytes(board.tiles), board.mine_count)[0]


def make_mistake(models):
    models.moveQueue.play_move(Action.OPEN, min(models.game.session.board.mines))


def mark_solved(models, *puzzle_indices):
    for index in puzzle_indices:
        models.profile.set_progress(models.profile.progress.with_puzzle(index.record.puzzle, False))


def test_puzzle_rejects_opening_unproved_safe_cell_but_accepts_flag(models):
    models.puzzleMode.startPuzzle(5, 8)
    board, initial_tiles = models.game.session.board, models.game.tiles
    closed_cells = {cell for cell, tile in enumerate(initial_tiles) if tile == Tile.CLOSED}
    unproved_cell = min(closed_cells - board.mines - set(find_safe_cells(models)))
    for _ in range(2):
        models.moveQueue.play_move(Action.OPEN, unproved_cell)
    assert (models.game.tiles, models.puzzleMode.mistakeCount) == (initial_tiles, 1)
    assert models.coach.message.assumed_mines >> unproved_cell & 1
    models.moveQueue.play_move(Action.FLAG, unproved_cell)
    assert (board.tiles[unproved_cell], models.puzzleMode.mistakeCount) == (Tile.FLAG, 1)


@pytest.mark.parametrize("event", ["", "mistake", "hint", "odds", "pencil"])
def test_perfect_status_is_lost_only_by_mistake_or_help(models, event):
    models.puzzleMode.startPuzzle(2, 1)
    if event == "mistake":
        make_mistake(models)
    elif event == "pencil":
        models.pencil.cycle_mark(min(models.game.session.board.mines), True)
    elif event:
        models.commands.run(event)
    play_by_logic(models)
    progress, puzzle_id = models.profile.progress, PuzzleIndex(2, 1).record.puzzle
    assert (progress.solved_puzzles, progress.attempts) == ({puzzle_id}, {})
    assert (puzzle_id in progress.perfect_puzzles) == (event in ("", "pencil"))


def test_perfect_status_can_be_earned_on_retry_and_is_never_revoked(models):
    status_codes = []
    for makes_mistake in (True, False, True):
        models.puzzleMode.startPuzzle(1, 1)
        if makes_mistake:
            make_mistake(models)
        play_by_logic(models)
        status_codes.append(models.puzzleMode.statusCodes[0])
    assert status_codes == ["s", "p", "p"]


def test_attempt_and_running_game_are_restored_after_process_kill(
    models, tmp_path, tmp_path_factory, fake_time, executor
):
    start_game(models, seed=1)
    models.moveQueue.play_move(Action.OPEN, 40)
    game_tiles = models.game.tiles
    models.puzzleMode.startPuzzle(10, 1)
    flagged_mine, pencilled_mine, *_ = sorted(models.game.session.board.mines)
    make_mistake(models)
    models.moveQueue.play_move(Action.OPEN, find_safe_cells(models)[0])
    models.moveQueue.play_move(Action.FLAG, flagged_mine)
    models.pencil.cycle_mark(pencilled_mine, True)
    models.profile.flush()
    profile_directory = tmp_path_factory.mktemp("killed")
    shutil.copytree(tmp_path, profile_directory, dirs_exist_ok=True)
    restarted_app = App(open_profile(profile_directory, fake_time), fake_time, executor=executor)
    try:
        restarted_app.loadAllModels()
        assert restarted_app.course.nextPuzzle["started"]
        restarted_app.course.playNextPuzzle()
        assert restarted_app.puzzleMode.puzzle_index == (10, 1)
        assert restarted_app.puzzleMode.mistakeCount == 1
        assert restarted_app.game.tiles == models.game.tiles
        assert restarted_app.game.pencil.marks == {pencilled_mine: True}
        assert restarted_app.profile.games.running["cybergrid"].session.board.tiles == game_tiles
    finally:
        restarted_app.close()
    models.navigation.navigateBack()
    assert models.game.tiles == game_tiles


def test_restart_resets_mistake_count_and_can_be_undone(models):
    models.puzzleMode.startPuzzle(3, 1)
    make_mistake(models)
    models.commands.run("new_game")
    assert (models.puzzleMode.mistakeCount, models.profile.progress.attempts) == (0, {})
    models.commands.run("undo")
    assert (models.puzzleMode.mistakeCount, len(models.profile.progress.attempts)) == (1, 1)


def test_lesson_opened_from_hint_returns_to_puzzle_attempt(models, wait_for_job):
    models.importer.openCode(share_code(SHARED_PUZZLE))
    wait_for_job(models.importer.job)
    make_mistake(models)
    models.coach.requestHint()
    wait_for_job(models.coach.job)
    while not models.coach.patternTitle:
        assert models.coach.stepNumber < models.coach.stepCount
        models.coach.requestHint()
    models.commands.run("lesson")
    assert models.lessonMode.is_active
    models.lessonMode.advance()
    assert (models.puzzleMode.is_active, models.puzzleMode.mistakeCount) == (True, 1)


def test_advance_stays_in_chapter_until_skipped_puzzles_are_solved(models):
    *other_indices, last_index = list_puzzle_indices(7)
    mark_solved(models, *other_indices[:2], *other_indices[3:])
    models.puzzleMode.startPuzzle(*last_index)
    play_by_logic(models)
    assert not models.puzzleMode.finishedChapter
    assert models.course.nextPuzzle["caption"] == "Chapter 7, puzzle 3"
    models.puzzleMode.advance()
    play_by_logic(models)
    assert (models.puzzleMode.puzzle_index, models.puzzleMode.finishedChapter) == ((7, 3), True)
    assert models.course.nextPuzzle["caption"] == "Chapter 8, puzzle 1"
    assert models.course.nextPuzzle["lessonDue"]
    models.puzzleMode.restart()
    play_by_logic(models)
    assert not models.puzzleMode.finishedChapter


def test_advance_opens_incomplete_chapter_and_last_puzzle_completes_course(models):
    mark_solved(
        models, *(index for index in list_puzzle_indices() if index not in ((2, 5), (9, 3)))
    )
    models.puzzleMode.startPuzzle(9, 3)
    play_by_logic(models)
    assert models.puzzleMode.heading == "Chapter complete!"
    models.puzzleMode.advance()
    play_by_logic(models)
    assert models.puzzleMode.puzzle_index == (2, 5)
    assert models.puzzleMode.heading == "Course complete!"


def test_probability_overlay_does_not_carry_over_to_next_puzzle(models):
    models.puzzleMode.startPuzzle(1, 1)
    models.commands.run("odds")
    models.puzzleMode.advance()
    assert (models.probabilityOverlay.active, models.puzzleMode.perfect) == (False, True)


def test_completed_course_generates_extra_puzzle_that_persists_across_restart(
    open_models, wait_for_job
):
    models = open_models()
    mark_solved(models, *reversed(list_puzzle_indices()))
    models.course.playNextPuzzle()
    wait_for_job(models.puzzleMode.job)
    assert models.puzzleMode.puzzle_index == (1, 0)
    generated_record = models.game.session.to_record()
    models = open_models()
    models.puzzleMode.startExtraPuzzle(1)
    assert models.game.session.to_record().mines == generated_record.mines
    play_by_logic(models)
    assert (models.puzzleMode.solved, models.profile.progress.attempts) == (True, {})
    assert len(models.profile.progress.solved_puzzles) == len(list_puzzle_indices())


def test_navigation_cancels_extra_puzzle_generation(models, qtbot):
    models.course.openChapter(1)
    models.puzzleMode.startExtraPuzzle(1)
    assert models.puzzleMode.generating
    models.navigation.navigateBack()
    qtbot.wait(0)
    assert (models.puzzleMode.generating, models.game.is_loaded) == (False, False)


@pytest.mark.parametrize("as_file", [False, True])
def test_export_contains_initial_position_of_solved_puzzle(
    open_models, wait_for_job, tmp_path, as_file
):
    models, url = open_models(), QUrl.fromLocalFile(tmp_path / "a.sweeper")
    models.puzzleMode.startPuzzle(9, 2)
    initial_tiles = models.game.tiles
    play_by_logic(models)
    code = models.exporter.copyCode()
    models.exporter.saveFile("sweeper", url)
    models = open_models()
    models.importer.openUrl(url) if as_file else models.importer.openCode(code)
    wait_for_job(models.importer.job)
    assert (models.game.tiles, models.puzzleMode.puzzle_index) == (initial_tiles, (9, 2))


def test_shared_puzzle_with_course_id_persists_without_solving_course_puzzle(
    open_models, wait_for_job
):
    models = open_models()
    models.importer.openCode(
        share_code(replace(SHARED_PUZZLE, puzzle=PuzzleIndex(1, 1).record.puzzle))
    )
    wait_for_job(models.importer.job)
    models = open_models()
    models.course.playNextPuzzle()
    assert models.captions.title == "Shared puzzle"
    play_by_logic(models)
    assert (models.puzzleMode.solved, models.profile.progress.solved_puzzles) == (True, set())


def test_imported_puzzle_that_requires_guess_opens_as_normal_game(models, wait_for_job, tmp_path):
    record = replace(
        build_record("..*", "..."), moves=(Move(0, Action.OPEN, 0, 0),), puzzle="guess"
    )
    (tmp_path / "a.sweeper").write_text(dump_record(record))
    models.importer.openUrl(QUrl.fromLocalFile(tmp_path / "a.sweeper"))
    wait_for_job(models.importer.job)
    assert (models.game.mode.capabilities.saved, models.game.status) == (True, Status.PLAYING)


@pytest.mark.parametrize(
    "corrupt_fields",
    [
        {"cells": "0" * 2000},
        {"cells": 5},
        {"code": "SW3-"},
        {"code": None},
        {"slips": "x", "view": [], "pencil": 3},
    ],
    ids=lambda fields: json.dumps(fields)[:14],
)
def test_corrupt_attempt_still_loads_playable_puzzle(models, corrupt_fields):
    models.puzzleMode.startPuzzle(4, 1)
    make_mistake(models)
    models.navigation.navigateBack()
    progress = models.profile.progress
    corrupt_attempt = progress.attempts[progress.latest_puzzle_key] | corrupt_fields
    models.profile.set_progress(progress.with_attempt(progress.latest_puzzle_key, corrupt_attempt))
    assert models.course.nextPuzzle["chapter"] == 4
    models.course.playNextPuzzle()
    assert (models.puzzleMode.puzzle_index, models.game.status) == ((4, 1), Status.PLAYING)


def test_v3_fixture_restores_puzzle_progress_and_attempt(open_models, tmp_path):
    shutil.copy(FIXTURES_DIRECTORY / "v3" / "puzzles.ini", tmp_path / "sweeper.ini")
    models = open_models()
    progress = models.profile.progress
    assert (len(progress.solved_puzzles), len(progress.perfect_puzzles)) == (2, 1)
    models.course.playNextPuzzle()
    assert models.game.tiles[:5] == bytes([1, Tile.FLAG, *[Tile.CLOSED] * 3])
    assert (models.puzzleMode.mistakeCount, models.game.pencil.marks) == (1, {3: True})


def test_legacy_seen_topics_mark_lessons_as_solved(open_models):
    open_models().settings.set("seen", [f"lesson/{name}" for name in CHAPTERS[0].lesson_names])
    models = open_models()
    assert all(lesson["solved"] for lesson in models.course.chapter["lessons"])
    models.lessonMode.startChapter(1)
    assert models.puzzleMode.is_active
