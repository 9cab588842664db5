"""A blocked profile write must not block moves."""

import time
from unittest import mock

from PySide6.QtCore import QLockFile

from harness.model_actions import start_game
from sweeper_app import Action
from sweeper_app.storage import atomic_write
from sweeper_app.storage.save_reader import read_running_save
from tests.faults.helpers import list_closed_cells, open_models, run_in_child, wait_for_writes


def play_during_blocked_write(send, directory):
    temporary_path = directory / "sweeper.ini.draft-fixed"
    with (
        open_models(directory) as models,
        mock.patch.object(atomic_write, "_build_temporary_path", return_value=temporary_path),
    ):
        start_game(models, "cybergrid", "hard", seed=3)
        models.moveQueue.play_move(Action.OPEN, 0)
        wait_for_writes(models)
        # Simulate a slow disk: `QSettings` acquires this lock in the call that writes the file.
        lock_file = QLockFile(f"{temporary_path}.lock")
        assert lock_file.lock()
        for cell in list_closed_cells(models, mines=True)[:5]:
            models.moveQueue.play_move(Action.FLAG, cell)
            models.profile.start_pending_write()
            time.sleep(0.05)
        send(len(read_running_save(directory, "cybergrid").session.moves))
        lock_file.unlock()
        wait_for_writes(models)
        send(len(read_running_save(directory, "cybergrid").session.moves))


def test_moves_proceed_during_blocked_write_and_are_saved_afterwards(tmp_path):
    assert run_in_child(play_during_blocked_write, tmp_path, timeout_s=20) == [1, 6]
