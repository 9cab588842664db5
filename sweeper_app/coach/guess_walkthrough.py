"""The messages that draw the reason for a guess."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from sweeper_app.coach.guess_messages import (
    format_guess,
    format_probability,
    has_progress_advantage,
    to_percent,
)
from sweeper_app.coach.message import CoachMessage, GuessLabel, GuessMetric, HighlightedClue
from sweeper_app.language import format_message, translate
from sweeper_app.solver.bitmask import list_cells, to_mask
from sweeper_app.solver.fifty_fifty import FiftyFifty
from sweeper_app.solver.guess import GuessReason
from sweeper_app.solver.guess_explanation import Guess
from sweeper_app.solver.position import Position
from sweeper_app.solver.probability import (
    ImpossiblePositionError,
    MineProbabilities,
    compute_probabilities,
)

_MAX_OUTCOME_STEPS = 100_000
# The number of cells near the guess that get a risk label in addition to the candidates.
_MAX_CONTEXT_LABELS = 8


class Outcome(NamedTuple):
    """A clue value that a cell can show, and the position and probabilities that follow."""

    value: int
    position: Position
    probabilities: MineProbabilities

    @property
    def requires_guess(self) -> bool:
        return not self.probabilities.safe and self.position.closed != self.probabilities.mines


def build_guess_messages(
    guess: Guess, position: Position, probabilities: MineProbabilities, fair: bool = False
) -> list[CoachMessage]:
    """Return the reason for `guess`, followed by the messages that support it."""
    message = CoachMessage(format_guess(guess, position, fair), target_cells=1 << guess.cell)
    # A label would present an estimate as an exact value.
    if fair or not position.clues or not guess.exact:
        return [message]
    messages = (
        _iter_fifty_fifty_messages(message, guess, guess.fifty_fifty, position)
        if guess.fifty_fifty
        else _build_comparison_messages(message, guess, position, probabilities)
    )
    return [mark_proved_mines(message, position, probabilities) for message in messages]


def mark_proved_mines(
    message: CoachMessage, position: Position, probabilities: MineProbabilities
) -> CoachMessage:
    """Add ghost marks for the unflagged proved mines in `message.focus_cells`."""
    return replace(message, mines=probabilities.mines & message.focus_cells & ~position.flags)


def _build_comparison_messages(
    message: CoachMessage, guess: Guess, position: Position, probabilities: MineProbabilities
) -> list[CoachMessage]:
    risks = {candidate.cell: candidate.risk for candidate in guess.candidates}
    message = replace(
        message, dead_cells=guess.dead_cells, focus_cells=get_surroundings(position, to_mask(risks))
    )
    if guess.reason is GuessReason.SAFEST:
        risks |= _select_context_risks(position, probabilities, guess.cell)
    risk_message = replace(message, guess_labels=create_labels(GuessMetric.RISK, risks))
    if deciding_labels := _create_deciding_labels(guess):
        messages = [
            replace(message, guess_labels=deciding_labels),
            replace(risk_message, text=_format_risk_comparison(guess)),
        ]
    else:
        messages = [risk_message]
    # The alternative's outcome is shown only if it explains a difference between the labels.
    if deciding_labels[1:] and deciding_labels[0].percent > deciding_labels[1].percent:
        messages += _iter_alternative_messages(guess, position, deciding_labels[1].cell)
    if guess.reason is not GuessReason.SAFEST:
        messages += _iter_outcome_messages(guess, position, probabilities)
    if guess.dead_cells:
        distances = position.compute_distances(guess.cell)
        dead_cell = min(
            list_cells(guess.dead_cells),
            key=lambda cell: (probabilities.by_cell[cell], distances[cell]),
        )
        dead_message = build_dead_cell_message(position, dead_cell)
        messages.append(replace(dead_message, target_cells=message.target_cells))
    return messages


def build_dead_cell_message(position: Position, cell: int) -> CoachMessage:
    text = translate(
        "Coach",
        "A cell with a crossed-out eye is dead: it can show only one number, so that number "
        "tells you nothing.",
    )
    return CoachMessage(
        text,
        assumed_clues=tuple((cell, outcome.value) for outcome in list_outcomes(position, cell)),
        dead_cells=1 << cell,
        focus_cells=get_surroundings(position, 1 << cell),
    )


def create_labels(
    metric: GuessMetric, chances: Mapping[int, float | None]
) -> tuple[GuessLabel, ...]:
    """Return a label for each cell of `chances` whose value is not None."""
    return tuple(
        GuessLabel(cell, metric, to_percent(chance))
        for cell, chance in chances.items()
        if chance is not None
    )


def list_outcomes(position: Position, cell: int) -> list[Outcome]:
    """Return the outcomes of opening `cell`, omitting those that exceed `_MAX_OUTCOME_STEPS`."""
    outcomes, tiles = [], bytearray(position.tiles)
    for value in range((to_mask(position.neighbours[cell]) & position.closed).bit_count() + 1):
        tiles[cell] = value
        next_position = Position(position.neighbours, bytes(tiles), position.mine_count)
        with suppress(ImpossiblePositionError):
            probabilities = compute_probabilities(next_position, max_steps=_MAX_OUTCOME_STEPS)
            if probabilities.exact:
                outcomes.append(Outcome(value, next_position, probabilities))
    return outcomes


def find_outcome_with_guess(position: Position, cell: int) -> Outcome | None:
    outcomes = list_outcomes(position, cell)
    return next((outcome for outcome in outcomes if outcome.requires_guess), None)


def get_surroundings(position: Position, cells: int) -> int:
    """Return the mask `cells` plus its neighbours."""
    return cells | to_mask(
        {other for cell in list_cells(cells) for other in position.neighbours[cell]}
    )


def _select_context_risks(
    position: Position, probabilities: MineProbabilities, cell: int
) -> dict[int, float]:
    """Return the risks of the unproved cells that are nearest to `cell` and adjacent to a clue."""
    frontier = get_surroundings(position, to_mask(position.clues)) & position.closed
    cells = list_cells(frontier & ~probabilities.mines & ~position.flags)
    cells.sort(key=position.compute_distances(cell).__getitem__)
    return {other: probabilities.by_cell[other] or 0 for other in cells[:_MAX_CONTEXT_LABELS]}


def _create_deciding_labels(guess: Guess) -> tuple[GuessLabel, ...]:
    """Return the labels of the metric that selected the guess, or () if that is the risk."""
    if guess.reason is GuessReason.ENDGAME and guess.candidates[0].win_chance is not None:
        return create_labels(
            GuessMetric.WIN, {other.cell: other.win_chance for other in guess.candidates}
        )
    if guess.reason is GuessReason.PROGRESS and has_progress_advantage(guess):
        return create_labels(
            GuessMetric.PROGRESS,
            {other.cell: other.progress_chance for other in guess.candidates[:2]},
        )
    return ()


def _format_risk_comparison(guess: Guess) -> str:
    risk, min_risk = (
        format_probability(value, exact=True)
        for value in (guess.probability, guess.min_probability)
    )
    if risk == min_risk:
        text = translate("Coach", "The ringed cell has a risk of %1, as low as any.")
        return format_message(text, risk)
    text = translate("Coach", "The ringed cell is worth its risk of %1, though the safest has %2.")
    return format_message(text, risk, min_risk)


def _iter_outcome_messages(
    guess: Guess, position: Position, probabilities: MineProbabilities
) -> Iterator[CoachMessage]:
    """Yield the lowest clue value of `guess.cell` that proves a safe cell, if there is one."""
    for outcome in list_outcomes(position, guess.cell):
        if safe := outcome.probabilities.safe:
            text = translate("Coach", "If the ringed cell shows %1, every ticked cell is safe.")
            marked_cells = safe | outcome.probabilities.mines & ~probabilities.mines
            yield CoachMessage(
                format_message(text, outcome.value),
                assumed_clues=((guess.cell, outcome.value),),
                assumed_safe=safe,
                assumed_mines=marked_cells & ~safe,
                new_cells=marked_cells,
                target_cells=1 << guess.cell,
                focus_cells=get_surroundings(position, marked_cells | 1 << guess.cell),
            )
            return


def _iter_alternative_messages(
    guess: Guess, position: Position, cell: int
) -> Iterator[CoachMessage]:
    """Yield an outcome of `cell` that requires another guess, unless `cell` is dead."""
    if guess.dead_cells >> cell & 1 or not (outcome := find_outcome_with_guess(position, cell)):
        return
    text = translate("Coach", "If this other cell shows %1, nothing is sure, and you guess again.")
    risks = _select_context_risks(outcome.position, outcome.probabilities, cell)
    yield CoachMessage(
        format_message(text, outcome.value),
        assumed_clues=((cell, outcome.value),),
        guess_labels=create_labels(GuessMetric.RISK, risks),
        focus_cells=get_surroundings(position, 1 << cell),
    )


def _iter_fifty_fifty_messages(
    message: CoachMessage, guess: Guess, fifty_fifty: FiftyFifty, position: Position
) -> Iterator[CoachMessage]:
    """Yield `message` with the risks, then the two layouts that no clue can distinguish."""
    cells = fifty_fifty.cells
    clues = tuple(
        HighlightedClue(cell) for cell, (mask, _) in position.clues.items() if mask & cells
    )
    clue_cells = to_mask(clue.cell for clue in clues)
    message = replace(message, clues=clues, focus_cells=get_surroundings(position, clue_cells))
    risks = dict.fromkeys(list_cells(cells), guess.probability)
    yield replace(message, guess_labels=create_labels(GuessMetric.RISK, risks))
    texts = (
        translate("Coach", "The mines could lie like this…"),
        translate("Coach", "…or like this, and every other number would be the same."),
    )
    sides = sorted(fifty_fifty[:2], key=lambda side: not side >> guess.cell & 1)
    for text, mines in zip(texts, sides, strict=True):
        yield replace(
            message, text=text, assumed_mines=mines, assumed_safe=cells & ~mines, new_cells=cells
        )
