"""The public analysis API, whose result `sweeper analyze` prints."""

import re
from dataclasses import dataclass

from sweeper_app.coach import guess_messages
from sweeper_app.coach.hints import PROOF_TIMEOUT_S
from sweeper_app.coach.message import CoachMessage
from sweeper_app.coach.walkthrough import build_walkthrough, iter_step_messages
from sweeper_app.language import format_message, translate
from sweeper_app.play.record import Record
from sweeper_app.play.snapshot import Snapshot
from sweeper_app.rules.board import Tile
from sweeper_app.rules.errors import RuleError
from sweeper_app.rules.surface import Surface
from sweeper_app.solver.bitmask import list_cells
from sweeper_app.solver.deadline import create_deadline_check
from sweeper_app.solver.guess_explanation import Guess
from sweeper_app.solver.hints import choose_hint
from sweeper_app.solver.position import Position
from sweeper_app.solver.probability import (
    ImpossiblePositionError,
    MineProbabilities,
    compute_probabilities,
)
from sweeper_app.solver.proof import find_minimal_proof

Cell = tuple[int, int]
_TARGET_CELL_PATTERN = re.compile("[Tt]he ringed cell")


@dataclass(frozen=True)
class HintStep:
    """A deduction from `clues`, the mines in `Hint.known` and the preceding steps."""

    rule: str
    clues: tuple[Cell, ...]
    mines: tuple[Cell, ...]
    safe: tuple[Cell, ...]
    uses_mine_count: bool
    pattern: str | None
    text: str


@dataclass(frozen=True)
class HintCandidate:
    """A possible guess. `dead` is true if the cell has only one possible clue value.

    `win_chance` is exact for optimal play, or None if there are too many layouts to search.
    """

    cell: Cell
    risk: float
    dead: bool
    win_chance: float | None


@dataclass(frozen=True)
class Hint:
    """`verdict` is `safe`, `mine` or `guess`. For `safe` and `mine`, `clues` is a proof.

    A guess has a `reason`, and `candidates` that start with `cell`.
    """

    cell: Cell
    verdict: str
    clues: tuple[Cell, ...]
    uses_mine_count: bool
    text: str
    known: tuple[Cell, ...] = ()
    steps: tuple[HintStep, ...] = ()
    reason: str | None = None
    candidates: tuple[HintCandidate, ...] = ()


@dataclass(frozen=True)
class Analysis:
    """`probabilities[row][col]` is None for an open cell; `hint` is None for a finished board."""

    probabilities: list[list[float | None]]
    exact: bool
    hint: Hint | None


def analyze(board: Snapshot | Record, *, budget_s: float = 5.0) -> Analysis:
    """Analyse a snapshot or a record's final position. After `budget_s`, use estimates."""
    snapshot = board if isinstance(board, Snapshot) else Snapshot.after(board)
    surface, position = snapshot.surface, snapshot.to_position()
    probabilities = compute_snapshot_probabilities(snapshot, budget_s)
    rows = [
        probabilities.by_cell[start : start + surface.cols]
        for start in range(0, surface.size, surface.cols)
    ]
    if Tile.EXPLODED in position.tiles or position.closed.bit_count() == position.mine_count:
        return Analysis(rows, probabilities.exact, None)
    reference_cell, fair = surface.size // 2, isinstance(board, Record) and board.fair
    if isinstance(board, Record) and board.moves:
        reference_cell = surface.cell(board.moves[-1].row, board.moves[-1].col)
    return Analysis(
        rows,
        probabilities.exact,
        _build_hint(position, surface, probabilities, reference_cell, fair),
    )


def compute_snapshot_probabilities(snapshot: Snapshot, timeout_s: float) -> MineProbabilities:
    """Return the probabilities. For an impossible position, raise `RuleError` with the cell."""
    try:
        return compute_probabilities(snapshot.to_position(), create_deadline_check(timeout_s))
    except ImpossiblePositionError as error:
        if error.cell is None:
            raise RuleError(
                format_message(translate("Errors", "impossible position: %1"), error)
            ) from None
        coordinates = snapshot.surface.position(error.cell)
        raise RuleError(
            format_message(translate("Errors", "impossible position at %1: %2"), coordinates, error)
        ) from None


def _build_hint(
    position: Position,
    surface: Surface,
    probabilities: MineProbabilities,
    reference_cell: int,
    fair: bool,
) -> Hint:
    def to_coordinates(cells: int) -> tuple[Cell, ...]:
        return tuple(map(surface.position, sorted(list_cells(cells))))

    def format_plain_text(message: CoachMessage) -> str:
        """Format `message` in English, with coordinates instead of references to highlights."""
        text = message.format_text(
            lambda clue_cell: f"{position.tiles[clue_cell]} at {surface.position(clue_cell)}"
        )
        clue_coordinates = ", ".join(str(surface.position(clue.cell)) for clue in message.clues)
        text = text.replace("lit numbers", f"numbers at {clue_coordinates}")
        return _TARGET_CELL_PATTERN.sub(
            ", ".join(map(str, to_coordinates(message.target_cells))), text
        )

    hint = choose_hint(
        position, probabilities, reference_cell, create_deadline_check(PROOF_TIMEOUT_S)
    )
    cell = surface.position(hint.cell)
    if isinstance(hint, Guess):
        guess_message = CoachMessage(
            guess_messages.format_guess(hint, position, fair), target_cells=1 << hint.cell
        )
        candidates = tuple(
            HintCandidate(surface.position(other.cell), other.risk, other.is_dead, other.win_chance)
            for other in hint.candidates
        )
        text = format_plain_text(guess_message)
        return Hint(cell, "guess", (), False, text, reason=hint.reason.value, candidates=candidates)
    steps = tuple(
        HintStep(
            step.rule.value,
            tuple(map(surface.position, step.clues)),
            to_coordinates(step.mines),
            to_coordinates(step.safe),
            step.uses_mine_count,
            messages[-1].pattern,
            " ".join(map(format_plain_text, messages)),
        )
        for step, messages in iter_step_messages(position, hint)
    )
    reasons = [hint_step.text for hint_step in steps] or map(
        format_plain_text, build_walkthrough(position, hint)[1:]
    )
    if hint.is_mine:
        conclusion = f"You can flag {cell}."
    elif position.flags >> hint.cell & 1:
        conclusion = f"So {cell} is safe, and the flag on it is wrong."
    else:
        conclusion = f"You can open {cell}."
    proof = find_minimal_proof(position, hint, create_deadline_check(PROOF_TIMEOUT_S))
    return Hint(
        cell,
        "mine" if hint.is_mine else "safe",
        tuple(map(surface.position, proof.clues)),
        proof.uses_mine_count,
        guess_messages.join_sentences(*reasons, conclusion),
        to_coordinates(hint.known_mines),
        steps,
    )
