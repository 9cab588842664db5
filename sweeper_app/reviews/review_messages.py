"""Translated text for a game review."""

from sweeper_app.coach.guess_messages import format_probability, to_percent
from sweeper_app.coach.step_messages import get_pattern_title
from sweeper_app.language import format_message, translate
from sweeper_app.reviews import move_evaluation
from sweeper_app.reviews.game_review import Review
from sweeper_app.reviews.moments import ReviewMoment
from sweeper_app.reviews.move_evaluation import LossCause
from sweeper_app.reviews.reviewed_move import ReviewedMove
from sweeper_app.rules.board import Status


def format_headline(review: Review) -> str:
    unknown_count = sum(move.verdict == move_evaluation.UNKNOWN for move in review.moves)
    if unknown_count:
        return translate(
            "Review", "A partial review: %n move(s) not judged in time.", "", unknown_count
        )
    if review.cause:
        return {
            LossCause.BAD_LUCK: translate("Review", "Lost to plain bad luck."),
            LossCause.BETTER_ODDS: translate(
                "Review", "Lost on a guess, with better odds elsewhere."
            ),
            LossCause.NEEDLESS_GUESS: translate(
                "Review", "Lost on a guess, while a cell was sure."
            ),
            LossCause.PROVABLE_MINE: translate("Review", "Lost on a mine that the numbers showed."),
            LossCause.WRONG_FLAG: translate("Review", "Lost to a wrong flag."),
        }[review.cause]
    if review.status is Status.LOST:
        if review.moves:
            return translate("Review", "Lost in a position that is too tangled to judge.")
        return translate("Review", "Lost on the first opening.")
    if review.status is not Status.WON:
        return translate("Review", "This game is not finished.")
    if guess_count := sum(move.verdict in move_evaluation.GUESS_VERDICTS for move in review.moves):
        return translate("Review", "Won with %n risky move(s).", "", guess_count)
    return translate("Review", "Won by logic alone.")


def format_survival_chance(review: Review) -> str:
    """Return the chance of surviving the game's guesses, or "" if there was no risk."""
    if review.survival_chance is None or review.survival_chance == 1:
        return ""
    if review.survival_chance < 0.01:
        return translate("Review", "Chance to survive the guesses: under 1%.")
    return format_message(
        translate("Review", "Chance to survive the guesses: %1."),
        format_probability(review.survival_chance, exact=True),
    )


def get_guess_title(move: ReviewedMove) -> str:
    """`move.sound` must not be None."""
    if move.forgiven:
        return get_kind_title("forgiven")
    if move.verdict == move_evaluation.NEEDLESS:
        return get_kind_title(move.verdict)
    if move.fifty_fifty and move.risk == 0.5:
        return translate("Review", "Unavoidable 50/50")
    return translate("Review", "Good guess") if move.sound else translate("Review", "Weaker guess")


def format_guess_chances(move: ReviewedMove) -> str:
    """Return the risk of the guess `move`, followed by its win chance if that is known."""
    parts = [
        (translate("Review", "risk %1"), move.risk),
        (translate("Review", "wins %1"), move.win_chance),
    ]
    if not move.sound and to_percent(move.best_win_chance or 0) > to_percent(move.win_chance or 0):
        parts.append((translate("Review", "best %1"), move.best_win_chance))
    return " · ".join(
        format_message(text, format_probability(chance, exact=True))
        for text, chance in parts
        if chance is not None
    )


def get_cause_title(cause: str) -> str:
    return {
        LossCause.BAD_LUCK: translate("Review", "Bad luck"),
        LossCause.BETTER_ODDS: translate("Review", "Better odds"),
        LossCause.NEEDLESS_GUESS: translate("Review", "Needless guess"),
        LossCause.PROVABLE_MINE: translate("Review", "Provable mine"),
        LossCause.WRONG_FLAG: translate("Review", "Wrong flag"),
    }[LossCause(cause)]


def format_moment_title(moment: ReviewMoment, decimal_point: str = ".") -> str:
    if moment.kind in set(LossCause):
        title = get_cause_title(moment.kind)
        return title if moment.count == 1 else f"{title} × {moment.count}"
    return format_message(
        translate("Review", "Waited %1"), format_seconds(moment.waited_ms, decimal_point)
    )


def format_moment_detail(moment: ReviewMoment) -> str:
    """Return the 1-based move number, followed by the pattern title if there is a pattern."""
    parts = format_move_number(moment.move), get_pattern_title(moment.pattern)
    return " · ".join(filter(None, parts))


def format_move_number(move_index: int) -> str:
    return format_message(translate("Review", "Move %1"), move_index + 1)


def format_seconds(time_ms: float, decimal_point: str = ".") -> str:
    seconds = f"{time_ms / 1000:.{2 if time_ms < 995 else 1}f}".replace(".", decimal_point)
    return format_message(translate("Review", "%1 s"), seconds)


def get_kind_title(kind: str) -> str:
    """`kind` is a value in `timeline.KINDS` or `timeline.MARKER_KINDS`, or `UNPROVED`."""
    return {
        move_evaluation.NUMBER: translate("Review", "One number"),
        move_evaluation.PAIR: translate("Review", "Two numbers"),
        move_evaluation.DEEP: translate("Review", "Deep logic"),
        "guess": translate("Review", "Guess"),
        move_evaluation.UNKNOWN: translate("Review", "Not judged"),
        move_evaluation.NEEDLESS: get_cause_title(LossCause.NEEDLESS_GUESS),
        move_evaluation.MINE: get_cause_title(LossCause.PROVABLE_MINE),
        move_evaluation.FORCED: translate("Review", "Forced guess"),
        move_evaluation.UNPROVED: translate("Review", "Unproved flag"),
        "forgiven": translate("Review", "Forgiven"),
        "flag": get_cause_title(LossCause.WRONG_FLAG),
    }[kind]
