"""Translated text for the weakness report."""

from sweeper_app.language import format_message, translate
from sweeper_app.reviews.move_evaluation import LossCause
from sweeper_app.solver.steps import patterns
from sweeper_app.statistics.report import MISSED, Weakness


def get_cause_description(cause: LossCause) -> str:
    return {
        LossCause.BAD_LUCK: translate("Report", "Bad luck"),
        LossCause.BETTER_ODDS: translate("Report", "A weaker guess than needed"),
        LossCause.NEEDLESS_GUESS: translate("Report", "A needless guess"),
        LossCause.PROVABLE_MINE: translate("Report", "A mine that the numbers showed"),
        LossCause.WRONG_FLAG: translate("Report", "A wrong flag"),
    }[cause]


def format_weakness(weakness: Weakness) -> str:
    """`weakness.kind` must be `LOSES` or `MISSED`."""
    occurrence_count, total_count = weakness.occurrence_count, weakness.total_count
    if weakness.kind == MISSED:
        text = translate(
            "Report",
            "You missed the %2 pattern %1 of the %n time(s) that it came up.",
            "",
            total_count,
        )
        return format_message(text, occurrence_count, weakness.pattern)
    texts: dict[str | None, str] = {
        LossCause.BETTER_ODDS: translate(
            "Report",
            "In %1 of your last %n loss(es) you had to guess, but a better guess was there.",
            "",
            total_count,
        ),
        LossCause.NEEDLESS_GUESS: translate(
            "Report",
            "In %1 of your last %n loss(es) you guessed while a safe cell could be found.",
            "",
            total_count,
        ),
        LossCause.PROVABLE_MINE: translate(
            "Report",
            "In %1 of your last %n loss(es) the numbers showed the mine that you opened.",
            "",
            total_count,
        ),
        LossCause.WRONG_FLAG: translate(
            "Report", "%1 of your last %n loss(es) came from a wrong flag.", "", total_count
        ),
        patterns.GROUPS: translate(
            "Report",
            "Weighing one number against several would have avoided %1 of your last %n loss(es).",
            "",
            total_count,
        ),
        patterns.COUNT: translate(
            "Report",
            "Counting the mines left would have avoided %1 of your last %n loss(es).",
            "",
            total_count,
        ),
        patterns.TRIAL: translate(
            "Report",
            "Trying a mine in your head would have avoided %1 of your last %n loss(es).",
            "",
            total_count,
        ),
    }
    if template := texts.get(weakness.pattern or weakness.cause):
        return format_message(template, occurrence_count)
    text = translate(
        "Report",
        "Seeing the %2 pattern would have avoided %1 of your last %n loss(es).",
        "",
        total_count,
    )
    return format_message(text, occurrence_count, weakness.pattern)


def format_bad_luck(bad_luck_count: int, loss_count: int) -> str:
    if bad_luck_count == loss_count == 1:
        return translate("Report", "Your last loss was bad luck: you had to guess.")
    if bad_luck_count == loss_count:
        return translate(
            "Report", "Your last %n loss(es) were all bad luck: you had to guess.", "", loss_count
        )
    text = translate(
        "Report", "Bad luck caused %1 of your last %n loss(es): you had to guess.", "", loss_count
    )
    return format_message(text, bad_luck_count)
