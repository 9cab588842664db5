"""Hints for a user-entered position, which may be unsatisfiable."""

from collections.abc import Callable, Sequence
from itertools import groupby

from sweeper_app.coach.hints import PROOF_TIMEOUT_S, HintRequest, build_hint_messages
from sweeper_app.coach.message import CoachMessage, HighlightedClue
from sweeper_app.language import format_list, format_message, translate
from sweeper_app.rules.board import Tile
from sweeper_app.solver.cancellation import enable_cancellation
from sweeper_app.solver.contradiction import Contradiction, find_contradiction
from sweeper_app.solver.deadline import create_deadline_check
from sweeper_app.solver.position import Position
from sweeper_app.solver.probability import ImpossiblePositionError


def explain_position(
    position: Position, reference_cell: int, is_cancelled: Callable[[], bool]
) -> tuple[list[CoachMessage], bool]:
    """Return (messages, is_contradiction): a hint, or a description of the contradiction."""
    with enable_cancellation(is_cancelled):
        conflict = find_contradiction(position, create_deadline_check(PROOF_TIMEOUT_S))
    if conflict:
        text = _format_contradiction(conflict, position)
        return [CoachMessage(text, _highlight_violated_clues(conflict.clues))], True
    if position.closed.bit_count() == position.mine_count or Tile.EXPLODED in position.tiles:
        return [CoachMessage(translate("Coach", "No move is left in this position."))], False
    try:
        return build_hint_messages(HintRequest(position, reference_cell), is_cancelled), False
    except ImpossiblePositionError as error:
        text = format_message(translate("Errors", "impossible position: %1"), error)
        clue_cells = [] if error.cell is None else [error.cell]
        return [CoachMessage(text, _highlight_violated_clues(clue_cells))], True


def _highlight_violated_clues(clue_cells: Sequence[int]) -> tuple[HighlightedClue, ...]:
    return tuple(HighlightedClue(cell, is_violated=True) for cell in clue_cells)


def _format_contradiction(conflict: Contradiction, position: Position) -> str:
    if len(conflict.clues) > 1:
        return translate("Coach", "The highlighted numbers cannot all be right. Change one.")
    if conflict.clues:
        text = translate("Coach", "The highlighted %1 has too few closed cells around it.")
        return format_message(text, position.tiles[conflict.clues[0]])
    text = translate("Coach", "A mine count of %1 does not fit this position. What fits: %2.")
    return format_message(text, position.mine_count, _format_ranges(conflict.valid_mine_counts))


def _format_ranges(counts: Sequence[int]) -> str:
    groups = groupby(enumerate(counts), lambda entry: entry[1] - entry[0])
    runs = [[count for _, count in run] for _, run in groups]
    return format_list([f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs])
