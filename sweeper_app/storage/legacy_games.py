"""Reads the suspended games that earlier releases kept in `aside_ID` entries and `aside/` files."""

import re
from collections.abc import Container, Iterable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from sweeper_app.formats.json_object import JsonObject, parse_json_object
from sweeper_app.formats.save import check_save_versions
from sweeper_app.formats.text import MAX_INPUT_BYTES
from sweeper_app.language import translate
from sweeper_app.rules.errors import FormatError, NewerVersionError, SweeperError
from sweeper_app.saves.suspended import SaveMetadata, StoredSave, create_stored_save
from sweeper_app.storage.errors import create_read_error
from sweeper_app.storage.settings_file import SettingsFile

LEGACY_KEY_PREFIX, LEGACY_DIRECTORY_NAME = "aside_", "aside"
_GAME_KEY = "game"
# The id, `played_ms`, `aside_ms`, move count and `daily`.
_FILE_NAME_PATTERN = re.compile(r"([0-9a-z]+)_(-?\d+)_-?\d+_(\d+)_([0-9-]*)\.ini", re.ASCII)
# Matches a JSON "version" above 1, with or without the escapes that QSettings adds.
_VERSION_ABOVE_ONE = re.compile(rb'version\\?"\s*:\s*(?!1\b)\d')


class LegacyGame(NamedTuple):
    """Either `entry_key` or `path` is set."""

    stored_save: StoredSave
    entry_key: str = ""
    path: Path | None = None


def list_legacy_games(directory: Path, entries: Mapping[str, JsonObject]) -> list[LegacyGame]:
    """Return the games in the validated INI `entries` and in files. No file is opened."""
    games = [LegacyGame(create_stored_save(fields), key) for key, fields in entries.items()]
    with suppress(OSError):
        for path in (directory / LEGACY_DIRECTORY_NAME).iterdir():
            if match := _FILE_NAME_PATTERN.fullmatch(path.name):
                metadata = SaveMetadata(match[1], int(match[2]), int(match[3]), match[4])
                games.append(LegacyGame(StoredSave(metadata, partial(_read_file, path)), path=path))
    return games


def check_file_versions(paths: Iterable[Path]) -> None:
    """Raise `NewerVersionError` if any of `paths` has a higher version. Skip corrupt files."""
    for path in paths:
        try:
            with path.open("rb") as file:
                data = file.read(MAX_INPUT_BYTES)
            # `_read_file` uses `QSettings`, which is slow, so prefilter with a regex.
            if _VERSION_ABOVE_ONE.search(data):
                check_save_versions(_read_file(path))
        except NewerVersionError:
            raise
        except OSError, SweeperError:
            continue


def delete_legacy_files(legacy_directory: Path, file_names: Container[str]) -> set[str]:
    """Delete `file_names` and temporary files, and then `legacy_directory` if it is empty.

    Return the names of the remaining files. Raises `OSError` if the directory is unreadable.
    """
    try:
        paths = list(legacy_directory.iterdir())
    except FileNotFoundError:
        return set()
    remaining_names = {path.name for path in paths}
    for path in paths:
        if path.name in file_names or path.match("*.draft-*"):
            with suppress(OSError):
                path.unlink()
                remaining_names.remove(path.name)
    with suppress(OSError):
        legacy_directory.rmdir()
    return remaining_names


def _read_file(path: Path) -> JsonObject:
    try:
        text = SettingsFile(path).read().get(_GAME_KEY)
    except OSError as error:
        raise create_read_error(error) from None
    if text is None:
        raise FormatError(translate("Errors", "the profile is damaged"))
    return parse_json_object(text, _GAME_KEY)
