"""Tests that no sequence of actions loses an unfinished game."""

import tempfile
from datetime import date
from pathlib import Path
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test
from PySide6.QtCore import QCoreApplication

from harness.model_actions import start_game
from sweeper_app import Opened, Surface, generate
from sweeper_app.app import App
from sweeper_app.formats.save import SHARED_SLOT
from sweeper_app.rules.board import Tile
from sweeper_app.startup.window import open_profile
from sweeper_app.storage.rows import SAVES, RowKey
from sweeper_app.storage.save_reader import read_unfinished_saves


def open_shared_board(models, seed):
    models.importer.open_parsed(
        Opened(generate(Surface("flat", 9, 9), 20, seed=seed), "board"), "a.mbf"
    )
    while models.importer.busy:
        QCoreApplication.processEvents()


def mark_next_cells(models):
    """Mark enough closed cells for a restart to keep the game, and return the resulting tiles."""
    for _ in range(4):
        models.inputMapper.mark(models.game.tiles.index(Tile.CLOSED))
    return models.game.tiles


def read_unfinished_tiles(models):
    models.profile.flush()
    return [
        bytes(save.session.board.tiles) for save in read_unfinished_saves(models.profile.directory)
    ]


class GamePreservationMachine(RuleBasedStateMachine):
    """Verifies that every undecided game with a player move is saved with its current tiles.

    The only exception is a replaced game, other than a daily, with at most three player moves.
    """

    def __init__(self):
        super().__init__()
        self.profile_directory, self.expected_tiles = tempfile.TemporaryDirectory(), {}
        self.droppable_ids = set()
        self.start_app()

    def start_app(self):
        self.models = App(
            open_profile(Path(self.profile_directory.name)), create_rng=lambda: Random(1)
        )

    def close_app(self):
        self.models.close()

    def teardown(self):
        self.close_app()
        self.profile_directory.cleanup()

    @rule(
        game=st.sampled_from([("cybergrid", "hard"), ("mobius", "beginner")]),
        makes_move=st.booleans(),
    )
    def start_new_game(self, game, makes_move):
        start_game(self.models, *game)
        if makes_move:
            self.models.inputMapper.tap(0)

    @rule()
    def mark_cells(self):
        game = self.models.game
        if game.is_loaded and game.mode.capabilities.saved and game.tiles.count(Tile.CLOSED) >= 4:
            mark_next_cells(self.models)

    @rule(seed=st.integers(0, 2))
    def import_board(self, seed):
        open_shared_board(self.models, seed)

    @rule(day=st.integers(1, 2))
    def play_daily(self, day):
        self.models.daily.play(date(2026, 1, day).isoformat())
        if self.models.tutorial.active:
            self.models.navigation.navigateBack()

    @rule(action=st.sampled_from(["new_game", "undo", "undo", "mark", "mark", "back"]))
    def run_command(self, action):
        self.models.commands.run(action)

    @rule(retry=st.booleans())
    def lose_game(self, retry):
        game = self.models.game
        if game.is_loaded and game.mode.capabilities.saved and game.status == "playing":
            mines = [game.surface.cell(*mine) for mine in game.session.to_record().mines]
            self.models.inputMapper.tap(
                next(cell for cell in mines if game.tiles[cell] == Tile.CLOSED)
            )
            self.check_saves()
            if retry and game.decided:
                self.models.starter.retry()

    @rule(branch=st.booleans())
    def replay_game(self, branch):
        if self.models.game.is_loaded and self.models.game.hasMines:
            self.models.replay.reviewCurrentGame()
            self.models.replay.stepBy(1)
            if branch:
                self.models.replay.playFromHere()

    @rule(index=st.integers(0, 9))
    def continue_game(self, index):
        if game_ids := list(self.expected_tiles):
            game_id = game_ids[index % len(game_ids)]
            self.models.starter.continueById(game_id)
            assert self.models.game.tiles == self.expected_tiles[game_id]

    @rule(is_killed=st.booleans())
    def restart_app(self, is_killed):
        if is_killed:  # simulate a kill by dropping the writes of `close`
            self.models.profile.flush()
            self.models.profile._entries.write = lambda *_: None
            self.models.profile.rows.transfer_outbox = lambda **_: False
        self.close_app()
        self.start_app()

    @invariant()
    def check_saves(self):
        game = self.models.game
        has_initial_opening = (
            game.is_loaded and game.derive_save(lambda save, _: save).slot == SHARED_SLOT
        )
        if (
            game.is_loaded
            and game.mode.capabilities.saved
            and len(game.session.moves) > has_initial_opening
        ):
            self.expected_tiles[game.game_id] = game.tiles
            self.droppable_ids.discard(game.game_id)
            if len(game.session.moves) - has_initial_opening <= 3 and not game.daily:
                self.droppable_ids.add(game.game_id)
            if game.decided:
                del self.expected_tiles[game.game_id]
        self.models.profile.flush()
        saves = read_unfinished_saves(self.models.profile.directory)
        for game_id in self.droppable_ids - {save.game_id for save in saves}:
            if game_id != game.game_id:
                self.expected_tiles.pop(game_id, None)
        assert {save.game_id: save.session.board.tiles for save in saves} == self.expected_tiles
        assert len(saves) == len(self.expected_tiles) == self.models.menu.unfinishedCount


def test_random_action_sequences_lose_no_game(qtbot):
    machine_settings = settings(
        max_examples=40, stateful_step_count=30, derandomize=True, deadline=None
    )
    run_state_machine_as_test(GamePreservationMachine, settings=machine_settings)


def test_undo_swaps_two_games_and_preserves_both(models):
    open_shared_board(models, 1)
    first_tiles = mark_next_cells(models)
    open_shared_board(models, 2)
    second_tiles = mark_next_cells(models)
    for expected_tiles in (first_tiles, second_tiles, first_tiles):
        models.commands.run("undo")
        assert models.game.tiles == expected_tiles
    assert read_unfinished_tiles(models) == [first_tiles, second_tiles]


def test_new_game_after_daily_board_displaces_no_running_game(models):
    open_shared_board(models, 1)
    mark_next_cells(models)
    start_game(models)
    mark_next_cells(models)
    models.daily.play("2026-01-01")
    models.navigation.navigateBack()
    mark_next_cells(models)
    running_saves = dict(models.profile.games.running)
    models.commands.run("new_game")
    newest_tiles = mark_next_cells(models)
    assert models.profile.games.running == running_saves
    assert (read_unfinished_tiles(models)[0], len(read_unfinished_tiles(models))) == (
        newest_tiles,
        4,
    )


def test_initial_opening_does_not_count_as_player_move(models):
    day = "2026-01-01"
    open_shared_board(models, 1)
    open_shared_board(models, 2)
    models.daily.play(day)
    models.navigation.navigateBack()
    assert (models.menu.unfinishedCount, read_unfinished_tiles(models)) == (0, [])
    assert not models.daily.find_running_session("cybergrid", day)
    played_tiles = mark_next_cells(models)
    assert (models.menu.unfinishedCount, read_unfinished_tiles(models)) == (1, [played_tiles])
    assert models.daily.find_running_session("cybergrid", day)


def test_game_without_moves_is_not_listed(models):
    start_game(models)
    models.navigation.navigateBack()
    assert (models.menu.runningGameText, models.menu.unfinishedCount) == ("", 0)
    assert read_unfinished_tiles(models) == []


def test_discard_ignores_double_click_and_undo_restores_each_game(models, fake_time):
    for _ in range(3):
        start_game(models)
        mark_next_cells(models)
    for game_id, pause_s in zip(models.profile.games.list_game_ids(), (0.1, 1, 0), strict=True):
        models.unfinishedGames.discard(game_id)
        fake_time.seconds += pause_s
    assert len(read_unfinished_tiles(models)) == 1
    models.notifications.undo(), models.notifications.undo()
    assert len(read_unfinished_tiles(models)) == 3


def test_disabling_question_marks_clears_them_in_suspended_games(models):
    start_game(models)
    for cell in (0, 1, 1, 2):
        models.inputMapper.mark(cell)
    models.starter.start_next_round()
    models.settings.set("question_marks", False)
    assert [tiles[:2] for tiles in read_unfinished_tiles(models)] == [
        bytes([Tile.FLAG, Tile.CLOSED])
    ]


@pytest.mark.parametrize("moves", [[[0, "open", 99, 99]], "none"])
def test_corrupt_suspended_game_does_not_affect_other_games(open_models, qtbot, moves):
    models = open_models()
    for _ in range(3):
        start_game(models)
        mark_next_cells(models)
    game_id, game = next(iter(models.profile.games.suspended.items()))
    models.profile.rows.write({RowKey(SAVES, game_id): game.read() | {"moves": moves}})
    models = open_models()
    models.unfinishedGames.setPageVisible(True)
    qtbot.waitUntil(lambda: bool(models.unfinishedGames.rows))
    assert sum(bool(row["imageId"]) for row in models.unfinishedGames.rows) == 2
    models.starter.continueById(game_id)
    assert any(notification.warning for notification in models.notifications.by_topic.values())
