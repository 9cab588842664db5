"""Runs the named stages, in the environment that `tools/package.py` created."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from installers import bundle, deploy, icons, product, smoke_tests
from installers.product import PackagingError

if sys.platform == "win32":
    from installers import windows as platform_installer
elif sys.platform == "darwin":
    from installers import macos as platform_installer
else:
    from installers import linux as platform_installer


def run_build_stage() -> None:
    icons.write_icons(product.ICON_DIRECTORY)
    deploy.build_app()


def run_pack_stage() -> None:
    if not product.BUNDLE_DIRECTORY.is_dir():
        raise PackagingError(f"{product.BUNDLE_DIRECTORY} is missing: run the bundle stage first")
    product.DIST_DIRECTORY.mkdir(exist_ok=True)
    platform_installer.pack_installers()
    for path in platform_installer.list_outputs():
        print(f"{path}: {path.stat().st_size / 1e6:.1f} MB")
        product.check_size(path)


def run_smoke_stage() -> None:
    with tempfile.TemporaryDirectory(prefix="sweeper smoke ", ignore_cleanup_errors=True) as name:
        for executable in platform_installer.install_into(Path(name)):
            smoke_tests.run_smoke_tests(executable)


STAGES = {
    "build": run_build_stage,
    "bundle": bundle.make_bundle,
    "pack": run_pack_stage,
    "smoke": run_smoke_stage,
}


def main(names: list[str]) -> int:
    for name in names:
        print(f"\n=== {name}", flush=True)
        start_time = time.monotonic()
        try:
            STAGES[name]()
        except (PackagingError, OSError, subprocess.SubprocessError) as error:
            print(f"The {name} stage failed: {error}", file=sys.stderr)
            return 1
        print(f"{name} ok, {time.monotonic() - start_time:.0f} s", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
