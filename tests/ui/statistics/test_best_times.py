"""UI tests for the best times on the Progress page."""

from sweeper_app.rules.board import Action


def test_best_time_row_opens_replay_and_escape_returns_to_page(driver):
    driver.set_preferences(seen=["guide/cybergrid"], reduced_motion=True)
    driver.click("newGameButton")
    driver.models.moveQueue.play_move(Action.OPEN, 40)
    mines = driver.board.mines
    for cell in set(range(81)) - mines:
        driver.models.moveQueue.play_move(Action.OPEN, cell)
    driver.wait_until(lambda: not driver.models.history.job.running)
    driver.click("menuButton")
    driver.click("link-progress")
    driver.wait_for_progress_page()
    driver.find_item("best-1").forceActiveFocus()
    driver.click("best-1")
    driver.wait_until(lambda: driver.models.game.mode is driver.models.replay)
    assert driver.board.mines == mines
    driver.press_keys("Esc")
    assert driver.is_visible("best-1")
