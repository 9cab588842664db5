"""Exports a profile, for Settings and for `sweeper export`."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path

from sweeper_app.formats.json_object import JsonObject
from sweeper_app.language import format_message, translate
from sweeper_app.play.clock import Clock
from sweeper_app.rules.errors import FormatError, SweeperError
from sweeper_app.saves.saved_games import is_started
from sweeper_app.saves.suspended import StoredSave, parse_suspended_save
from sweeper_app.statistics.results import HistoryQuery
from sweeper_app.storage.archive import serialize_header, write_archive
from sweeper_app.storage.archive_file import require_regular_file
from sweeper_app.storage.finished_game import FinishedGame
from sweeper_app.storage.transfer import ProgressCounter, TransferContext, snapshot_unfinished_game


def export_profile(context: TransferContext, path: Path) -> str:
    """Write the profile to `path`, and return a notice. Raises `SweeperError` or `OSError`."""
    profile = context.profile
    context.require_complete_profile()
    require_export_path(path, profile.directory)
    header, running_count, suspended_games = context.call_on_owner(
        lambda: (
            serialize_header(profile),
            sum(map(is_started, profile.games.running.values())),
            list(profile.games.suspended.values()),
        )
    )
    finished_count = context.store.sync_history().count_games(HistoryQuery())
    counter = ProgressCounter(len(suspended_games) + finished_count, context.report_progress)
    game_count = running_count + write_archive(
        path,
        header,
        _iter_valid_games(context, counter.track(suspended_games)),
        profile.practice_log.iter_entries(),
        counter.track(_iter_finished_games(context)),
    )
    text = translate("History", "Exported your profile and %n game(s) to %1.", "", game_count)
    return format_message(text, path.name)


def require_export_path(path: Path, profile_directory: Path) -> None:
    """Raise `FormatError` if writing `path` would replace a device or the profile's own data."""
    require_regular_file(path)
    target = path.resolve()
    if target.parent == profile_directory.resolve() and target.suffix in (".ini", ".sqlite"):
        raise FormatError(translate("Errors", "the profile itself is kept in that file"))


def _iter_finished_games(context: TransferContext) -> Iterator[FinishedGame]:
    """A generator, so that it lists a game that ends while the earlier sections are written."""
    store = context.store
    yield from chain(store.sync_history().iter_games(), store.list_pending_games().values())


def _iter_valid_games(
    context: TransferContext, games: Iterable[StoredSave]
) -> Iterator[JsonObject]:
    """Skip a damaged save, since it would make an import reject the whole archive."""
    for game in games:
        if not (fields := _read_valid_game(game)):
            # The player may have resumed the game since the snapshot.
            snapshot = partial(snapshot_unfinished_game, context.profile, game.metadata.game_id)
            fields = _read_valid_game(context.call_on_owner(snapshot))
        if fields:
            yield fields


def _read_valid_game(game: StoredSave | None) -> JsonObject | None:
    if game:
        with suppress(SweeperError):
            parse_suspended_save(fields := game.read(), Clock())
            return fields
    return None
