"""`PuzzleAttempt`, the state of a puzzle in progress, and its serialization."""

from dataclasses import dataclass

from sweeper_app.formats.codes import parse_code
from sweeper_app.formats.json_object import JsonObject, get_field
from sweeper_app.formats.pencil import parse_pencil, serialize_pencil
from sweeper_app.formats.save import Save, sanitize_view_state
from sweeper_app.formats.share_code import share_code
from sweeper_app.play.clock import Clock
from sweeper_app.play.game import format_view
from sweeper_app.play.record import Record
from sweeper_app.play.session import GameSession
from sweeper_app.rules.board import Action

# Flags are restored first, because they may have blocked a flood fill.
_ACTIONS_BY_SYMBOLS = (("F", Action.FLAG), ("012345678", Action.OPEN), ("?", Action.QUESTION))


@dataclass(kw_only=True)
class PuzzleAttempt(Save):
    puzzle: Record
    code: str
    # The chapter number, or 0 for a shared puzzle.
    chapter: int = 0
    # The 1-based index in the chapter, or 0 for a puzzle generated on request.
    number: int = 0
    mistake_count: int = 0
    # Set when the player chooses the best guess of an endgame puzzle, whose board stays unfinished.
    has_best_guess: bool = False

    @property
    def is_solved(self) -> bool:
        return self.has_best_guess or self.session.board.is_finished

    @property
    def key(self) -> str:
        return build_attempt_key(self.chapter, self.puzzle.puzzle if self.number else "", self.code)

    @property
    def is_perfect(self) -> bool:
        return not (self.mistake_count or self.session.is_assisted)

    @property
    def is_started(self) -> bool:
        has_moves = any(move not in self.puzzle.moves for move in self.session.moves)
        return has_moves or bool(self.pencil.marks) or not self.is_perfect


def build_attempt_key(chapter: int, puzzle_id: str = "", code: str = "") -> str:
    """Return the storage key: a catalog puzzle's ID, or one key per chapter for generated ones."""
    return puzzle_id or (f"more/{chapter}" if chapter else f"shared/{code[-7:]}")


def create_attempt(puzzle: Record, chapter: int = 0, number: int = 0) -> PuzzleAttempt:
    session, code = GameSession.from_record(puzzle, Clock()), share_code(puzzle)
    return PuzzleAttempt(
        session, slot=None, puzzle=puzzle, code=code, chapter=chapter, number=number
    )


def serialize_attempt(attempt: PuzzleAttempt) -> JsonObject:
    surface = attempt.session.surface
    return {
        "code": attempt.code,
        "cells": format_view(bytes(attempt.session.board.tiles), surface.size)[0],
        "slips": attempt.mistake_count,
        "helped": attempt.session.is_assisted,
        "pencil": serialize_pencil(attempt.pencil, surface),
        "flag_mode": attempt.flag_mode,
        "view": dict(attempt.view_state),
    }


def parse_attempt_puzzle(fields: JsonObject) -> Record:
    return parse_code(get_field(fields, "code", str))


def restore_attempt(attempt: PuzzleAttempt, fields: JsonObject) -> None:
    """Restore the state in `fields` into a new `attempt`, unless the share codes differ.

    Invalid values are ignored, and no mine is opened.
    """
    session, cells = attempt.session, fields.get("cells")
    if fields.get("code") != attempt.code or not isinstance(cells, str):
        return
    for symbols, action in _ACTIONS_BY_SYMBOLS:
        for cell, symbol in enumerate(cells[: session.surface.size]):
            is_mine = cell in (session.board.mines or ())
            if symbol in symbols and not (action is Action.OPEN and is_mine):
                session.apply_move(action, cell, 0)
    mistake_count, view_state = fields.get("slips"), fields.get("view")
    attempt.mistake_count = (
        mistake_count if type(mistake_count) is int and 0 <= mistake_count < 1 << 30 else 0
    )
    session.is_assisted = fields.get("helped") is True
    attempt.pencil = parse_pencil(fields.get("pencil"), session.surface)
    attempt.flag_mode = fields.get("flag_mode") is True
    attempt.view_state = sanitize_view_state(view_state) if isinstance(view_state, dict) else {}
