"""Player-facing messages for guesses and guess evaluations."""

from sweeper_app.language import format_message, translate
from sweeper_app.solver.guess import GuessReason
from sweeper_app.solver.guess_evaluation import GuessCategory, GuessEvaluation
from sweeper_app.solver.guess_explanation import Guess
from sweeper_app.solver.position import Position


def to_percent(probability: float) -> int:
    """Round to a whole percent. Return 0 or 100 only if `probability` is exactly 0 or 1."""
    return (
        round(100 * probability)
        if probability in (0, 1)
        else max(1, min(99, round(100 * probability)))
    )


def format_probability(probability: float, exact: bool) -> str:
    return ("" if exact else "~") + format_message(
        translate("Coach", "%1%"), to_percent(probability)
    )


def format_guess(guess: Guess, position: Position, fair: bool) -> str:
    if not position.clues:
        return translate("Coach", "Nothing is open yet. The ringed cell is a good place to start.")
    if fair:
        return translate(
            "Coach", "No cell is sure to be safe, so Fair forgives a guess. Open the ringed cell."
        )
    risk = format_probability(guess.probability, guess.exact)
    if not guess.exact:
        text = translate(
            "Coach", "No safe cell was found in time. The ringed cell has a risk of %1."
        )
        return format_message(text, risk)
    return join_sentences(translate("Coach", "You have to guess."), _format_reason(guess, risk))


def has_progress_advantage(guess: Guess) -> bool:
    """Return whether the best cell's rounded `progress_chance` exceeds the first alternative's."""
    chances = [candidate.progress_chance for candidate in guess.candidates[:2]]
    percents = [to_percent(chance) for chance in chances if chance is not None]
    return len(percents) == 2 and percents[0] > percents[1]


def _format_reason(guess: Guess, risk: str) -> str:
    win_chance = guess.candidates[0].win_chance
    match guess.reason:
        case GuessReason.FIFTY_FIFTY if guess.fifty_fifty and guess.fifty_fifty.is_even:
            text = translate(
                "Coach", "No number can ever settle this 50/50, so risk the ringed cell now, at %1."
            )
        case GuessReason.FIFTY_FIFTY:
            text = translate(
                "Coach", "No number can tell the ringed cell from its twin, so risk it now, at %1."
            )
        case GuessReason.ENDGAME if win_chance is not None:
            text = translate(
                "Coach",
                "With best play, the ringed cell wins %1 of the time, and none does better.",
            )
            return format_message(text, format_probability(win_chance, exact=True))
        case GuessReason.ENDGAME:
            return translate(
                "Coach", "With best play, no cell wins more often than the ringed cell."
            )
        case GuessReason.PROGRESS if has_progress_advantage(guess):
            text = translate(
                "Coach", "The ringed cell leads to a sure move more often: %1 against %2."
            )
            chances = (candidate.progress_chance or 0 for candidate in guess.candidates[:2])
            return format_message(text, *(format_probability(chance, True) for chance in chances))
        case GuessReason.PROGRESS:
            text = translate(
                "Coach", "The ringed cell has a risk of %1, and the best odds for the move after."
            )
        case GuessReason.SAFEST:
            text = translate("Coach", "No cell is safer than the ringed cell, at a risk of %1.")
    return format_message(text, risk)


def format_guess_evaluation(evaluation: GuessEvaluation, fair: bool) -> str:
    """Format `evaluation`. If `fair`, a forced guess loses only when mine relocation failed."""
    match evaluation.category:
        case GuessCategory.PROVABLE_MINE:
            text = translate("Coach", "The numbers showed that this was a mine.")
        case GuessCategory.NEEDLESS_GUESS if fair:
            text = translate(
                "Coach",
                "Fair forgives only forced guesses, and the ringed cell was sure to be safe.",
            )
        case GuessCategory.NEEDLESS_GUESS:
            text = translate(
                "Coach", "You took a risk of %1, but the ringed cell was sure to be safe."
            )
        case _ if fair:
            text = translate(
                "Coach", "No safe cell was found, but no way to move this mine either."
            )
        case GuessCategory.BETTER_ODDS if evaluation.win_chance and evaluation.best_win_chance:
            if to_percent(evaluation.win_chance) == to_percent(evaluation.best_win_chance):
                return translate("Coach", "You had to guess. The ringed cell was slightly better.")
            return format_message(
                translate(
                    "Coach",
                    "You had to guess, but your chance to win was %1, and %2 with the ringed cell.",
                ),
                format_probability(evaluation.win_chance, exact=True),
                format_probability(evaluation.best_win_chance, exact=True),
            )
        case GuessCategory.BAD_LUCK if evaluation.is_fifty_fifty:
            text = translate(
                "Coach", "Plain bad luck: no number could ever have settled this risk of %1."
            )
        case GuessCategory.BETTER_ODDS:
            text = translate(
                "Coach", "You had to guess, but took a risk of %1 where the ringed cell had %2."
            )
        case GuessCategory.BAD_LUCK:
            text = translate(
                "Coach", "Plain bad luck: you had to guess, and a risk of %1 was a sound choice."
            )
    probabilities = (evaluation.probability, evaluation.better_probability)
    return format_message(
        text, *(format_probability(probability, evaluation.exact) for probability in probabilities)
    )


def format_forgiven_count(count: int) -> str:
    return (
        format_message(translate("Coach", "Forced guesses forgiven: %1."), count) if count else ""
    )


def join_sentences(*sentences: str) -> str:
    return " ".join(sentence for sentence in sentences if sentence)
