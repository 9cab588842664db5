"""Parses the saved games of Simon Tatham's Mines, which are lines of `KEY:length:value`."""

import re
from dataclasses import replace

from sweeper_app.formats import tatham
from sweeper_app.formats.json_object import format_value
from sweeper_app.language import format_message, translate
from sweeper_app.play.record import Move, Record
from sweeper_app.rules.board import Action, Board, Tile
from sweeper_app.rules.errors import FormatError

_LINE_PATTERN = re.compile(r"([a-z]+)\s*:\s*([0-9]{1,9})\s*:(.*)", re.IGNORECASE)
_SIZE_PATTERN = re.compile(r"[0-9]{1,9}x[0-9]{1,9}", re.IGNORECASE)
_COUNT_PATTERN = re.compile(r"[0-9]{1,9}")
_SECONDS_PATTERN = re.compile(r"[0-9]{1,9}([.,][0-9]{0,30})?(e[-+][0-9]{2})?", re.IGNORECASE)
_STEP_PATTERN = re.compile(r"([OCF])([0-9]{1,9}),([0-9]{1,9})")
# Each line with one of these keys adds a state to the undo history.
_STATE_KEYS = ("MOVE", "SOLVE", "RESTART")
_MAX_DURATION_S = 1e9


def parse_saved_game(text: str) -> Record:
    """Parse a saved game up to `STATEPOS`, excluding undone moves, as Mines does on loading."""
    lines = _parse_lines(text)
    fields = {key: value for key, value in lines if key not in _STATE_KEYS}
    if _require_field(fields, "GAME", re.compile(".+")).lower() != "mines":
        template = translate("Errors", "this is a saved game of the puzzle %1, not of Mines")
        raise FormatError(format_message(template, format_value(fields["GAME"])))
    size = _require_field(fields, "CPARAMS", _SIZE_PATTERN)
    states = [line for line in lines if line[0] in _STATE_KEYS]
    if int(_require_field(fields, "NSTATES", _COUNT_PATTERN)) != len(states) + 1:
        raise _create_field_error("NSTATES")
    state_index = int(_require_field(fields, "STATEPOS", _COUNT_PATTERN)) - 1
    if not 0 <= state_index <= len(states):
        raise _create_field_error("STATEPOS")
    board = _parse_board(size, _require_field(fields, "DESC", re.compile(".+")))
    # With `PRIVDESC`, the first opening is a `MOVE` line. `RESTART` returns to the first opening.
    initial_moves, states = () if "PRIVDESC" in fields else board.moves, states[:state_index]
    if restart_indices := [index for index, (key, _) in enumerate(states) if key == "RESTART"]:
        initial_moves, states = board.moves, states[restart_indices[-1] + 1 :]
    moves = _replay_states(replace(board, moves=initial_moves), states) or list(board.moves)
    return replace(board, moves=_distribute_move_times(moves, _parse_time_ms(fields)))


def _parse_lines(text: str) -> list[tuple[str, str]]:
    lines = []
    for line_number, line in enumerate(text.splitlines(), 1):
        if line.strip():
            match = _LINE_PATTERN.fullmatch(line.strip())
            if match is None or len(match[3].strip()) != int(match[2]):
                template = translate("Errors", "line %1 of the saved game is damaged or cut short")
                raise FormatError(format_message(template, line_number))
            lines.append((match[1].upper(), match[3].strip()))
    return lines


def _require_field(fields: dict[str, str], key: str, pattern: re.Pattern[str]) -> str:
    if match := pattern.match(fields.get(key, "")):
        return match[0]
    raise _create_field_error(key)


def _create_field_error(key: str) -> FormatError:
    template = translate("Errors", "the saved game is damaged or cut short: %1 is missing or wrong")
    return FormatError(format_message(template, key))


def _parse_board(size: str, description: str) -> Record:
    if description.lower().startswith("r"):
        raise FormatError(
            translate("Errors", "this saved game has no mines yet: open a cell in Mines, then save")
        )
    game_id = f"{size}:{description}"
    if (start_match := tatham.START_PATTERN.match(game_id)) is None:
        raise _create_field_error("CPARAMS")
    return tatham.parse_game_id(game_id, start_match)


def _replay_states(initial_record: Record, states: list[tuple[str, str]]) -> list[Move]:
    surface = initial_record.surface
    board = Board(surface.neighbours, initial_record.mine_count)
    board.set_mines(surface.cell(*mine) for mine in initial_record.mines or ())
    moves = []

    def apply_step(letter: str, row: int, col: int) -> None:
        cell = surface.cell(row, col)
        mark_action = Action.CLEAR if board.tiles[cell] == Tile.FLAG else Action.FLAG
        action = {"O": Action.OPEN, "C": Action.CHORD, "F": mark_action}[letter]
        if board.apply(action, cell):
            moves.append(Move(0, action, row, col))

    for move in initial_record.moves:
        apply_step("O", move.row, move.col)
    for key, steps in states:
        if key == "SOLVE":
            break  # the player gave up; the remaining states show the solution
        for step in steps.upper().rstrip(";").split(";"):
            if (match := _STEP_PATTERN.fullmatch(step)) is None:
                raise _create_field_error(key)
            apply_step(match[1], int(match[3]), int(match[2]))
    return moves


def _parse_time_ms(fields: dict[str, str]) -> int:
    if "TIME" not in fields:
        return 0
    seconds = float(_require_field(fields, "TIME", _SECONDS_PATTERN).replace(",", "."))
    if seconds > _MAX_DURATION_S:
        raise _create_field_error("TIME")
    return round(1000 * seconds)


def _distribute_move_times(moves: list[Move], time_ms: int) -> tuple[Move, ...]:
    """Space the moves after the first opening evenly over `time_ms`, the only time in the file."""
    first_opening_index = next(
        (index for index, move in enumerate(moves) if move.action is Action.OPEN), len(moves)
    )
    interval_count = max(1, len(moves) - 1 - first_opening_index)
    return tuple(
        move._replace(time_ms=max(0, index - first_opening_index) * time_ms // interval_count)
        for index, move in enumerate(moves)
    )
