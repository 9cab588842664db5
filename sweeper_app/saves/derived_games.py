"""Creates a save from another save: the next game, a retry, an undone loss or a replay branch."""

from dataclasses import replace

from sweeper_app.formats.save import SHARED_SLOT, SUSPENDED_SLOT, Save
from sweeper_app.play.clock import Clock
from sweeper_app.play.pencil import Pencil
from sweeper_app.play.session import GameSession
from sweeper_app.rules.board import Action, Tile
from sweeper_app.rules.layout import validate_mine_count

_INHERITED_VIEW_KEYS = ("cell_size", "ribbon_zoom")
# Every move rewrites the save, so a branch of a longer record keeps only the resulting tiles.
_MAX_BRANCH_MOVES = 20_000


def create_next_game(previous: Save, clock: Clock) -> Save:
    """Create a game with the spec of `previous`. Raises `RuleError` if the mines do not fit."""
    session = GameSession(previous.session.spec, clock)
    validate_mine_count(session.board.neighbours, session.board.mine_count)
    view_state = {
        name: value for name, value in previous.view_state.items() if name in _INHERITED_VIEW_KEYS
    }
    # The game after a daily is not a daily, and must not displace the game in any slot.
    return Save(
        session,
        view_state,
        SUSPENDED_SLOT if previous.daily_date else previous.slot,
        flag_mode=previous.flag_mode,
    )


def undo_last_move(lost_save: Save, clock: Clock) -> Save:
    save = _replay_prefix(lost_save, len(lost_save.session.moves) - 1, clock)
    # The losing click still counts, as does the elapsed time.
    save.session.clicks = lost_save.session.clicks
    clock.stop_at(max(lost_save.session.clock.read(), clock.read()))
    return replace(
        save,
        view_state=dict(lost_save.view_state),
        pencil=Pencil(marks=dict(lost_save.pencil.marks)),
    )


def restart_from_first_opening(lost_save: Save, clock: Clock) -> Save:
    moves = lost_save.session.moves
    first_opening_index = next(
        index for index, move in enumerate(moves) if move.action is Action.OPEN
    )
    return _replay_prefix(lost_save, min(first_opening_index + 1, len(moves) - 1), clock)


def create_branch(replay_save: Save, clock: Clock) -> Save:
    """Create an unranked game that continues from the current position of `replay_save`."""
    record = replay_save.session.to_record()
    if len(record.moves) > _MAX_BRANCH_MOVES:
        record = record.with_tiles(
            bytes(replay_save.session.board.tiles), replay_save.session.clock.read()
        )
    session = GameSession.from_record(record, clock)
    session.clicks = None
    session.mark_assisted()
    return Save(session, dict(replay_save.view_state), SHARED_SLOT)


def clear_question_marks(session: GameSession) -> bool:
    """Return whether any question mark was cleared. A finished game is left unchanged."""
    has_question_marks = Tile.QUESTION in session.board.tiles and not session.board.is_finished
    while has_question_marks and (cell := session.board.tiles.find(Tile.QUESTION)) >= 0:
        session.play(Action.CLEAR, cell)
    return has_question_marks


def _replay_prefix(previous: Save, move_count: int, clock: Clock) -> Save:
    session = GameSession.from_record(previous.session.to_record().truncate(move_count), clock)
    session.mark_assisted()
    view_state = {
        name: value for name, value in previous.view_state.items() if name in _INHERITED_VIEW_KEYS
    }
    return Save(
        session,
        view_state,
        previous.slot,
        daily_date=previous.daily_date,
        flag_mode=previous.flag_mode,
    )
