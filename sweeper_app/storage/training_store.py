"""Stores lesson and puzzle progress and the drill schedule in the database."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from sweeper_app.formats.json_object import JsonObject
from sweeper_app.rules.errors import SweeperError
from sweeper_app.storage.drills import parse_schedule, serialize_schedule
from sweeper_app.storage.errors import FormatErrorHandler
from sweeper_app.storage.progress import Progress, parse_progress, serialize_progress
from sweeper_app.storage.row_store import RowStore
from sweeper_app.storage.rows import DRILLS, PROGRESS, PUZZLE_ATTEMPTS, RowChanges, RowKey
from sweeper_app.training.drill_schedule import DrillSchedule


class LegacyTraining(NamedTuple):
    """What earlier releases stored in the INI file, and the keys of those entries."""

    progress: Progress
    schedules: list[DrillSchedule]
    entry_keys: list[str]


class TrainingStore:
    """Each puzzle attempt is a row. The rest of the progress is one row, as is the schedule.

    If the database is unreadable, those two are written under new keys, so that they cannot
    overwrite what was not loaded. The next load merges the rows, and the next write replaces them.
    """

    def __init__(self, rows: RowStore, legacy: LegacyTraining) -> None:
        self._rows = rows
        self._legacy: LegacyTraining | None = legacy
        self._progress, self._schedule = Progress(), DrillSchedule()
        # The keys of the rows that `_progress` and `_schedule` include, by collection.
        self._merged_keys: dict[str, list[str]] = {}
        self._revision = 0

    def get_progress(self) -> Progress:
        self._refresh()
        return self._progress

    def get_schedule(self) -> DrillSchedule:
        self._refresh()
        return self._schedule

    def set_progress(self, progress: Progress) -> None:
        if not self._revision:
            self._refresh()
        if rows := self._update_progress(progress):
            # A puzzle move changes only its attempt.
            is_move = len(rows) == 1 and next(iter(rows)).collection == PUZZLE_ATTEMPTS
            self._rows.write(rows, defer_transfer=is_move)

    def set_schedule(self, schedule: DrillSchedule) -> None:
        self._rows.write(self._update_schedule(schedule))

    def _update_progress(self, progress: Progress) -> RowChanges:
        previous, self._progress = self._progress, progress
        rows: RowChanges = {
            RowKey(PUZZLE_ATTEMPTS, key): progress.attempts.get(key)
            for key in previous.attempts | progress.attempts
            if previous.attempts.get(key) != progress.attempts.get(key)
        }
        if (summary := replace(progress, attempts={})) != replace(previous, attempts={}):
            rows |= self._replace_merged_rows(PROGRESS, serialize_progress(summary))
        return rows

    def _update_schedule(self, schedule: DrillSchedule) -> RowChanges:
        self._schedule = schedule
        return self._replace_merged_rows(DRILLS, serialize_schedule(schedule))

    def _replace_merged_rows(self, collection: str, value: JsonObject) -> RowChanges:
        key, *other_keys = self._merged_keys.get(collection) or [os.urandom(8).hex()]
        self._merged_keys[collection] = [key]
        rows: RowChanges = {RowKey(collection, other_key): None for other_key in other_keys}
        return rows | {RowKey(collection, key): value}

    def _refresh(self) -> None:
        self._rows.wait_until_loaded()
        if self._revision == self._rows.revision:
            return
        self._revision = self._rows.revision
        progress = reduce(Progress.merge, self._parse_rows(PROGRESS, parse_progress), Progress())
        attempts = dict(self._rows.get_collection(PUZZLE_ATTEMPTS))
        self._progress = replace(progress, attempts=attempts)
        self._schedule = _merge_schedules(list(self._parse_rows(DRILLS, parse_schedule)))
        if legacy := self._legacy:
            self._legacy = None
            self._migrate(legacy)

    def _migrate(self, legacy: LegacyTraining) -> None:
        # Legacy data next to existing rows was written after a downgrade, so it takes precedence.
        rows = self._update_progress(legacy.progress.merge(self._progress))
        if legacy.schedules:
            rows |= self._update_schedule(_merge_schedules([*legacy.schedules, self._schedule]))
        if rows or legacy.entry_keys:
            self._rows.write(rows, dict.fromkeys(legacy.entry_keys))

    def _parse_rows[T](
        self, collection: str, parse: Callable[[JsonObject, FormatErrorHandler], T]
    ) -> Iterator[T]:
        """Yield each valid row. An invalid one is left in the database."""
        self._merged_keys[collection] = []
        for key, fields in self._rows.get_collection(collection).items():
            with suppress(SweeperError):
                value = parse(fields, lambda error: None)
                self._merged_keys[collection].append(key)
                yield value


def _merge_schedules(schedules: list[DrillSchedule]) -> DrillSchedule:
    latest_first = sorted(schedules, key=lambda schedule: schedule.day, reverse=True)
    return reduce(DrillSchedule.merge, latest_first or [DrillSchedule()])
