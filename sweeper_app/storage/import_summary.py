"""Counts what an import changed, and describes it to the player."""

from dataclasses import dataclass

from sweeper_app.language import format_message, translate


@dataclass
class ImportSummary:
    finished_count: int = 0
    unfinished_count: int = 0
    # Games that the profile already had, and that the import continued or otherwise changed.
    updated_count: int = 0
    # Unfinished games of the profile that had ended in the file.
    ended_count: int = 0
    best_time_count: int = 0
    lesson_count: int = 0
    puzzle_count: int = 0
    drill_count: int = 0
    practice_count: int = 0
    daily_attempt_count: int = 0
    position_count: int = 0
    setting_count: int = 0

    def format_notice(self, file_name: str) -> str:
        counts_and_texts = [
            (count := self.finished_count, translate("History", "%n finished game(s)", "", count)),
            (
                count := self.unfinished_count,
                translate("History", "%n unfinished game(s)", "", count),
            ),
            (count := self.updated_count, translate("History", "%n updated game(s)", "", count)),
            (count := self.best_time_count, translate("History", "%n best time(s)", "", count)),
            (count := self.lesson_count, translate("History", "%n lesson(s)", "", count)),
            (count := self.puzzle_count, translate("History", "%n puzzle(s)", "", count)),
            (count := self.drill_count, translate("History", "%n drill(s)", "", count)),
            (
                count := self.practice_count,
                translate("History", "%n practice result(s)", "", count),
            ),
            (
                count := self.daily_attempt_count,
                translate("History", "%n daily attempt(s)", "", count),
            ),
            (count := self.position_count, translate("History", "%n position(s)", "", count)),
            (count := self.setting_count, translate("History", "%n setting(s)", "", count)),
        ]
        separator = translate("History", ", ", "between the items of a list")
        items = separator.join(text for count, text in counts_and_texts if count)
        template = (
            translate("History", "Imported %1: %2.")
            if items
            else translate("History", "%1 holds nothing new.")
        )
        sentences = [format_message(template, file_name, items)]
        if count := self.ended_count:
            sentences.append(
                translate("History", "That ends %n of your unfinished games.", "", count)
            )
        return " ".join(sentences)
