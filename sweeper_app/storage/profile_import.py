"""Imports a profile, for Settings and for `sweeper import`."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain

from sweeper_app.formats.json_object import (
    JsonObject,
    dump_json_object,
    parse_json_object,
)
from sweeper_app.formats.save import Save
from sweeper_app.language import format_message, translate
from sweeper_app.play.clock import Clock
from sweeper_app.rules.errors import FormatError, SweeperError
from sweeper_app.saves.merge import get_family_id
from sweeper_app.saves.suspended import parse_suspended_save, serialize_suspended
from sweeper_app.storage.archive import Archive, ArchiveHeader, require_game_id
from sweeper_app.storage.best_times import BestTimes
from sweeper_app.storage.errors import StorageErrorKind
from sweeper_app.storage.finished_game import dump_finished_game, parse_finished_game
from sweeper_app.storage.game_merger import GameMerger
from sweeper_app.storage.import_staging import ImportStaging, open_staging
from sweeper_app.storage.import_summary import ImportSummary
from sweeper_app.storage.practice_log import parse_practice_entry
from sweeper_app.storage.preferences import DEFAULTS, merge_preferences
from sweeper_app.storage.profile import Profile
from sweeper_app.storage.transfer import ProgressCounter, TransferContext, snapshot_unfinished_games

# An entry has about 150 characters, and the log is read in batches of hundreds.
_MAX_PRACTICE_LINE_LENGTH = 4096


class IncompleteImportError(SweeperError):
    """The archive is valid, but a write failed. Importing it again completes the import."""


def import_profile(context: TransferContext, archive: Archive) -> ImportSummary:
    """Validate all of `archive`, then merge it into the profile.

    Raises `SweeperError` or `OSError`. Only `IncompleteImportError` follows a write.
    """
    context.require_complete_profile()
    with open_staging() as staging:
        importer = _Importer(context, archive, staging)
        importer.stage_items()
        try:
            return importer.write_items()
        except (SweeperError, OSError) as error:
            raise IncompleteImportError(getattr(error, "strerror", None) or str(error)) from None


def format_import_error(file_name: str, error: Exception) -> str:
    template = (
        translate("History", "Only part of %1 was imported: %2. Import it again to get the rest.")
        if isinstance(error, IncompleteImportError)
        else translate("History", "Nothing was imported from %1: %2")
    )
    return format_message(template, file_name, getattr(error, "strerror", None) or error)


class _Importer:
    def __init__(self, context: TransferContext, archive: Archive, staging: ImportStaging) -> None:
        self._context, self._archive, self._staging = context, archive, staging
        # List the unfinished games first, so that one that ends meanwhile is in the history.
        self._unfinished_games = context.call_on_owner(
            partial(snapshot_unfinished_games, context.profile)
        )
        self._history = context.store.sync_history()
        pending_ids = [game.result.game_id for game in context.store.list_pending_games().values()]
        self._finished_families = set(
            map(get_family_id, chain(pending_ids, self._history.list_game_ids()))
        )
        self._unfinished_ids: dict[str, list[str]] = defaultdict(list)
        for game_id in self._unfinished_games:
            self._unfinished_ids[get_family_id(game_id)].append(game_id)

    def stage_items(self) -> None:
        counter = ProgressCounter(self._archive.item_count, self._context.report_progress)
        suspended_lines, practice_lines, finished_lines = map(
            counter.track, self._archive.iter_sections()
        )
        for save in self._archive.header.running_games:
            self._stage_save(save, is_running=True)
        _stage_lines(
            suspended_lines,
            self._stage_suspended_game,
            translate("Errors", "unfinished game %1: %2"),
        )
        _stage_lines(
            practice_lines,
            self._stage_practice_entry,
            translate("Errors", "practice result %1: %2"),
        )
        _stage_lines(finished_lines, self._stage_finished_game, translate("Errors", "game %1: %2"))

    def write_items(self) -> ImportSummary:
        context, staging, header = self._context, self._staging, self._archive.header
        profile, summary = context.profile, ImportSummary()

        def count_unfinished_games(games: Iterable[JsonObject]) -> Iterator[JsonObject]:
            for game in games:
                summary.unfinished_count += 1
                yield game

        summary.finished_count = self._history.import_games(staging.iter_new_finished_games())
        profile.write_suspended_games(count_unfinished_games(staging.iter_new_unfinished_games()))
        summary.practice_count = profile.practice_log.merge(staging.iter_practice_entries())
        merger = GameMerger(context, header.best_times, summary)
        for family_id, games in staging.iter_families_to_merge():
            context.report_progress(99)
            merger.merge_family(family_id, games, self._unfinished_ids.get(family_id, []))
        context.call_on_owner(
            partial(_merge_header, profile, header, merger.filter_imported_times(), summary)
        )
        profile.flush()
        if StorageErrorKind.UNWRITABLE in profile.active_error_kinds:
            raise SweeperError(translate("Errors", "your profile cannot be written"))
        return summary

    def _stage_save(self, save: Save, is_running: bool = False) -> None:
        if save.session.board.is_finished:
            return
        text = dump_json_object(fields := serialize_suspended(save))
        if local_game := self._unfinished_games.get(save.game_id):
            with suppress(SweeperError):
                if dump_json_object(local_game.read()) == text:
                    return
        family_id = get_family_id(save.game_id)
        # `GameMerger` also gives a running game its slot, if that is free.
        needs_merge = is_running or self._has_local_copy(family_id)
        self._staging.add_game(family_id, fields, len(text), needs_merge)

    def _stage_suspended_game(self, fields: JsonObject, _line: str) -> None:
        require_game_id(fields)
        self._stage_save(parse_suspended_save(fields, Clock()))

    def _stage_practice_entry(self, fields: JsonObject, line: str) -> None:
        if len(line) > _MAX_PRACTICE_LINE_LENGTH:
            raise FormatError(translate("Errors", "the line is too long"))
        self._staging.add_practice_entry(parse_practice_entry(fields))

    def _stage_finished_game(self, fields: JsonObject, line: str) -> None:
        game_id = require_game_id(fields)
        family_id = get_family_id(game_id)
        is_known = family_id in self._finished_families
        local_games = self._history.list_games_by_prefix(game_id) if is_known else []
        # Compare the text first, which avoids replaying a game that the history already has.
        if line.rstrip() in map(dump_finished_game, local_games):
            return
        if (game := parse_finished_game(fields)) not in local_games:
            self._staging.add_game(family_id, game, len(line), self._has_local_copy(family_id))

    def _has_local_copy(self, family_id: str) -> bool:
        return family_id in self._finished_families or family_id in self._unfinished_ids


def _stage_lines(
    lines: Iterable[str], stage: Callable[[JsonObject, str], None], error_template: str
) -> None:
    for line_number, line in enumerate(lines, 1):
        try:
            if not line.isspace():
                stage(parse_json_object(line, translate("Errors", "a game")), line)
        except SweeperError as error:
            raise FormatError(format_message(error_template, line_number, error)) from None


def _merge_header(
    profile: Profile, header: ArchiveHeader, best_times: BestTimes, summary: ImportSummary
) -> None:
    """Runs on the owner's thread."""
    old_times, old_preferences = profile.best_times, profile.preferences
    old_progress, old_drills = profile.progress, profile.drills
    profile.merge_best_times(best_times)
    profile.set_preferences(preferences := merge_preferences(old_preferences, header.preferences))
    profile.set_progress(progress := old_progress.merge(header.progress))
    profile.set_drills(drills := old_drills.merge(header.drills))
    summary.daily_attempt_count = profile.daily_attempts.merge(header.daily_attempts)
    if header.editor_position and profile.editor_position is None:
        profile.set_editor_position(header.editor_position)
        summary.position_count = 1
    summary.best_time_count = sum(
        len(set(entries).difference(old_times.lists.get(key, ())))
        for key, entries in profile.best_times.lists.items()
    )
    summary.setting_count = sum(
        preferences.get_value(key) != old_preferences.get_value(key)
        for key in DEFAULTS.keys() - {"seen"}
    )
    summary.lesson_count = len(progress.solved_lessons - old_progress.solved_lessons)
    summary.puzzle_count = len(
        (progress.solved_puzzles - old_progress.solved_puzzles)
        | (progress.perfect_puzzles - old_progress.perfect_puzzles)
        | {key for key, item in progress.attempts.items() if item != old_progress.attempts.get(key)}
    )
    summary.drill_count = len(
        {drill.id for drill in set(drills.drills).difference(old_drills.drills)}
        | set(drills.retired_ids).difference(old_drills.retired_ids)
    )
