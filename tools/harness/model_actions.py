"""Actions on the app's models that the tests and benchmarks share."""

from typing import TYPE_CHECKING

from sweeper_app import find_level
from sweeper_app.app import App
from sweeper_app.rules.board import Board
from sweeper_app.rules.kinds import BoardSpec, Kind

if TYPE_CHECKING:
    from pytestqt.qtbot import QtBot


def start_game(
    models: App,
    game: str = "cybergrid",
    level_name: str = "easy",
    no_guess: bool = False,
    seed: int | None = None,
) -> Board:
    level = find_level(game, level_name)
    models.starter.start_game(
        BoardSpec(level.surface, level.mine_count, Kind(no_guess=no_guess)), seed=seed
    )
    board: Board = models.game.session.board
    return board


def win_game(models: App) -> None:
    board = models.game.session.board
    assert board.mines is not None, "win_game requires a board with mines"
    for cell in range(len(board.tiles)):
        if cell not in board.mines:
            models.inputMapper.tap(cell)


def open_progress_page(models: App, qtbot: QtBot, *filter_keys: str) -> None:
    """Open the Progress page and select `filter_keys`, waiting for loads and pending reviews."""
    history = models.history
    loaders = history.statistics_model, history.game_list, models.bestTimes, models.report
    models.navigation.openPage("progress")
    history.setPageVisible(True)
    for key in ("", *filter_keys):
        if key:
            history.statistics_model.selectFilterOption(key)
        qtbot.waitUntil(
            lambda: (
                not any(loader.loading for loader in loaders)
                and not models.backgroundReviewer.pending_count
            ),
            timeout=30_000,
        )
