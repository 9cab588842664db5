"""Player actions on pages, puzzles and drills, performed through the models without a window."""

import time

from PySide6.QtCore import Property, QCoreApplication

from harness.logic_play import find_proved_cells
from sweeper_app import Action
from sweeper_app.models.jobs import Job
from sweeper_app.training.puzzles.chapters import CHAPTERS


def wait_for_jobs(models):
    jobs = models.findChildren(Job)
    while any(job.running for job in jobs):
        QCoreApplication.processEvents()
        time.sleep(0.001)


def read_properties(*models):
    """Evaluate every Qt property that `models` declare in Python, as QML bindings would."""
    property_count = 0
    for model in models:
        meta_object = model.metaObject()
        for index in range(meta_object.propertyCount()):
            name = meta_object.property(index).name()
            # skips Qt's built-in properties
            if isinstance(getattr(type(model), name, None), Property):
                getattr(model, name)
                property_count += 1
    assert property_count >= len(models)


def read_every_model(models):
    history = models.history
    read_properties(*(model for model in models.build_models() if model is not models.graphics))
    read_properties(history.statistics_model, history.game_list)


def go_to_menu(models):
    while models.navigation.page or models.navigation.playing:
        models.navigation.navigateBack()


def open_safe_cell(models):
    """Open a provably safe cell and return it. Return None if there is none."""
    board = models.game.session.board
    safe_cells = (
        []
        if board.is_finished
        else find_proved_cells(board.neighbours, bytes(board.tiles), board.mine_count)[0]
    )
    for cell in safe_cells[:1]:
        models.moveQueue.play_move(Action.CLEAR, cell)
        models.moveQueue.play_move(Action.OPEN, cell)
    return next(iter(safe_cells), None)


def fail_drill(models):
    models.drillMode.startPatternRound("1-1")
    wait_for_jobs(models)
    assert models.game.mode is models.drillMode
    models.drillMode.advance()
    go_to_menu(models)


def read_progress_page(models):
    """Open the Progress page, and return the report's headline, causes and patterns."""
    models.navigation.openPage("progress")
    models.history.setPageVisible(True)
    wait_for_jobs(models)
    report = models.report
    read_properties(
        report, models.bestTimes, models.history.statistics_model, models.history.game_list
    )
    assert not models.backgroundReviewer.pending_count
    report_texts = report.headline, report.causes, report.patterns
    models.history.setPageVisible(False)
    models.navigation.navigateBack()
    return report_texts


def read_unfinished_page(models):
    """Load every row of the unfinished games page, and return the rows by game id."""
    models.unfinishedGames.setPageVisible(True)
    wait_for_jobs(models)
    while models.unfinishedGames.hasMore:
        models.unfinishedGames.loadMore()
        wait_for_jobs(models)
    rows = {row["id"]: row for row in models.unfinishedGames.rows}
    models.unfinishedGames.setPageVisible(False)
    return rows


def exercise_course(models):
    """Read the Learn page and each started chapter's page, and resume unfinished puzzles."""
    course, puzzle_mode = models.course, models.puzzleMode
    read_properties(course)
    for summary, chapter in zip(course.chapters, CHAPTERS, strict=True):
        if len(set(summary["statusCodes"])) > 1:
            course.openChapter(chapter.number)
            read_properties(course)
    for start_puzzle in (course.playNextPuzzle, lambda: puzzle_mode.start_chapter(1)):
        start_puzzle()
        wait_for_jobs(models)
        assert models.game.mode is puzzle_mode
        open_safe_cell(models)
        read_properties(puzzle_mode, models.pencil)
        go_to_menu(models)


def exercise_drills(models):
    models.drillMode.startDailyRound()
    wait_for_jobs(models)
    assert models.game.mode is models.drillMode
    for _ in models.drillMode.drillStatuses:
        open_safe_cell(models)
        read_properties(models.drillMode)
        models.drillMode.advance()
    go_to_menu(models)
