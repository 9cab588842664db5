"""Installs the system packages, and then the virtual environment."""

import sys
from collections.abc import Sequence
from pathlib import Path

from bootstrap import ROOT, system_packages
from bootstrap.console import SetupError
from bootstrap.dependencies import VENV, Dependency
from bootstrap.environment import Environment
from bootstrap.mutex import hold_setup_lock
from bootstrap.os_support import check_os_support

EXIT_INTERRUPTED = 130


def prepare_environment(
    locks: Sequence[Path], required: Sequence[Dependency], optional: Sequence[Dependency] = ()
) -> Path:
    """Return the interpreter of `.venv`, or exit with an error message.

    `optional` is installed only if setup runs anyway, so that it does not prompt on every start.
    """
    environment = Environment(ROOT / ".venv")

    def is_current() -> bool:
        return set(locks) <= set(environment.get_installed_locks())

    try:
        if system_packages.find_missing(required) or not is_current():
            check_os_support()
            with hold_setup_lock(environment.directory):
                if is_current():  # another process may have created it before the lock was acquired
                    system_packages.install_missing(required, optional)
                else:
                    system_packages.install_missing([VENV, *required], optional)
                    environment.install(locks)
    except SetupError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Cannot set up {environment.directory}: {error}")
    except KeyboardInterrupt:
        sys.exit(EXIT_INTERRUPTED)
    return environment.python
