"""Kills the app at random times during games, puzzles, drills and reviews on one profile."""

import random
import shutil
import sqlite3
import sys
import time
from collections import Counter
from contextlib import closing
from itertools import chain, islice

import pytest
from PySide6.QtCore import QCoreApplication

from sweeper_app import Action, find_level, review
from sweeper_app.formats.save import Save
from sweeper_app.play.session import GameSession
from sweeper_app.rules.board import Status
from sweeper_app.rules.kinds import BoardSpec
from sweeper_app.statistics.report import ReviewSummary, summarize_review
from sweeper_app.storage.history_store import HistoryStore
from sweeper_app.storage.profile import Profile
from sweeper_app.storage.review_cache import read_digests, store_digest
from sweeper_app.training.puzzles.catalog import PuzzleIndex, find_next_unsolved
from tests.faults import user_actions
from tests.faults.helpers import (
    IS_FULL_RUN,
    SEED,
    iter_messages,
    list_closed_cells,
    open_models,
    print_report,
    start_child,
)
from tests.support.profiles import load_profile

KILL_COUNT = 1000 if IS_FULL_RUN else 20
LEVELS = {"cybergrid": "easy", "mobius": "beginner"}
# Well below the 32 s that Qt waits for a stale lock file.
MAX_STARTUP_S = 15
UNFINISHED_GAME_COUNT = 26
# Each child starts with the next of `FIRST_ACTIVITIES`, then picks from `LATER_ACTIVITIES`.
FIRST_ACTIVITIES = ("play_game", "play_puzzle", "play_game", "fail_drill", "review_games")
LATER_ACTIVITIES = ("play_game",) * 6 + ("play_puzzle", "edit_position")
# Event types, other than moves, whose effects must survive a kill once flushed.
DURABLE_EVENT_TYPES = ("mark", "opened", "solved", "drilled", "edited")


def create_ranked_save(rng, clock):
    level = find_level(*rng.choice(list(LEVELS.items())))
    session = GameSession(
        BoardSpec(level.surface, level.mine_count), clock, seed=rng.getrandbits(32)
    )
    session.is_ranked = True  # Rank the game despite its seed, starting with its first save.
    clock.stop_at(10_000)  # A restart would drop a trivial game.
    return Save(session)


class RandomPlayer:
    """Plays in the child. Sends an event before each move, and "saved" after each flush."""

    def __init__(self, send, models, rng, advance_clock):
        self.send, self.models, self.rng, self.advance_clock = send, models, rng, advance_clock

    def flush_randomly(self, probability=0.4):
        if self.rng.random() < probability:
            self.models.profile.flush()
            self.send(("saved",))
        QCoreApplication.processEvents()
        assert self.models.warning_topics == []

    def play_game(self):
        """Play a new or resumed game. Resuming suspends another, so saves move between files."""
        models, rng, send = self.models, self.rng, self.send
        unfinished_games = models.profile.games.list_snapshots()
        if len(unfinished_games) < UNFINISHED_GAME_COUNT:
            models.starter.replace_game(create_ranked_save(rng, models.profile.create_clock()))
        else:
            models.starter.continueById(rng.choice(unfinished_games).metadata.game_id)
        current_game = models.game
        session, board = current_game.session, current_game.session.board
        for _ in range(rng.randrange(1, 30)):
            self.advance_clock()
            # Mark only mines, because an opening clears the pencil marks of safe cells.
            unmarked_mines = sorted((board.mines or set()) - current_game.pencil.marks.keys())
            if unmarked_mines and rng.random() < 0.2:
                send(("mark", current_game.game_id, unmarked_mines[0]))
                models.pencil.cycle_mark(unmarked_mines[0], mine_first=True)
                self.flush_randomly()
            should_lose = board.mines and rng.random() < 0.03
            send(("move", current_game.game_id, len(session.moves) + 1))
            models.moveQueue.play_move(
                Action.OPEN, rng.choice(list_closed_cells(models, mines=bool(should_lose)))
            )
            if board.is_finished:
                send(("ended", board.status is Status.WON, session.clock.read()))
            self.flush_randomly()
            if board.is_finished:
                break

    def play_puzzle(self):
        models = self.models
        solved_ids = models.profile.progress.solved_puzzles
        puzzle_index = find_next_unsolved(solved_ids, PuzzleIndex()) or PuzzleIndex(1, 1)
        models.puzzleMode.startPuzzle(*puzzle_index)
        for _ in range(self.rng.randrange(1, 12)):
            self.send(("opened", puzzle_index.record.puzzle, user_actions.open_safe_cell(models)))
            if is_solved := models.puzzleMode.solved:
                self.send(("solved", puzzle_index.record.puzzle))
            self.flush_randomly(1 if is_solved else 0.4)
            if is_solved:
                break

    def fail_drill(self):
        user_actions.fail_drill(self.models)
        failed_drill = self.models.profile.drills.drills[-1]
        self.send(("drilled", failed_drill.id, failed_drill.attempt_count))
        self.flush_randomly(0.8)
        self.edit_position()

    def edit_position(self):
        """Add a mine to the stored position, so that its mine count never decreases."""
        editor = self.models.editor
        if editor.hasPosition:
            editor.resume()
        else:
            editor.createPosition("flat", 60, 60, 0)
        editor.addMines(1)
        self.send(("edited", editor.mineCount))
        self.flush_randomly(0.8)

    def review_games(self):
        self.send(("reviewing",))
        user_actions.read_progress_page(self.models)
        self.send(("reviewed",))


def play_until_killed(send, directory, seed, max_move_time_s, first_activity):
    rng, clock = random.Random(seed), [0.0]

    def advance_clock():
        clock[0] += max_move_time_s * rng.random()

    send(("starting",))
    start_s = time.monotonic()
    with open_models(directory, lambda: clock[0]) as models:
        send(("started", time.monotonic() - start_s))
        models.settings.set("muted", True)
        models.backgroundReviewer.reviewed.connect(lambda *_: send(("reviewing",)))
        player = RandomPlayer(send, models, rng, advance_clock)
        for activity in chain([first_activity], iter(lambda: rng.choice(LATER_ACTIVITIES), None)):
            getattr(player, activity)()
            user_actions.go_to_menu(models)


def create_suspended_games(directory, rng):
    with closing(Profile(directory)) as profile:
        for _ in range(UNFINISHED_GAME_COUNT):
            save = create_ranked_save(rng, profile.create_clock())
            save.session.play(Action.OPEN, 40)
            profile.store_save(save)


def load_profile_copy(directory, copy_directory):
    """Return the profile and history rows that a start would load from `directory`.

    A copy is opened, so that the next child process still finds the files as the kill left them.
    """
    shutil.rmtree(copy_directory, ignore_errors=True)
    shutil.copytree(directory, copy_directory)
    profile, _ = load_profile(copy_directory)
    HistoryStore(profile, lambda error: pytest.fail(str(error))).sync_history().list_game_ids()
    profile.flush()
    assert (profile.active_error_kinds, profile.pending_games) == (set(), {})
    rows = []
    if (copy_directory / "history.sqlite").exists():
        with closing(sqlite3.connect(copy_directory / "history.sqlite")) as database:
            assert database.execute("PRAGMA quick_check").fetchall() == [("ok",)]
            query = "SELECT id, surface, won, time_ms FROM games JOIN records USING (number)"
            rows = database.execute(query).fetchall()
    history = {row[0]: row[1:] for row in rows}
    assert len(history) == len(rows)
    profile.close()
    return profile, history


def read_unfinished_state(profile):
    """Return the move count by game id, and all pencil marks as (game id, cell) pairs."""
    saves = list(map(profile.games.find, profile.games.list_game_ids()))
    marks = {(save.game_id, cell) for save in saves for cell in save.pencil.marks}
    return {save.game_id: len(save.session.moves) for save in saves}, marks


def check_training(profile, previous_profile, saved_events):
    """Assert that `profile` has the progress in `previous_profile` and in `saved_events`."""
    progress, schedule = profile.progress, profile.drills
    assert (
        previous_profile.progress.solved_puzzles
        | {puzzle_id for (puzzle_id,) in saved_events["solved"]}
        <= progress.solved_puzzles
    )
    opened_cells = [
        (puzzle_id, cell)
        for puzzle_id, attempt in previous_profile.progress.attempts.items()
        for cell, symbol in enumerate(attempt["cells"])
        if symbol.isdigit()
    ]
    for puzzle_id, cell in opened_cells + saved_events["opened"]:
        assert (
            puzzle_id in progress.solved_puzzles
            or progress.attempts[puzzle_id]["cells"][cell].isdigit()
        )
    attempt_counts = {drill.id: drill.attempt_count for drill in schedule.drills}
    previous_counts = [(drill.id, drill.attempt_count) for drill in previous_profile.drills.drills]
    for drill_id, min_count in previous_counts + saved_events["drilled"]:
        assert drill_id in schedule.retired_ids or attempt_counts[drill_id] >= min_count
    previous_position = previous_profile.editor_position or {"mine_count": 0}
    for (min_count,) in [(previous_position["mine_count"],), *saved_events["edited"]]:
        assert (profile.editor_position or {"mine_count": 0})["mine_count"] >= min_count


def check_practice_log(profile, previous_entries, saved_events):
    """Assert that the log grew by at least the flushed results, and return its entries."""
    entries = list(profile.practice_log.iter_entries())
    assert entries[: len(previous_entries)] == previous_entries
    result_count = len(saved_events["solved"]) + len(saved_events["drilled"])
    assert len(set(entries)) == len(entries) >= len(previous_entries) + result_count
    return entries


def check_reviews(profile, game_ids, verified_ids):
    """Assert that cached digests are correct and the cache is writable. Return the cached ids."""
    digests = read_digests(profile.directory, game_ids)
    store = HistoryStore(profile, lambda error: pytest.fail(str(error)))
    assert verified_ids <= digests.keys()
    for game_id in digests.keys() - verified_ids:
        assert digests[game_id] == summarize_review(review(store.load_record(game_id)))
    store_digest(profile.directory, "next", ReviewSummary())
    assert read_digests(profile.directory, ["next"])
    return set(digests)


def compute_best_times(history):
    best_times_ms = {}
    for surface, won, time_ms in history.values():
        key = "cybergrid/easy" if surface == "flat" else "mobius/beginner"
        if won:
            best_times_ms[key] = min(time_ms, best_times_ms.get(key, time_ms))
    return best_times_ms


def test_random_kills_lose_no_flushed_data_and_do_not_delay_startup(tmp_path):
    rng, directory = random.Random(SEED), tmp_path / "profile"
    directory.mkdir()
    create_suspended_games(directory, rng)
    profile, history = load_profile_copy(directory, tmp_path / "copy")
    move_counts, marks = read_unfinished_state(profile)
    reviewed_ids, startup_times_s, event_counts = set(), [], Counter()
    practice_entries = []
    for kill_index in range(KILL_COUNT):
        # Move times shrink with each kill, so that new best times keep occurring.
        max_move_time_s = 0.1 + 1.5 * (1 - kill_index / KILL_COUNT)
        first_activity = FIRST_ACTIVITIES[kill_index % len(FIRST_ACTIVITIES)]
        arguments = directory, rng.getrandbits(32), max_move_time_s, first_activity
        with start_child(play_until_killed, *arguments) as (process, reader):
            kill_during_startup = rng.random() < 0.1
            event_count = (
                rng.randrange(3, 7) if first_activity == "review_games" else rng.randrange(2, 80)
            )
            events = list(islice(iter_messages(reader), 1 if kill_during_startup else event_count))
            time.sleep(rng.uniform(0, 0.03 if kill_during_startup else 0.005))
            process.kill()
            process.join()
            events += iter_messages(reader)
            assert process.exitcode == (-15 if sys.platform == "win32" else -9), (
                f"the child exited with code {process.exitcode} before the kill"
            )

        attempted_counts, outcomes = dict(move_counts), {}
        flushed_counts, flushed_outcomes = dict(move_counts), {}
        for event_type, *payload in events:
            if event_type == "started":
                startup_times_s += payload
            elif event_type == "move":
                game_id, attempted_counts[game_id] = payload
            elif event_type == "ended":
                outcomes[game_id] = tuple(payload)
            elif event_type == "saved":
                flushed_counts, flushed_outcomes = dict(attempted_counts), dict(outcomes)
        last_flush_index = max(
            (index for index, event in enumerate(events) if event == ("saved",)), default=0
        )
        saved_events = {
            event_type: [event[1:] for event in events[:last_flush_index] if event[0] == event_type]
            for event_type in DURABLE_EVENT_TYPES
        }
        event_counts.update(
            {event_type: len(payloads) for event_type, payloads in saved_events.items()}
        )
        event_counts["kills in a review"] += events[-1] == ("reviewing",)

        names = [path.name for path in directory.iterdir()]
        event_counts["temporary files"] += any(".draft-" in name for name in names)
        event_counts["outboxes"] += b"\npending_" in (directory / "sweeper.ini").read_bytes()
        event_counts["journals"] += any(name.endswith("-journal") for name in names)
        previous_profile, previous_history, expected_marks = (
            profile,
            history,
            marks.union(saved_events["mark"]),
        )
        profile, history = load_profile_copy(directory, tmp_path / "copy")
        move_counts, marks = read_unfinished_state(profile)
        best_times_ms = profile.best_times.best_times_ms
        event_counts["best times"] += best_times_ms != previous_profile.best_times.best_times_ms
        assert {mark for mark in expected_marks if mark[0] not in history} <= marks
        check_training(profile, previous_profile, saved_events)
        practice_entries = check_practice_log(profile, practice_entries, saved_events)
        reviewed_ids = check_reviews(profile, history, reviewed_ids)
        assert previous_history.items() <= history.items()
        assert history.keys() - previous_history.keys() <= attempted_counts.keys()
        assert not move_counts.keys() & history.keys()
        for game_id, outcome in flushed_outcomes.items():
            assert history[game_id][1:] == outcome
        for game_id, move_count in flushed_counts.items():
            assert (
                game_id in history
                or move_count <= move_counts[game_id] <= attempted_counts[game_id]
            )
        assert best_times_ms == compute_best_times(history)
    assert history
    assert reviewed_ids
    assert all(event_counts[event_type] for event_type in DURABLE_EVENT_TYPES), event_counts
    assert max(startup_times_s) < MAX_STARTUP_S
    print_report(
        f"{KILL_COUNT} kills, {len(history)} games, {dict(event_counts)}, "
        f"slowest start {max(startup_times_s):.2f} s"
    )
