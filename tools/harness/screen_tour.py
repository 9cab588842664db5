"""Visits every page and panel that has text, and yields its name while it is visible."""

from collections.abc import Iterator

from harness.app_driver import AppDriver
from harness.logic_play import play_by_logic
from harness.simulated_players import PlayerBehaviour, simulate_games
from sweeper_app.formats.importing import POSITION, Opened
from sweeper_app.formats.position import parse_position
from sweeper_app.formats.save import Save
from sweeper_app.play.board_diagram import create_session_from_diagram
from sweeper_app.rules.board import Action
from sweeper_app.rules.kinds import RANKED_KINDS, Kind
from sweeper_app.rules.levels import LEVELS
from sweeper_app.rules.registry import FLAT, GAMES, MOBIUS, list_game_shapes
from sweeper_app.rules.surface import Surface
from sweeper_app.training.lessons import create_lessons
from sweeper_app.training.puzzles.catalog import PuzzleIndex, list_puzzle_indices
from sweeper_app.training.tutorial import TutorialGoal, create_tutorial

PAGES = (
    *("settings", "keys", "about", "learn", "chapter", "position", "custom", "daily", "open"),
    *("unfinished", "progress"),
)
DEFAULT_DIAGRAM = ["##*#..........", "*##*..........", "..............", ".............."]
GROUPS_DIAGRAM = ["#*##*#", "#**##*", "##..##", "**..##", "####*#", "*##*##"]
_MINE_CELL = 2


def visit_all_screens(driver: AppDriver) -> Iterator[str]:
    driver.set_preferences(
        reduced_motion=True, muted=True, seen=[f"guide/{game}" for game in GAMES]
    )
    for visit_screens in (
        _visit_first_launch,
        _visit_tutorial,
        _visit_help,
        _visit_result_dialogs,
        _visit_modes,
        _visit_course,
        _visit_fair_game,
        _visit_pages,
    ):
        for name in visit_screens(driver):
            driver.render_frame()
            yield name


def _open_page(driver: AppDriver, page: str) -> None:
    driver.models.navigation.openPage(page)
    if page == "progress":
        driver.wait_for_progress_page()
    driver.wait_until(
        lambda: not driver.models.unfinishedGames.loading and not driver.models.daily.job.running
    )


def _visit_first_launch(driver: AppDriver) -> Iterator[str]:
    driver.models.menuStatus.start()
    yield "new-menu"
    _open_page(driver, "progress")
    yield "new-progress"
    driver.models.navigation.openPage("")


def _visit_tutorial(driver: AppDriver) -> Iterator[str]:
    """Use the Klein bottle tutorial: it has the longest strings, and nearly all shared ones."""
    models, tutorial = driver.models, create_tutorial("klein")
    driver.set_preferences(ribbon_when_tall=False)  # the ribbon view skips tutorial steps
    models.tutorial.start("klein")
    for number, step in enumerate(tutorial.steps, 1):
        yield f"tutorial-{number}"
        if step.target_letter:
            action = Action.FLAG if step.goal is TutorialGoal.FLAG else Action.OPEN
            if action is Action.FLAG:
                models.moveQueue.play_move(Action.OPEN, tutorial.find_cell(step.target_letter))
                yield "tutorial-slip"
            models.moveQueue.play_move(action, tutorial.find_cell(step.target_letter))
        elif step.lap:
            models.tutorial.advance()
        elif step.goal is TutorialGoal.ROTATE:
            models.camera.dragged.emit()
        else:
            models.commands.run("close_up")
            driver.wait_until(lambda: models.camera.isCloseUp)
    yield "tutorial-end"
    models.navigation.navigateBack()
    driver.set_preferences(ribbon_when_tall=True)


def _visit_help(driver: AppDriver) -> Iterator[str]:
    coach = driver.models.coach
    driver.load_diagram(["F.#*#.........", "#.###.........", "..............", ".............."])
    for is_touch, device in ((False, "mouse"), (True, "finger")):
        driver.set_preferences(
            seen=[key for key in driver.models.settings.preferences.seen_topics if key != "chord"]
        )
        driver.models.inputMapper.tap(1, is_touch)
        yield f"chord-offer-{device}"
    driver.load_diagram(DEFAULT_DIAGRAM)
    coach.requestHint()
    yield "help-question"
    driver.click("acceptButton")
    driver.wait_until(lambda: coach.text)
    for _ in range(coach.property("stepCount")):
        yield f"hint-{coach.stepNumber}"
        coach.requestHint()
    driver.load_diagram(GROUPS_DIAGRAM)
    coach.requestHint()
    driver.wait_until(lambda: coach.text)
    while coach.stepNumber != coach.stepCount:
        coach.requestHint()
    yield "hint-groups"
    driver.press_keys("S")
    driver.models.inputMapper.tap(0)
    yield "pencil"
    driver.press_keys("P")
    yield "pause"
    driver.press_keys("P")
    _open_page(driver, "share")
    driver.wait_until(lambda: driver.models.preview.imageId)
    yield "share"


def _visit_result_dialogs(driver: AppDriver) -> Iterator[str]:
    for kind in (FLAT, MOBIUS):
        for outcome in ("won", "lost"):
            driver.load_diagram(DEFAULT_DIAGRAM, kind)
            safe_cells = set(range(driver.surface.size)).difference(driver.board.mines or ())
            for cell in sorted(safe_cells) if outcome == "won" else [_MINE_CELL]:
                driver.models.moveQueue.play_move(Action.OPEN, cell)
            driver.skip_input_guard()
            driver.wait_until(
                lambda: driver.is_visible("endDialog") and not driver.models.history.job.running
            )
            driver.wait_until(lambda: not driver.models.verdict.job.running)
            driver.wait_until(lambda: not driver.models.difficulty.job.running)
            yield f"{kind}-{outcome}"
        driver.press_keys("Esc", "H")
        yield f"{kind}-verdict"
        _open_page(driver, "guide")
        yield f"{kind}-guide"


def _visit_modes(driver: AppDriver) -> Iterator[str]:
    models = driver.models
    models.replay.reviewCurrentGame()
    driver.wait_until(lambda: not models.review.job.running)
    yield "replay"
    models.replay.showMetrics()
    yield "metrics"
    models.navigation.navigateBack()
    models.replay.stepBy(-1)
    models.replay.openExercise()
    driver.wait_until(lambda: models.game.mode is models.reviewExercise)
    yield "moment"
    models.navigation.navigateBack()
    models.drillMode.startPatternRound("1-2")
    driver.wait_until(lambda: models.game.mode is models.drillMode)
    yield "drill"
    models.navigation.navigateBack()
    all_lessons = create_lessons()
    longest_lessons = (
        max(all_lessons, key=lambda lesson: len(getattr(lesson, attribute)))
        for attribute in ("text", "title")
    )
    for index in sorted({all_lessons.index(lesson) for lesson in longest_lessons}):
        models.lessonMode.startLesson(index)
        yield f"lesson-{index + 1}"
    models.lessonMode.startLesson(0)
    models.moveQueue.play_move(Action.OPEN, min(driver.board.mines or ()))
    yield "lesson-slip"
    models.daily.play(models.daily.get_date().isoformat())
    driver.wait_until(lambda: driver.board.mines)
    models.navigation.openPage("")
    models.probabilityOverlay.toggle()
    yield "no-guess-unranked"
    models.importer.open_parsed(Opened(parse_position("3x3x2\n1HH\nHHH\nHHH"), POSITION), "a.mine")
    driver.wait_until(lambda: models.coach.text and not models.importer.job.running)
    models.importer.openCode("9x9#1")
    driver.wait_until(lambda: not models.importer.job.running)
    yield "position-and-notice"
    models.notifications.dismiss("open")
    models.editor.addMines(-2)
    driver.wait_until(lambda: not models.coach.job.running)
    yield "position-contradiction"


def _visit_course(driver: AppDriver) -> Iterator[str]:
    models, profile = driver.models, driver.models.profile
    _open_page(driver, "learn")
    yield "learn-new"
    for chapter in (8, 9):
        models.course.openChapter(chapter)
        yield f"chapter-{chapter}"
        models.navigation.navigateBack()
    models.puzzleMode.startPuzzle(1, 1)
    yield "puzzle"
    *earlier_indices, last_index = list_puzzle_indices(9)
    for puzzle_index in earlier_indices:
        profile.set_progress(
            profile.progress.with_puzzle(puzzle_index.record.puzzle, puzzle_index.number > 4)
        )
    models.puzzleMode.startPuzzle(4, 1)
    models.moveQueue.play_move(Action.OPEN, min(driver.board.mines or ()))
    yield "puzzle-slip"
    _open_page(driver, "share")
    yield "puzzle-share"
    _open_page(driver, "learn")
    yield "learn"
    for puzzle_index, name in ((PuzzleIndex(4, 1), "puzzle-solved"), (last_index, "chapter-done")):
        models.puzzleMode.startPuzzle(*puzzle_index)
        play_by_logic(models)
        yield name


def _visit_fair_game(driver: AppDriver) -> Iterator[str]:
    models = driver.models
    session = create_session_from_diagram(
        Surface(FLAT, 2, 6), ["..*#*#", "..###*"], driver.models.profile.create_clock()
    )
    session.spec = session.spec._replace(kind=Kind(fair=True))
    models.starter.resume_game(Save(session))
    models.moveQueue.play_move(Action.OPEN, _MINE_CELL)
    driver.wait_until(lambda: session.forgiven_moves)
    yield "fair-forgiven"
    models.notifications.dismiss("forgiven")
    models.moveQueue.play_move(Action.OPEN, _MINE_CELL + session.surface.cols)
    driver.wait_until(lambda: models.game.decided)
    driver.skip_input_guard()
    driver.wait_until(lambda: driver.is_visible("endDialog") and models.verdict.text)
    yield "fair-ending"
    models.replay.reviewCurrentGame()
    driver.wait_until(lambda: not models.review.job.running)
    yield "fair-replay"


def _visit_pages(driver: AppDriver) -> Iterator[str]:
    driver.load_diagram(DEFAULT_DIAGRAM)
    driver.models.moveQueue.play_move(Action.FLAG, _MINE_CELL)
    driver.models.navigation.navigateBack()
    for game in ("mobius", "cybergrid"):
        driver.set_preferences(game=game)
        yield f"menu-{game}"
    for shape in reversed(list_game_shapes("mobius")):
        driver.set_preferences(game="mobius", mobius_shape=shape.name)
        yield f"menu-shape-{shape.name}"
    driver.set_preferences(game="cybergrid")
    for kind in RANKED_KINDS[1:]:
        driver.models.settings.selectKind(kind)
        yield f"menu-{kind}"
    for page in PAGES:
        _open_page(driver, page)
        yield page
    driver.set_preferences(cybergrid_kind="random")
    yield from _visit_progress_page(driver)
    _open_page(driver, "keys")
    driver.evaluate_expression("key-paste", "click()")
    yield "keys-prompt"


def _visit_progress_page(driver: AppDriver) -> Iterator[str]:
    history = driver.models.history
    behaviour = PlayerBehaviour(
        missed_patterns=("1-2",), guess_probability=0.02, speedup_fraction=0.5
    )
    history.store.sync_history().import_games(simulate_games(behaviour, 14, LEVELS[1]))
    history.changed.emit()
    driver.wait_for_progress_page()
    for key, name in (("flat-normal", "report"), ("all-boards", "all")):
        history.statistics_model.selectFilterOption(key)
        driver.wait_for_progress_page()
        yield f"progress-{name}"
    driver.click("filter")
    yield "progress-filter"
