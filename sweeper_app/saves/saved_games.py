"""All unfinished games: one running game per slot, plus the suspended games."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress

from sweeper_app.formats.json_object import JsonObject
from sweeper_app.formats.save import (
    OWN_SLOT,
    SHARED_SLOT,
    SUSPENDED_SLOT,
    Save,
    parse_save,
    serialize_save,
)
from sweeper_app.language import format_message, translate
from sweeper_app.play.clock import Clock
from sweeper_app.rules.errors import FormatError, SweeperError
from sweeper_app.rules.registry import GAMES
from sweeper_app.saves.suspended import (
    MAX_CLOCK_SKEW_MS,
    EntryChanges,
    SaveStore,
    StoredSave,
    SuspendedChanges,
    compute_recency,
    count_player_moves,
    create_stored_save,
    parse_suspended_save,
    serialize_suspended,
)

DAILY_SLOTS = {game: f"daily_{game}" for game in GAMES}
SLOTS = (*GAMES, SHARED_SLOT, *DAILY_SLOTS.values())
# `update_saves` replays games on the calling thread, so it reads only this many suspended ones.
_MAX_UPDATED_GAMES = 20
_MAX_TRIVIAL_MOVE_COUNT = 3
_TRIVIAL_TIME_LIMIT_MS = 10_000


class SavedGames:
    """Each mutating method makes one atomic write, which includes its `entries` if it has any."""

    def __init__(
        self,
        running: dict[str, Save],
        store: SaveStore,
        create_clock: Callable[[], Clock],
        get_wall_time_ms: Callable[[], int],
    ) -> None:
        self.running = running
        self._store = store
        self._create_clock, self._get_wall_time_ms = create_clock, get_wall_time_ms
        self._latest_timestamp_ms = max(
            (save.last_played_ms for save in running.values()), default=0
        )

    @property
    def suspended(self) -> Mapping[str, StoredSave]:
        return self._store.get_suspended_games()

    def find_displaced_save(self, save: Save) -> Save | None:
        """Return the started game that `save` would displace from its slot, or None."""
        occupant = self.running.get(resolve_slot(save))
        if occupant and occupant.game_id != save.game_id and is_started(occupant):
            return occupant
        return None

    def store(self, save: Save, immediate: bool = True) -> None:
        """Store `save` as the game being played, and suspend any other game in its slot."""
        save.last_played_ms = self._create_timestamp()
        if save.slot == SUSPENDED_SLOT:
            self._store.write({}, _build_suspension(save), immediate, defer_transfer=True)
            return
        suspended: SuspendedChanges = {}
        occupant = self.running.get(resolve_slot(save))
        # An ordinary move skips this branch, and so never touches the suspended games.
        if occupant is not save:
            if occupant and occupant.game_id != save.game_id:
                suspended = _build_suspension(occupant)
            if save.game_id in self.suspended:
                suspended[save.game_id] = None
        self._store.write(self._assign_slot(save), suspended, immediate)

    def add(self, saves: Iterable[Save], entries: EntryChanges | None = None) -> None:
        """Add each save with a new id to its slot if that is free, else suspend it."""
        self._insert(saves, entries or {}, skipped_ids=self.list_game_ids())

    def replace(self, saves: Iterable[Save]) -> None:
        """Like `add`, but a save overwrites the stored game with the same id."""
        self._insert(saves, {}, skipped_ids=set())

    def update_saves(self, update: Callable[[Save], bool]) -> None:
        """Store the running and latest suspended saves for which `update` returns True."""
        latest_games = self._sort_by_recency(self.suspended.values())[:_MAX_UPDATED_GAMES]
        self.replace(filter(update, [*self.running.values(), *self._load_saves(latest_games)]))

    def remove(self, game_ids: Iterable[str], entries: EntryChanges | None = None) -> None:
        removed_ids, entries = set(game_ids), dict(entries or {})
        for slot, save in list(self.running.items()):
            if save.game_id in removed_ids:
                del self.running[slot]
                entries[build_save_key(slot)] = None
        self._store.write(entries, dict.fromkeys(removed_ids & self.suspended.keys()))

    def find(self, game_id: str) -> Save | None:
        """Raises `SweeperError` if the suspended save of `game_id` cannot be read or replayed."""
        if game := self.suspended.get(game_id):
            return parse_suspended_save(game.read(), self._create_clock())
        return next((save for save in self.running.values() if save.game_id == game_id), None)

    def get_started_save(self, slot: str) -> Save | None:
        save = self.running.get(slot)
        return save if save and is_started(save) else None

    def count_started_games(self) -> int:
        """Return the length of `list_game_ids`, without waiting for the database."""
        return sum(map(is_started, self.running.values())) + self._store.count_started_games()

    def list_game_ids(self) -> set[str]:
        running_ids = {save.game_id for save in self.running.values() if is_started(save)}
        return running_ids | {
            metadata.game_id for metadata, _ in self.suspended.values() if metadata.move_count
        }

    def list_snapshots(self) -> list[StoredSave]:
        """Return a snapshot of each started game, most recently played first."""
        games = (*map(create_snapshot, self.running.values()), *self.suspended.values())
        return self._sort_by_recency(game for game in games if game.metadata.move_count)

    def find_daily(self, game: str, iso_date: str) -> Save | None:
        suspended_saves = self._load_saves(
            self._sort_by_recency(
                stored_save
                for stored_save in self.suspended.values()
                if stored_save.metadata.daily_date == iso_date
            )
        )
        matches = [
            save
            for save in (*self.running.values(), *suspended_saves)
            if save.daily_date == iso_date and save.session.surface.shape.game == game
        ]
        return max(matches, key=is_started, default=None)

    def _insert(self, saves: Iterable[Save], entries: EntryChanges, skipped_ids: set[str]) -> None:
        entries = dict(entries)
        suspended: SuspendedChanges = {}
        for save in saves:
            if save.game_id in skipped_ids or save.session.board.is_finished:
                continue
            skipped_ids.add(save.game_id)
            slot = resolve_slot(save)
            for other_slot, other_save in list(self.running.items()):
                if other_save.game_id == save.game_id and other_slot != slot:
                    del self.running[other_slot]
                    entries[build_save_key(other_slot)] = None
            occupant = self.running.get(slot)
            is_occupied = (
                occupant and occupant.game_id != save.game_id and _should_suspend(occupant)
            )
            if slot == SUSPENDED_SLOT or is_occupied or save.game_id in self.suspended:
                suspended |= _build_suspension(save)
            else:
                entries |= self._assign_slot(save)
        self._store.write(entries, suspended)

    def _create_timestamp(self) -> int:
        """Return the wall time, increased if necessary to order saves within one millisecond."""
        now_ms, next_ms = self._get_wall_time_ms(), self._latest_timestamp_ms + 1
        self._latest_timestamp_ms = next_ms if 0 < next_ms - now_ms <= MAX_CLOCK_SKEW_MS else now_ms
        return self._latest_timestamp_ms

    def _sort_by_recency(self, games: Iterable[StoredSave]) -> list[StoredSave]:
        now_ms = self._get_wall_time_ms()
        return sorted(
            games,
            key=lambda game: compute_recency(game.metadata.last_played_ms, now_ms),
            reverse=True,
        )

    def _assign_slot(self, save: Save) -> EntryChanges:
        self.running[resolve_slot(save)] = save
        return {build_save_key(resolve_slot(save)): serialize_save(save)}

    def _load_saves(self, games: list[StoredSave]) -> Iterator[Save]:
        for game in games:
            with suppress(SweeperError):
                yield parse_suspended_save(game.read(), self._create_clock())


def is_started(save: Save) -> bool:
    """Return whether the player has made at least one move in `save`."""
    return _count_save_moves(save) > 0


def is_trivial(save: Save) -> bool:
    """Return whether `save` has too little progress to be kept when a new game replaces it."""
    return (
        not (save.daily_date or save.pencil.marks or save.session.board.is_finished)
        and _count_save_moves(save) <= _MAX_TRIVIAL_MOVE_COUNT
        and save.session.clock.read() < _TRIVIAL_TIME_LIMIT_MS
    )


def create_snapshot(save: Save) -> StoredSave:
    return create_stored_save(serialize_suspended(save))


def resolve_slot(save: Save) -> str:
    """Return the `SavedGames.running` key for `save`. `SUSPENDED_SLOT` is never a key there."""
    game = save.session.surface.shape.game
    if save.slot == SHARED_SLOT and save.daily_date:
        return DAILY_SLOTS[game]
    return game if save.slot == OWN_SLOT else save.slot or ""


def build_save_key(slot: str) -> str:
    return f"save_{slot}"


def parse_slot_save(slot: str, clock: Clock, fields: JsonObject) -> Save:
    save = parse_save(fields, clock)
    if slot not in GAMES:
        save.slot = SHARED_SLOT
    elif save.session.surface.shape.game != slot:
        template = translate("Errors", "the save of %1 holds a board of another game")
        raise FormatError(format_message(template, slot))
    return save


def _build_suspension(save: Save) -> SuspendedChanges:
    return {save.game_id: serialize_suspended(save)} if _should_suspend(save) else {}


def _should_suspend(save: Save) -> bool:
    """Return whether `save` has state to keep, as a daily board may before its first move."""
    session = save.session
    has_state = save.pencil.marks or session.is_assisted or session.clock.read()
    return is_started(save) or bool(save.daily_date and has_state)


def _count_save_moves(save: Save) -> int:
    return count_player_moves(save.slot, len(save.session.moves))
