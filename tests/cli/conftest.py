from typing import NamedTuple

import pytest

from sweeper_app.cli.main import main


class CommandResult(NamedTuple):
    status: int
    stdout: str
    stderr: str

    def assert_rejected(self, expected_message, status=2):
        assert (self.status, self.stdout) == (status, "")
        assert len(self.stderr.splitlines()) == 1
        assert expected_message in self.stderr


@pytest.fixture
def run_cli(capsys):
    """Return a function that runs `main` in this process and returns a `CommandResult`."""

    def run_command(*arguments):
        status = main([str(argument) for argument in arguments])
        return CommandResult(status, *capsys.readouterr())

    return run_command
