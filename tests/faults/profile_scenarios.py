"""A scripted play session, file corruptions and privilege dropping for the profile fault tests."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest

from harness.model_actions import start_game, win_game
from sweeper_app import Action, SweeperError
from tests.faults import user_actions
from tests.faults.helpers import (
    IS_FULL_RUN,
    NOBODY_UID,
    create_application,
    list_closed_cells,
    open_models,
    wait_for_writes,
)

VARIANT_COUNT = 25 if IS_FULL_RUN else 2


def truncate_randomly(data, rng):
    """Truncate at a line boundary half of the time. At least one significant byte is lost."""
    end = rng.randrange(len(data) - 2)
    return data[: data.rfind(b"\n", 0, end) + 1 if rng.random() < 0.5 else end]


CORRUPTIONS = {
    "empty": lambda data, rng: b"",
    "truncated": truncate_randomly,
    "random bytes": lambda data, rng: rng.randbytes(rng.randrange(1, 2 * len(data))),
    "random header": lambda data, rng: rng.randbytes(60) + data[60:],
}


def play_session(directory, win_count=2):
    """Win `win_count` games, fail a drill, and leave a puzzle and a pencil-marked game unfinished.

    Return the warning topics, and the history's game count (None if it is unavailable). If
    `win_count` is 0, the drill and the puzzle are skipped.
    """
    with open_models(directory) as models:
        models.settings.set("muted", True)
        for _ in range(win_count):
            start_game(models)
            models.moveQueue.play_move(Action.OPEN, 40)
            win_game(models)
            assert models.game.status == "won"
            wait_for_writes(models)
        if win_count:
            user_actions.fail_drill(models)
            models.course.playNextPuzzle()
            assert user_actions.open_safe_cell(models) is not None
            user_actions.go_to_menu(models)
            wait_for_writes(models)
        start_game(models, "mobius", "beginner", seed=1)
        models.moveQueue.play_move(Action.OPEN, 40)
        models.pencil.cycle_mark(list_closed_cells(models)[0], mine_first=True)
        game_count = None
        with suppress(SweeperError):
            game_count = len(list(models.history.store.sync_history().iter_games()))
    return models.warning_topics, game_count


def drop_root_privileges():
    """Switch to `NOBODY_UID` if running as root, because root bypasses file permissions.

    A play session first resolves the lazy imports, since that user may be unable to read the
    checkout.
    """
    create_application()
    if os.getuid() == 0:
        with tempfile.TemporaryDirectory() as name:
            play_session(Path(name))
        try:
            os.setuid(NOBODY_UID)
        except OSError:
            pytest.skip(f"setuid({NOBODY_UID}) failed")
