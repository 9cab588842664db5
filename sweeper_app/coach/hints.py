"""Construction of the `CoachMessage` sequences for hints and loss explanations."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from sweeper_app.coach import guess_messages
from sweeper_app.coach.guess_walkthrough import build_guess_messages
from sweeper_app.coach.loss_cause import analyze_loss
from sweeper_app.coach.message import CoachMessage, HighlightedClue
from sweeper_app.coach.walkthrough import build_proof_messages, build_walkthrough
from sweeper_app.language import translate
from sweeper_app.play.clock import Clock
from sweeper_app.play.record import Record
from sweeper_app.play.session import GameSession
from sweeper_app.rules.board import Action, Tile
from sweeper_app.solver.bitmask import list_cells, to_mask
from sweeper_app.solver.cancellation import enable_cancellation
from sweeper_app.solver.deadline import create_deadline_check
from sweeper_app.solver.fair import find_proved_cells
from sweeper_app.solver.guess import GuessSearch
from sweeper_app.solver.guess_explanation import Guess
from sweeper_app.solver.hints import choose_hint, explain_cells
from sweeper_app.solver.position import Position
from sweeper_app.solver.probability import MineProbabilities, compute_probabilities
from sweeper_app.solver.reduction import reduce_position
from sweeper_app.solver.steps.search import find_trivial_mines

PROBABILITY_TIMEOUT_S = 1.5
PROOF_TIMEOUT_S = 4.0
# Replaces `PROBABILITY_TIMEOUT_S` where the result is stored, and must not depend on machine speed.
MAX_PROBABILITY_STEPS = 2_000_000


class HintRequest(NamedTuple):
    """The parameters of `build_hint_messages`."""

    position: Position
    # Ties between equally simple moves are broken by distance from this cell.
    reference_cell: int
    fair: bool = False
    # If true, the hint may be a mine to flag even if the player has set no flags.
    offer_mines: bool = False
    # If any cell of this mask is provable, the hint is restricted to the mask.
    requested_cells: int = 0


class LossExplanation(NamedTuple):
    """A one-sentence `summary`, the proof `steps`, and the `tiles` to display with them.

    `tiles` is the position before the losing move, plus the mines that the move opened.
    """

    summary: CoachMessage
    steps: list[CoachMessage]
    tiles: bytes


def build_hint_messages(
    request: HintRequest, is_cancelled: Callable[[], bool]
) -> list[CoachMessage]:
    position = request.position
    with enable_cancellation(is_cancelled):
        probabilities = compute_game_probabilities(
            position, request.fair, create_deadline_check(PROBABILITY_TIMEOUT_S)
        )
        offer_mines = request.offer_mines or _uses_flags(position)
        is_timed_out = create_deadline_check(PROOF_TIMEOUT_S)
        hint = choose_hint(
            position,
            probabilities,
            request.reference_cell,
            is_timed_out,
            offer_mines,
            request.requested_cells,
        )
        if isinstance(hint, Guess):
            return build_guess_messages(hint, position, probabilities, request.fair)
        return build_walkthrough(position, hint)


def explain_loss(record: Record, is_cancelled: Callable[[], bool]) -> LossExplanation:
    """Explain the last move of `record`, which must be a lost game."""
    with enable_cancellation(is_cancelled):
        losing_move = record.moves[-1]
        board = GameSession.from_record(record.truncate(len(record.moves) - 1), Clock()).board
        position = Position.from_board(board)
        cell = record.surface.cell(losing_move.row, losing_move.col)
        probabilities = compute_game_probabilities(
            position, record.fair, create_deadline_check(PROBABILITY_TIMEOUT_S)
        )
        is_chord = losing_move.action is Action.CHORD
        cells = to_mask(board.find_chord_targets(cell) if is_chord else [cell])
        mines = to_mask(board.mines or ())
        exploded_cells = cells & mines
        evaluation, wrong_flags, misleading_clues, provable_cells = analyze_loss(
            GuessSearch(position, probabilities), cell, cells, mines, record.fair
        )
        if wrong_flags:
            text = translate("Coach", "A wrong flag made you open a mine.")
            clue = HighlightedClue(misleading_clues.bit_length() - 1)
            summary = CoachMessage(text, (clue,), target_cells=wrong_flags, target_kind="safe")
        else:
            text = guess_messages.format_guess_evaluation(evaluation, record.fair)
            better_cell = evaluation.better_cell
            summary = CoachMessage(
                text, target_cells=0 if better_cell is None else 1 << better_cell
            )
        tiles = bytearray(position.tiles)
        for exploded_cell in list_cells(exploded_cells):
            tiles[exploded_cell] = Tile.EXPLODED
        if not provable_cells:
            return LossExplanation(summary, [], bytes(tiles))
        is_timed_out = create_deadline_check(PROOF_TIMEOUT_S)
        chain = explain_cells(position, probabilities, provable_cells, cell, is_timed_out)
        if not summary.target_cells and not chain.is_mine:
            summary = replace(summary, target_cells=1 << chain.cell, target_kind="safe")
        steps = [
            replace(message, exploded_cells=exploded_cells)
            for message in build_proof_messages(position, chain)
        ]
        if losing_move.action is Action.CHORD:
            prefix = summary.text
        elif chain.is_mine:
            prefix = translate("Coach", "You opened a certain mine.")
        else:
            prefix = translate("Coach", "You guessed, but there was a sure move.")
        steps[0] = replace(steps[0], text=guess_messages.join_sentences(prefix, steps[0].text))
        return LossExplanation(summary, steps, bytes(tiles))


def compute_game_probabilities(
    position: Position, fair: bool, is_timed_out: Callable[[], bool] | None = None
) -> MineProbabilities:
    """Compute probabilities. If `fair`, add the `find_proved_cells` results to an estimate.

    Without `is_timed_out`, the limit is `MAX_PROBABILITY_STEPS`, so the result may be stored.
    """
    probabilities = (
        compute_probabilities(position, is_timed_out)
        if is_timed_out
        else compute_probabilities(position, max_steps=MAX_PROBABILITY_STEPS)
    )
    if fair and not probabilities.exact:
        safe, mines = find_proved_cells(position, reduce_position(position))
        return replace(
            probabilities, safe=probabilities.safe | safe, mines=probabilities.mines | mines
        )
    return probabilities


def _uses_flags(position: Position) -> bool:
    """Return whether the position has flags on at least half of its trivial mines.

    Without this threshold, a player who rarely flags would get a hint for each unflagged mine.
    """
    trivial_mines = find_trivial_mines(position)
    return (
        bool(position.flags)
        and 2 * (trivial_mines & position.flags).bit_count() >= trivial_mines.bit_count()
    )
