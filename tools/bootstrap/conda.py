"""Installs conda-forge packages with micromamba."""

import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from bootstrap.console import SetupError


def create_environment(directory: Path, packages: Sequence[str], *options: str) -> None:
    """Install `packages` in `directory`. The download cache is its sibling, `conda`."""
    if subprocess.call(_build_command(directory, packages, options)):
        raise SetupError(f"micromamba failed to install {' '.join(packages)}; see its output.")


def can_resolve(directory: Path, packages: Sequence[str], *options: str) -> bool:
    """Return whether a dry run of `create_environment` succeeds."""
    # A dry run fails for a prefix that already exists, so name one that is never created.
    command = _build_command(directory.with_name("dry-run"), packages, [*options, "--dry-run"])
    return subprocess.run(command, capture_output=True, check=False).returncode == 0


def _build_command(directory: Path, packages: Sequence[str], options: Sequence[str]) -> list[str]:
    if shutil.which("micromamba") is None:
        raise SetupError(f"Installing {' '.join(packages)} requires micromamba on the PATH.")
    command = ["micromamba", "create", "--yes", "--quiet", *options]
    command += ["--override-channels", "--channel", "conda-forge"]
    command += ["--root-prefix", str(directory.with_name("conda")), "--prefix", str(directory)]
    return [*command, *packages]
