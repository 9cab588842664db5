"""Pure rules for merging copies of one game from different profiles.

The result depends only on the set of copies, and merging it again with any of them changes
nothing. Imports are therefore symmetric and idempotent.

A copy that diverged is kept as a fork, whose id is the original id plus a suffix. All copies and
forks of one game form a family.
"""

import copy
import hashlib
import re
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from sweeper_app.formats.json_object import JsonObject
from sweeper_app.formats.save import Save
from sweeper_app.play.clock import Clock
from sweeper_app.play.pencil import Pencil

# An id has at most 64 characters. The app generates 32 hexadecimal digits.
_MAX_ROOT_LENGTH = 48
_FORK_SUFFIX = re.compile(r"(?<=.)fork[0-9a-f]{12}\Z")


class GameCopy(NamedTuple):
    save: Save
    # The Unix time at which the game ended, or None if it is unfinished.
    ended_ms: int | None = None


def get_family_id(game_id: str) -> str:
    """Return the prefix that `game_id` shares with the original game and all of its forks."""
    return _FORK_SUFFIX.sub("", game_id)[:_MAX_ROOT_LENGTH]


def merge_copies(copies: Iterable[GameCopy]) -> list[GameCopy]:
    """Merge the `copies` of one family into one game per line of play. Nothing is mutated.

    - A copy whose moves another copy continues is absorbed by that copy, which inherits its help,
      its loss of rank, its pencil marks and a later clock.
    - Help on a copy with the original id marks the whole family as assisted.
    - Of diverged games, only the first to have ended can stay ranked. While none has ended, none
      is ranked, because playing one would reveal the layout of the others.
    """
    ordered_copies = sorted(copies, key=_get_precedence, reverse=True)
    is_family_assisted = any(
        game.save.session.is_assisted and not _FORK_SUFFIX.search(game.save.game_id)
        for game in ordered_copies
    )
    longest_copies: list[GameCopy] = []
    for game in ordered_copies:
        if not any(is_continuation(longer.save, game.save) for longer in longest_copies):
            longest_copies.append(game)
    merged_games = [
        _absorb_copies(
            longest, [game for game in ordered_copies if is_continuation(longest.save, game.save)]
        )
        for longest in longest_copies
    ]
    merged_games.sort(
        key=lambda game: (game.ended_ms is None, game.ended_ms, _build_line_key(game.save))
    )
    used_ids: set[str] = set()
    for index, (save, ended_ms) in enumerate(merged_games):
        while save.game_id in used_ids:
            save.game_id = _build_fork_id(save)
        used_ids.add(save.game_id)
        if is_family_assisted:
            save.session.mark_assisted()
        if (
            index
            or _FORK_SUFFIX.search(save.game_id)
            or (ended_ms is None and len(merged_games) > 1)
        ):
            save.session.is_ranked = False
    return merged_games


def is_continuation(longer: Save, shorter: Save) -> bool:
    """Return whether `longer` has the board and moves of `shorter`, and possibly more moves."""
    session, prefix = longer.session, shorter.session
    move_count = len(prefix.moves)
    if (
        session.surface != prefix.surface
        or session.board.mine_count != prefix.board.mine_count
        or session.moves[:move_count] != prefix.moves
    ):
        return False
    if prefix.board.mines in (None, session.board.mines):
        return True
    # A Fair game stores only its latest layout, which each forgiven move changes.
    return not prefix.board.is_finished and any(
        move_index >= move_count for move_index in session.forgiven_moves
    )


def merge_attempts(local: JsonObject, imported: JsonObject) -> JsonObject:
    """Merge two puzzle attempts with one key: keep the further one, and the mistakes of both.

    Generated puzzles share a key per chapter. If the puzzles differ, `local` is kept.
    """
    if local.get("code") != imported.get("code"):
        return local
    attempts = (local, imported)
    merged = dict(max(attempts, key=_get_attempt_precedence))
    if mistake_counts := [item["slips"] for item in attempts if type(item.get("slips")) is int]:
        merged["slips"] = max(mistake_counts)
    if any(attempt.get("helped") is True for attempt in attempts):
        merged["helped"] = True
    return merged


def _get_attempt_precedence(attempt: JsonObject) -> tuple[int, int, int, str]:
    """Prefer more open cells, then more marks, then more pencil marks."""
    cells = str(attempt.get("cells"))
    other_fields = {key: value for key, value in attempt.items() if key not in ("slips", "helped")}
    return (
        sum(map(str.isdigit, cells)),
        -cells.count("H"),
        len(str(attempt.get("pencil"))),
        repr(sorted(other_fields.items())),
    )


def _absorb_copies(longest: GameCopy, prefixes: list[GameCopy]) -> GameCopy:
    """Return a new copy of `longest`. `prefixes` are the copies it continues, and itself."""
    saves = [game.save for game in prefixes]
    session = copy.copy(longest.save.session)
    session.is_assisted = any(save.session.is_assisted for save in saves)
    session.is_ranked = not session.is_assisted and all(save.session.is_ranked for save in saves)
    pencil = Pencil()
    if longest.ended_ms is None:
        session.clock = Clock()
        session.clock.stop_at(max(save.session.clock.read() for save in saves))
        pencil.is_active = longest.save.pencil.is_active
        # For each cell, the most recent copy's mark wins. In a tie, a mine wins.
        marks = sorted(
            (_get_recency(save), is_mine, cell)
            for save in saves
            for cell, is_mine in save.pencil.marks.items()
        )
        pencil.marks = {cell: is_mine for _, is_mine, cell in marks}
        pencil.remove_resolved_marks(bytes(session.board.tiles))
    # A fork's id sorts after the original id, so a continued fork stays a fork.
    game_id = max(save.game_id for save in saves)
    return longest._replace(
        save=replace(longest.save, session=session, game_id=game_id, pencil=pencil)
    )


def _get_precedence(game: GameCopy) -> tuple[object, ...]:
    """Return a sort key that is higher for a continuation, and that merging does not change."""
    save, session = game.save, game.save.session
    return (
        *_get_recency(save),
        -(game.ended_ms or 0),
        session.click_count or 0,
        len(session.pointer_path),
        (save.slot or "", save.daily_date, save.flag_mode, save.pencil.is_active),
        sorted(save.view_state.items()),
    )


def _get_recency(save: Save) -> tuple[int, bool, int]:
    session = save.session
    played_ms = 0 if session.board.is_finished else save.last_played_ms
    return len(session.moves), session.board.mines is not None, played_ms


def _build_line_key(save: Save) -> str:
    """Return text that identifies the board and the moves of `save`."""
    record = save.session.to_record()
    surface = record.surface
    moves = [(move.time_ms, move.action.value, move.row, move.col) for move in record.moves]
    return repr((surface.kind, surface.rows, surface.cols, record.mine_count, record.mines, moves))


def _build_fork_id(save: Save) -> str:
    digest = hashlib.sha256((save.game_id + _build_line_key(save)).encode()).hexdigest()
    return f"{get_family_id(save.game_id)}fork{digest[:12]}"
