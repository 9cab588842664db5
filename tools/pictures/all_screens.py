"""Saves a screenshot of every screen, for visual inspection."""

from pathlib import Path

from harness.screen_tour import visit_all_screens
from pictures.screenshot_driver import open_screenshot_driver
from sweeper_app import Surface
from sweeper_app.rules.kinds import BoardSpec


def capture_all_screens(
    output_directory: Path, theme: str, language: str, width: int, height: int
) -> None:
    def save_screenshot(name: str) -> None:
        path = output_directory / f"{language}-{theme}-{width}-{name}.png"
        driver.take_screenshot().save(str(path))

    with open_screenshot_driver(width, height, theme, language) as driver:
        for name in visit_all_screens(driver):
            save_screenshot(f"text-{name}")
            for screen_number in driver.iter_scrolled_screens():
                save_screenshot(f"text-{name}-{screen_number}")
    with open_screenshot_driver(width, height, theme, language) as driver:
        for game, level in (("cybergrid", "normal"), ("mobius", "intermediate")):
            driver.play_level(game, level, 3, 0.5)
            save_screenshot(game)
            driver.set_preferences(seen=["help"])
            for key in "HHHO":
                driver.press_keys(key)
                driver.process_events(400)
            save_screenshot(f"{game}-coach")
            driver.press_keys("O", "Esc")
            driver.lose_game()
            driver.process_events(250)
            save_screenshot(f"{game}-breach")
            driver.process_events(2400)
            save_screenshot(f"{game}-lost")
            driver.play_level(game, level, 3, 1)
            driver.process_events(1200)
            save_screenshot(f"{game}-won")
        driver.play_level("mobius", "intermediate", 3, 0.5)
        for name, key in (("close-up", "Right"), ("both", "V"), ("ribbon", "V"), ("paused", "P")):
            driver.press_keys(key)
            driver.process_events(500)
            save_screenshot(name)
        driver.play_level("cybergrid", "hard", 3, 0.7)
        driver.lose_game()
        driver.models.replay.reviewCurrentGame()
        driver.models.replay.stepBy(-40)
        driver.process_events(500)
        save_screenshot("replay")
        driver.models.starter.start_game(BoardSpec(Surface("flat", 80, 128), 1300), seed=1)
        driver.press_keys("Space")
        driver.process_events(500)
        save_screenshot("large")
