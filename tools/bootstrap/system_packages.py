"""Installs missing system packages with apt, or prints the command that does."""

import os
import shutil
import sys
from collections.abc import Sequence

from bootstrap.console import SetupError, log_message, run_command
from bootstrap.dependencies import Dependency

_APT_INSTALL = ["apt-get", "install", "--yes", "--no-install-recommends"]


def find_missing(dependencies: Sequence[Dependency]) -> list[Dependency]:
    # On Windows and macOS, Qt's wheels and the OS provide every library.
    return (
        [dependency for dependency in dependencies if not dependency.is_installed()]
        if sys.platform == "linux"
        else []
    )


def install_missing(required: Sequence[Dependency], optional: Sequence[Dependency] = ()) -> None:
    """Install missing packages. If apt cannot install `required`, raise `SetupError`."""
    missing = find_missing([*required, *optional])
    if not missing:
        return
    if shutil.which("apt-get") is None:
        # Detection may be wrong on this distribution, so continue.
        log_message(
            f"This system seems to lack: {', '.join(dependency.name for dependency in missing)}."
        )
        log_message("Install them with its package manager if the next step fails.")
        return
    packages = [dependency.package for dependency in missing]
    log_message(f"Sweeper needs these system packages: {' '.join(packages)}")
    if _install_with_apt(packages):
        return
    sudo = "sudo " if not _is_root() and shutil.which("sudo") else ""
    instructions = (
        f"Could not install them. Run this{'' if sudo else ' as root'}, then try again:\n\n"
        f"    {sudo}apt-get update && {sudo}{' '.join([*_APT_INSTALL, *packages])}\n"
    )
    if find_missing(required):
        raise SetupError(instructions)
    log_message(instructions)
    log_message("Continuing without them.")


def _install_with_apt(packages: list[str]) -> bool:
    if _is_root():
        prefix = []
        log_message("Installing them with apt-get.")
    elif shutil.which("sudo"):
        # Without a terminal, sudo must not wait for a password.
        prefix = ["sudo"] if sys.stderr.isatty() else ["sudo", "--non-interactive"]
        log_message("Installing them with sudo apt-get, which may ask for your password.")
        if not run_command([*prefix, "true"]):
            return False
    else:
        return False
    prefix += ["env", "DEBIAN_FRONTEND=noninteractive"]
    # Ignore the result: a broken third-party source fails the update, but not the install.
    run_command([*prefix, "apt-get", "update", "-qq"])
    options = ["-qq", "-o", "DPkg::Lock::Timeout=120", "-o", "DPkg::Use-Pty=0"]
    return run_command([*prefix, *_APT_INSTALL, *options, *packages])


def _is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0
