"""The verdict on a guess in a lesson or puzzle. It depends on the win chance, not on the mines."""

from dataclasses import replace

from sweeper_app.coach.guess_messages import format_probability, to_percent
from sweeper_app.coach.guess_walkthrough import (
    create_labels,
    find_outcome_with_guess,
    get_surroundings,
    mark_proved_mines,
)
from sweeper_app.coach.message import CoachMessage, GuessMetric
from sweeper_app.language import format_message, translate
from sweeper_app.training.puzzles.endgames import Endgame


def build_guess_verdict(endgame: Endgame, cell: int) -> CoachMessage:
    """Return the verdict on `cell`, which must be a key of `endgame.win_chances`.

    The verdict on a suboptimal cell labels no other cell, so that it does not reveal the answer.
    """
    search, win_chance = endgame.search, endgame.win_chances[cell]
    arguments = [
        format_probability(value, exact=True) for value in (win_chance, search.risks[cell])
    ]
    if endgame.is_optimal(cell):
        text = translate("Coach", "The best guess: it wins %1 of the time, at a risk of %2.")
        return CoachMessage(
            format_message(text, *arguments),
            target_cells=1 << cell,
            guess_labels=create_labels(GuessMetric.WIN, endgame.win_chances),
        )
    message = CoachMessage(
        "",
        guess_labels=create_labels(GuessMetric.WIN, {cell: win_chance}),
        focus_cells=get_surroundings(search.position, 1 << cell),
    )
    if to_percent(win_chance) == to_percent(1 - search.risks[cell]):
        text = translate(
            "Coach",
            "Too risky: that cell is a mine %2 of the time, and wins %1. Another wins more.",
        )
        risk_labels = create_labels(GuessMetric.RISK, {cell: search.risks[cell]})
        message = replace(message, guess_labels=risk_labels)
    elif search.endgame and search.endgame.is_dead(cell):
        text = translate(
            "Coach",
            "That cell is dead: it can show only one number. It risks %2 to learn nothing, and "
            "wins only %1.",
        )
        message = replace(message, dead_cells=1 << cell)
    elif outcome := find_outcome_with_guess(search.position, cell):
        text = translate(
            "Coach",
            "That cell risks %2, and if it shows %3 you must guess again. It wins only %1.",
        )
        arguments.append(str(outcome.value))
        message = replace(message, guess_labels=(), assumed_clues=((cell, outcome.value),))
    else:
        text = translate(
            "Coach", "That cell risks %2, and can lead to a later guess. It wins only %1."
        )
    message = replace(message, text=format_message(text, *arguments))
    return mark_proved_mines(message, search.position, search.probabilities)
