"""The Windows installer's smoke tests, in a new prefix that has no Python."""

import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any, override

from harness.desktop import start_desktop
from installers import smoke_tests
from installers.installed_app import InstalledApp, assert_true, assert_within_timeout
from wine_host import WINE_DIRECTORY, prefix
from wine_host.prefix import Prefix, to_windows_path

_USER_NAME = "Zoë Player"  # the space and the accent test quoting and encoding
_CLASSES_KEY = r"Software\Classes"
# Linux truncates the installer's exit codes to 8 bits.
_EXIT_FAILED, _EXIT_UNSUPPORTED = 1603 % 256, 1633 % 256
# Disable Wine's Visual C++ runtime, which would hide a DLL that the bundle lacks.
_NATIVE_RUNTIME_OVERRIDE = "vcruntime140,vcruntime140_1,msvcp140,msvcp140_1,msvcp140_2=n"


class WineInstalledApp(InstalledApp):
    screenshot_directory = WINE_DIRECTORY / "smoke"

    def __init__(self, wine: Prefix, installer: Path) -> None:
        self.wine, self.installer = wine, installer
        user_directory = wine.drive / "users" / _USER_NAME
        self.install_directory = user_directory / "AppData/Local/Programs/Sweeper"
        self.shortcut = (
            user_directory / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Sweeper.lnk"
        )
        (home_directory := wine.drive / "replays").mkdir()
        super().__init__(self.install_directory / "sweeper.com", home_directory)
        # The default profile, because a file association passes no --data-dir.
        self.profile_directory = user_directory / "AppData/Local/sweeper"

    def _start_process(self, *arguments: object, **streams: Any) -> subprocess.Popen[str]:
        command = self.wine.build_command(
            *map(self._to_windows_argument, arguments), cwd=self.home_directory
        )
        return subprocess.Popen(command, env=self.wine.variables, encoding="utf-8", **streams)

    def _to_windows_argument(self, argument: object) -> object:
        if isinstance(argument, Path):
            return "\\".join(["C:", *argument.relative_to(self.wine.drive).parts])
        return argument

    @override
    def start(self, *arguments: object, **streams: Any) -> subprocess.Popen[str]:
        return self._start_process(self.executable, *arguments, **streams)

    @override
    def start_window(self, *arguments: object, **streams: Any) -> subprocess.Popen[str]:
        null = subprocess.DEVNULL
        return self._start_process(
            self.install_directory / "sweeper.exe", *arguments, stdin=null, stdout=null, **streams
        )

    @override
    def start_from_file_manager(self, path: Path) -> subprocess.Popen[str]:
        """Open `path` through its file association, with no standard streams."""
        null = subprocess.DEVNULL
        return self._start_process("start", "/wait", path, stdin=null, stdout=null, stderr=null)

    @override
    def choose_in_file_dialog(self, path: Path) -> None:
        self.run_xdotool("type", "--delay", 40, self._to_windows_argument(path))
        self.press_keys("Return")

    def install(self, *options: str) -> int:
        return self.wine.call(to_windows_path(self.installer), "/S", *options)

    def read_registry(self) -> str:
        """Return the text dump of the current user's Software key."""
        pipe = subprocess.PIPE
        with self._start_process(
            "reg", "query", r"HKCU\Software", "/s", stdout=pipe, errors="replace"
        ) as reg:
            return reg.communicate()[0]


def run_installer_tests(installer: Path) -> None:
    print(f"Testing {installer}", flush=True)
    shutil.rmtree(WineInstalledApp.screenshot_directory, ignore_errors=True)
    with (
        tempfile.TemporaryDirectory(prefix="clean-", dir=WINE_DIRECTORY) as directory,
        start_desktop() as display_variables,
    ):
        wine = prefix.create_prefix(Path(directory), _USER_NAME)
        wine.variables["WINEDLLOVERRIDES"] += f";{_NATIVE_RUNTIME_OVERRIDE}"
        app = WineInstalledApp(wine, installer)
        app.display_variables = display_variables
        app.run_xdotool("mousemove", 0, 0)  # so that no cell is hovered
        with wine.run_server(display_variables["DISPLAY"]):
            for test in (
                check_old_windows_rejected,
                check_install,
                smoke_tests.check_command_line,
                *smoke_tests.WINDOW_TESTS,
                check_portable_overwrite_rejected,
                check_reinstall,
                check_uninstall,
            ):
                smoke_tests.run_test(test, app)


def check_old_windows_rejected(app: WineInstalledApp) -> None:
    app.wine.run("winecfg", "/v", "win81")
    assert_true(
        app.install() == _EXIT_UNSUPPORTED and not app.install_directory.exists(),
        "Windows 8.1 to be rejected",
    )
    app.wine.run("winecfg", "/v", "win10")


def check_install(app: WineInstalledApp) -> None:
    app.wine.run("reg", "add", rf"HKLM\{_CLASSES_KEY}\.avf", "/ve", "/d", "Another.Program", "/f")
    assert_true(app.install() == 0, "the installer to succeed")
    assert_true(
        app.executable.is_file() and app.shortcut.is_file(), "the program and its Start menu entry"
    )
    registry = app.read_registry()
    defaults = [line.split()[-1] for line in registry.splitlines() if "(Default)" in line]
    assert_true("Sweeper.evf" in defaults, "the unassociated .evf to be associated")
    assert_true("Sweeper.avf" not in defaults, ".avf to keep its association")
    assert_true("Sweeper.sav" not in defaults, ".sav to stay unassociated")
    assert_true(r"\.sav\OpenWithProgids" in registry, ".sav to have Sweeper under Open With")
    # Windows merges the file associations of HKCU and HKLM. Wine reads only HKLM.
    app.wine.run("reg", "copy", rf"HKCU\{_CLASSES_KEY}", rf"HKLM\{_CLASSES_KEY}", "/s", "/f")


def check_portable_overwrite_rejected(app: WineInstalledApp) -> None:
    """Without /D, the target is the installed copy's directory."""
    files_before = _read_files(app.install_directory)
    assert_true(app.install("/PORTABLE") == _EXIT_FAILED, "/PORTABLE to fail")
    assert_true(
        _read_files(app.install_directory) == files_before, "the installed copy to be unchanged"
    )
    assert_true("sweeper-app" in app.read_registry(), "the uninstall key to remain")


def check_reinstall(app: WineInstalledApp) -> None:
    with app.open_window():
        app.capture_screenshot("running")  # the app handles Ctrl+Q only after its first frame
        assert_true(app.install() != 0, "the installer to fail while the app runs")
    assert_true(
        app.install() == 0 and app.run_command("--version")[0] == 0, "the app to be replaced"
    )


def check_uninstall(app: WineInstalledApp) -> None:
    with app.open_window("--game", "cybergrid"):
        app.capture_screenshot("cybergrid")
        app.press_keys("Up", "Down", "space")
        assert_within_timeout(
            lambda: app.read_saved_game("cybergrid").get("code"), "a game in the profile"
        )
    files_before = _read_files(app.profile_directory)
    (user_file := app.install_directory / "the player's.txt").touch()
    # The uninstaller returns early: it continues in a temporary copy of itself.
    app.wine.run(app.install_directory / "uninstall.exe", "/S")
    assert_within_timeout(lambda: "Sweeper." not in app.read_registry(), "no file associations")
    assert_true("sweeper-app" not in app.read_registry(), "no uninstall key")
    assert_true(
        list(app.install_directory.iterdir()) == [user_file], "only the user's file to remain"
    )
    assert_true(not app.shortcut.exists(), "no Start menu entry")
    assert_true(
        files_before and _read_files(app.profile_directory) == files_before,
        "the profile to be unchanged",
    )


def _read_files(directory: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in directory.rglob("*") if path.is_file()}
