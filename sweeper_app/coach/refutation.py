"""Explanations of rejected moves, for modes that accept only proved moves."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from random import Random

from sweeper_app.coach.guess_messages import join_sentences
from sweeper_app.coach.hints import PROOF_TIMEOUT_S, compute_game_probabilities
from sweeper_app.coach.message import CoachMessage, HighlightedClue
from sweeper_app.coach.walkthrough import build_proof_messages, collect_clue_cells
from sweeper_app.language import translate
from sweeper_app.rules.board import Action, Board, Tile
from sweeper_app.solver.bitmask import list_cells
from sweeper_app.solver.cancellation import enable_cancellation
from sweeper_app.solver.deadline import create_deadline_check
from sweeper_app.solver.fair import MAX_COUNTING_STEPS, find_proved_cells
from sweeper_app.solver.hints import explain_cells
from sweeper_app.solver.position import Position
from sweeper_app.solver.reduction import reduce_position
from sweeper_app.solver.sampling import sample_layout
from sweeper_app.solver.work_limit import WorkLimit, WorkLimitExceededError


def refute_move(position: Position, action: Action, cell: int) -> CoachMessage | None:
    """Return why a move is unproved. None for a proved move, a no-op or a mark other than a flag.

    The message for a provably wrong move has `wrong_cells`, and `prove_move_wrong` expands it.
    Any other shows a counterexample, restricted to the clues adjacent to the unproved cell.
    """
    as_mine = action is not Action.FLAG
    move_cells = find_move_targets(position, action, cell)
    if not move_cells:
        return None
    safe, mines = find_proved_cells(position, reduce_position(position))
    unproved_cells = move_cells & ~(safe if as_mine else mines)
    if not unproved_cells:
        return None
    if wrong_cells := move_cells & (mines if as_mine else safe):
        mine_text = translate("Coach", "That cell is a mine.")
        safe_text = translate("Coach", "That cell is safe.")
        return CoachMessage(
            mine_text if as_mine else safe_text, wrong_cells=1 << list_cells(wrong_cells)[-1]
        )
    target_cell = list_cells(unproved_cells)[-1]
    target_mask = 1 << target_cell
    layout = None
    with suppress(WorkLimitExceededError):
        clues = [*position.clues.values(), (target_mask, int(as_mine))]
        work_limit = WorkLimit(max_steps=MAX_COUNTING_STEPS)
        layout = sample_layout(
            clues, position.closed, position.mine_count, Random(cell), work_limit
        )
    if layout is None:
        return CoachMessage(
            translate("Coach", "Nothing proves that move."), target_cells=target_mask
        )
    clue_cells = [other for other in position.neighbours[target_cell] if other in position.clues]
    visible_cells = collect_clue_cells(position, clue_cells) | target_mask
    if as_mine:
        text = translate(
            "Coach", "Not proved: the mines could lie like this, with one on the ringed cell."
        )
    else:
        text = translate(
            "Coach", "Not proved: the mines could lie like this, with none on the ringed cell."
        )
    return CoachMessage(
        text,
        tuple(map(HighlightedClue, clue_cells)),
        assumed_mines=layout & visible_cells & ~position.flags,
        assumed_safe=~layout & visible_cells & (target_mask | position.flags),
        new_cells=visible_cells,
        target_cells=target_mask,
        focus_cells=visible_cells,
    )


def prove_move_wrong(
    position: Position, refutation: CoachMessage, is_cancelled: Callable[[], bool]
) -> list[CoachMessage]:
    """Return the steps that settle `refutation.wrong_cells`, starting with `refutation.text`."""
    wrong_cells = refutation.wrong_cells
    with enable_cancellation(is_cancelled):
        chain = explain_cells(
            position,
            compute_game_probabilities(position, fair=True),
            wrong_cells,
            list_cells(wrong_cells)[0],
            create_deadline_check(PROOF_TIMEOUT_S),
        )
    first, *rest = (
        replace(message, wrong_cells=wrong_cells)
        for message in build_proof_messages(position, chain)
    )
    return [replace(first, text=join_sentences(refutation.text, first.text)), *rest]


def find_move_targets(position: Position | Board, action: Action, cell: int) -> int:
    """Return the mask of the cells that the move flags or opens, excluding the flood fill."""
    tiles, cells = position.tiles, [cell]
    if action is Action.CHORD:
        adjacent_cells = list(position.neighbours[cell])
        cells = (
            adjacent_cells
            if sum(tiles[target] == Tile.FLAG for target in adjacent_cells) == tiles[cell]
            else []
        )
    elif action not in (Action.OPEN, Action.FLAG):
        return 0
    return sum(1 << target for target in cells if tiles[target] in (Tile.CLOSED, Tile.QUESTION))
