"""Discarded attempts at daily boards, which still count as tries."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from sweeper_app.formats.json_object import JsonObject, check_version, format_value, get_field
from sweeper_app.formats.pencil import parse_pencil, serialize_pencil
from sweeper_app.formats.save import Save, validate_daily_date, validate_game_id
from sweeper_app.language import format_message, translate
from sweeper_app.rules.errors import FormatError, SweeperError
from sweeper_app.rules.kinds import HELPED, KNOWN
from sweeper_app.rules.registry import GAMES
from sweeper_app.storage.row_store import RowStore
from sweeper_app.storage.rows import DAILY_ATTEMPTS, RowChanges, RowKey
lazy from sweeper_app.play.daily import get_daily_level
lazy from sweeper_app.statistics.results import GameOutcome, GameResult, get_board_size

VERSION = 1


class DailyAttempt(NamedTuple):
    game_id: str
    game: str
    daily_date: str
    discarded_ms: int
    is_assisted: bool
    time_ms: int
    # `serialize_pencil` output.
    pencil: JsonObject
    # Whether a later attempt has inherited `time_ms` and `pencil`.
    is_inherited: bool = False

    def to_result(self) -> GameResult:
        """Return this attempt as a loss, for `compute_daily_results`."""
        kind = HELPED if self.is_assisted else KNOWN
        size = get_board_size(get_daily_level(self.game), kind)
        outcome = GameOutcome(self.discarded_ms, False, self.time_ms, 0, 0)
        return GameResult(self.game_id, size, kind, self.daily_date, outcome)


class DailyAttempts:
    def __init__(self, rows: RowStore) -> None:
        self._rows = rows

    def list_all(self) -> list[DailyAttempt]:
        attempts = []
        for fields in self._rows.get_collection(DAILY_ATTEMPTS).values():
            with suppress(SweeperError):
                attempts.append(parse_daily_attempt(fields))
        return attempts

    def merge(self, attempts: Iterable[DailyAttempt]) -> int:
        """Add `attempts`, and return the number that were new or changed a stored attempt."""
        stored_attempts = {attempt.game_id: attempt for attempt in self.list_all()}
        changed_attempts = {}
        for attempt in attempts:
            copies = (stored_attempts.get(attempt.game_id, attempt), attempt)
            merged = max(copies, key=lambda copy: (copy.time_ms, copy.discarded_ms))._replace(
                is_assisted=any(copy.is_assisted for copy in copies),
                is_inherited=any(copy.is_inherited for copy in copies),
            )
            if merged != stored_attempts.get(attempt.game_id):
                stored_attempts[attempt.game_id] = changed_attempts[attempt.game_id] = merged
        self._rows.write(_build_rows(changed_attempts.values()))
        return len(changed_attempts)

    def record_discard(self, save: Save, discarded_ms: int) -> None:
        session = save.session
        attempt = DailyAttempt(
            save.game_id,
            session.surface.shape.game,
            save.daily_date,
            discarded_ms,
            session.is_assisted,
            session.clock.read(),
            serialize_pencil(save.pencil, session.surface),
        )
        self._rows.write(_build_rows([attempt]))

    def remove(self, game_ids: Iterable[str]) -> None:
        """Forget the discards of `game_ids`, because those games were restored."""
        restored_ids = self._rows.get_collection(DAILY_ATTEMPTS).keys() & game_ids
        self._rows.write({RowKey(DAILY_ATTEMPTS, game_id): None for game_id in restored_ids})

    def restore_state(self, new_save: Save) -> list[DailyAttempt]:
        """Give `new_save` the help, clock and pencil marks of its board's discarded attempts.

        Return the attempts to pass to `mark_inherited` once `new_save` is stored.
        """
        session = new_save.session
        attempts = [
            attempt
            for attempt in self.list_all()
            if (attempt.game, attempt.daily_date)
            == (session.surface.shape.game, new_save.daily_date)
        ]
        if any(attempt.is_assisted for attempt in attempts):
            session.mark_assisted()
        attempts = [attempt for attempt in attempts if not attempt.is_inherited]
        if longest := max(attempts, key=lambda attempt: attempt.time_ms, default=None):
            session.clock.stop_at(longest.time_ms)
            new_save.pencil = parse_pencil(longest.pencil, session.surface)
        return attempts

    def mark_inherited(self, attempts: Iterable[DailyAttempt]) -> None:
        self._rows.write(_build_rows(attempt._replace(is_inherited=True) for attempt in attempts))


def serialize_daily_attempt(attempt: DailyAttempt) -> JsonObject:
    return {
        "version": VERSION,
        "id": attempt.game_id,
        "game": attempt.game,
        "daily": attempt.daily_date,
        "discarded_ms": attempt.discarded_ms,
        "helped": attempt.is_assisted,
        "time_ms": attempt.time_ms,
        "pencil": attempt.pencil,
        "inherited": attempt.is_inherited,
    }


def parse_daily_attempt(fields: JsonObject) -> DailyAttempt:
    check_version(fields, VERSION)
    attempt = DailyAttempt(
        validate_game_id(get_field(fields, "id", str)),
        get_field(fields, "game", str),
        validate_daily_date(get_field(fields, "daily", str)),
        get_field(fields, "discarded_ms", int),
        get_field(fields, "helped", bool),
        get_field(fields, "time_ms", int),
        get_field(fields, "pencil", dict),
        get_field(fields, "inherited", bool),
    )
    validity_by_key = {
        "game": attempt.game in GAMES,
        "daily": bool(attempt.daily_date),
        "time_ms": 0 <= attempt.time_ms < 1 << 31,
    }
    for key, is_valid in validity_by_key.items():
        if not is_valid:
            template = translate("Errors", "%1 cannot be %2")
            raise FormatError(format_message(template, key, format_value(fields[key])))
    return attempt


def _build_rows(attempts: Iterable[DailyAttempt]) -> RowChanges:
    return {
        RowKey(DAILY_ATTEMPTS, attempt.game_id): serialize_daily_attempt(attempt)
        for attempt in attempts
    }
