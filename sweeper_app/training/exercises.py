"""Converts a game position to an exercise: a board, a target region and an answer."""

from collections.abc import Sequence
from typing import NamedTuple

from sweeper_app.coach.guess_messages import format_probability
from sweeper_app.coach.hints import compute_game_probabilities
from sweeper_app.coach.message import CoachMessage
from sweeper_app.language import format_message, translate
from sweeper_app.play.clock import Clock
from sweeper_app.play.record import Record
from sweeper_app.play.session import GameSession
from sweeper_app.rules.board import Status
from sweeper_app.solver.bitmask import get_neighbour_masks, list_cells, to_mask
from sweeper_app.solver.guess import GuessSearch
from sweeper_app.solver.guess_evaluation import is_sound_guess
from sweeper_app.solver.hints import explain_cells
from sweeper_app.solver.position import Position
from sweeper_app.solver.probability import MineProbabilities
from sweeper_app.solver.steps.patterns import find_hardest_pattern
from sweeper_app.solver.steps.search import StepChain, find_trivial_mines
from sweeper_app.solver.work_limit import return_false
from sweeper_app.training import drill_schedule
from sweeper_app.training.drill_schedule import Drill

# The distance in cells that `Exercise.region` extends from the clues that prove the answer.
_REGION_RADIUS = 2


class Exercise(NamedTuple):
    """If `region` is 0, the player must choose a sound guess instead of a proved move."""

    record: Record
    position: Position
    probabilities: MineProbabilities
    answer_cell: int
    # The mask of closed cells on which a proved move solves the exercise.
    region: int
    # The cell that the view centres on. It is chosen not to reveal `answer_cell`.
    centre_cell: int
    pattern: str | None = None
    # Set if `region` is 0. An endgame is already searched, since `check_guess` must not block.
    guess_search: GuessSearch | None = None

    @property
    def has_wrong_flag(self) -> bool:
        return bool(self.region & self.position.flags)


def create_drill(record: Record, reference_cell: int) -> Drill | None:
    """Create a drill from the final position of `record`, or return None if the game is over.

    The answer is `reference_cell` if that is provable, or else the simplest safe cell. Trivial
    mines are flagged. Unproved flags are removed, except a wrong flag on the answer cell.
    """
    board = GameSession.from_record(record, Clock()).board
    if board.status is not Status.PLAYING:
        return None
    position, mines = Position.from_board(board), board.mines or frozenset()
    probabilities = compute_game_probabilities(position, record.fair)
    chain = _find_chain(position, probabilities, reference_cell)
    answer_cell, pattern = (
        (chain.cell, find_hardest_pattern(position, chain)) if chain else (reference_cell, None)
    )
    given_mines = (find_trivial_mines(position) | position.flags & probabilities.mines) & ~(
        1 << answer_cell
    )
    flags = given_mines | position.flags & probabilities.safe & 1 << answer_cell

    def encode_cell(cell: int) -> int:
        if flags >> cell & 1:
            return drill_schedule.FLAGGED_MINE if cell in mines else drill_schedule.FLAGGED_SAFE
        if cell in mines:
            return drill_schedule.MINE
        return drill_schedule.SAFE if position.closed >> cell & 1 else drill_schedule.OPEN

    return Drill(
        record.surface, bytes(map(encode_cell, range(record.surface.size))), answer_cell, pattern
    )


def create_exercise(drill: Drill, as_guess: bool = False) -> Exercise | None:
    """Return the exercise for `drill`, or None if its board is not in play.

    If `as_guess`, any sound move solves it, even if a cell is provable.
    """
    record = drill.to_record()
    board = GameSession.from_record(record, Clock()).board
    if board.status is not Status.PLAYING:
        return None
    position = Position.from_board(board)
    probabilities = compute_game_probabilities(position, fair=True)
    if as_guess or not (chain := _find_chain(position, probabilities, drill.answer_cell)):
        cell, search = drill.answer_cell, GuessSearch(position, probabilities)
        for guess_cell in list_cells(search.unknown) if search.endgame else [search.best_cell]:
            is_sound_guess(search, guess_cell)
        return Exercise(record, position, probabilities, cell, 0, cell, guess_search=search)
    clue_cells = [clue_cell for step in chain.steps for clue_cell in step.clues] or [chain.cell]
    given_flags = 0 if position.flags >> chain.cell & 1 else position.flags
    # A step that uses the mine count involves every closed cell.
    nearby_cells = (
        position.closed
        if any(step.uses_mine_count for step in chain.steps)
        else _expand_region(position, clue_cells)
    )
    region = nearby_cells & position.closed & ~given_flags | 1 << chain.cell
    pattern = find_hardest_pattern(position, chain)
    return Exercise(record, position, probabilities, chain.cell, region, clue_cells[-1], pattern)


def check_guess(exercise: Exercise, cell: int) -> tuple[bool, CoachMessage]:
    """Return whether `cell` is an acceptable guess, and a message with its mine probability."""
    search = exercise.guess_search or GuessSearch(exercise.position, exercise.probabilities)
    is_acceptable = is_sound_guess(search, cell)
    if is_acceptable:
        text = translate("Coach", "The ringed cell has a risk of %1, which is a sound choice.")
    else:
        text = translate("Coach", "The ringed cell has a risk of %1. Another cell wins more often.")
    return is_acceptable, CoachMessage(
        format_message(text, format_probability(search.risks[cell], search.probabilities.exact)),
        target_cells=1 << cell,
    )


def _find_chain(
    position: Position, probabilities: MineProbabilities, reference_cell: int
) -> StepChain | None:
    provable_cells = probabilities.safe | probabilities.mines & ~position.flags
    cells = provable_cells & 1 << reference_cell or probabilities.safe
    if not cells:
        return None
    return explain_cells(position, probabilities, cells, reference_cell, return_false)


def _expand_region(position: Position, cells: Sequence[int]) -> int:
    adjacent_masks, region = get_neighbour_masks(position.neighbours).adjacent, to_mask(cells)
    for _ in range(_REGION_RADIUS):
        for cell in list_cells(region):
            region |= adjacent_masks[cell]
    return region
