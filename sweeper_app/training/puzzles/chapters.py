"""Defines the chapters of the course and loads their bundled puzzles."""

from typing import NamedTuple

from sweeper_app.formats.record import parse_unvalidated_record
from sweeper_app.language import QT_TRANSLATE_NOOP, translate
from sweeper_app.paths import RESOURCES_DIRECTORY
from sweeper_app.play.record import Record

PUZZLE_DIRECTORY = RESOURCES_DIRECTORY / "puzzles"
PUZZLES_PER_CHAPTER = 16


class Chapter(NamedTuple):
    number: int
    file_stem: str
    english_title: str
    english_description: str
    # The `Lesson.name` of each lesson that precedes the chapter's puzzles.
    lesson_names: tuple[str, ...] = ()
    # If true, a puzzle is solved by choosing the best guess, not by clearing the board.
    is_about_guessing: bool = False

    @property
    def title(self) -> str:
        return translate("Chapters", self.english_title)

    @property
    def description(self) -> str:
        return translate("Chapters", self.english_description)


CHAPTERS = (
    Chapter(
        1,
        "01-numbers",
        QT_TRANSLATE_NOOP("Chapters", "One number at a time"),
        QT_TRANSLATE_NOOP("Chapters", "Find the number that leaves no choice."),
        ("one-number", "full-number", "satisfied"),
    ),
    Chapter(
        2,
        "02-one-one",
        QT_TRANSLATE_NOOP("Chapters", "The 1-1 pattern"),
        QT_TRANSLATE_NOOP("Chapters", "Two numbers share a mine, so the next cell is safe."),
        ("one-one",),
    ),
    Chapter(
        3,
        "03-one-two",
        QT_TRANSLATE_NOOP("Chapters", "The 1-2 patterns"),
        QT_TRANSLATE_NOOP("Chapters", "One number needs more mines than its neighbour allows."),
        ("one-two", "one-two-one", "one-two-two-one"),
    ),
    Chapter(
        4,
        "04-disguises",
        QT_TRANSLATE_NOOP("Chapters", "Patterns in disguise"),
        QT_TRANSLATE_NOOP("Chapters", "Subtract known mines, and look into holes and corners."),
        ("subtract", "hole"),
    ),
    Chapter(
        5,
        "05-groups",
        QT_TRANSLATE_NOOP("Chapters", "Groups"),
        QT_TRANSLATE_NOOP("Chapters", "Set one number against several others."),
        ("groups",),
    ),
    Chapter(
        6,
        "06-count",
        QT_TRANSLATE_NOOP("Chapters", "The mine count"),
        QT_TRANSLATE_NOOP("Chapters", "When the numbers say no more, count the mines left."),
        ("count", "count-shared"),
    ),
    Chapter(
        7,
        "07-trials",
        QT_TRANSLATE_NOOP("Chapters", "Suppose, and see"),
        QT_TRANSLATE_NOOP("Chapters", "Try a cell in your head, until a number breaks."),
        ("trial",),
    ),
    Chapter(
        8,
        "08-strip",
        QT_TRANSLATE_NOOP("Chapters", "The strip's seam"),
        QT_TRANSLATE_NOOP("Chapters", "The seam is no wall: patterns run across it."),
        ("seam-number", "seam-satisfied", "seam-one-one", "seam-one-two-one"),
    ),
    Chapter(
        9,
        "09-shapes",
        QT_TRANSLATE_NOOP("Chapters", "Cylinder, torus and bottle"),
        QT_TRANSLATE_NOOP("Chapters", "More seams, and fewer edges to lean on."),
        ("cylinder", "torus", "klein"),
    ),
    Chapter(
        10,
        "10-mastery",
        QT_TRANSLATE_NOOP("Chapters", "Mastery"),
        QT_TRANSLATE_NOOP("Chapters", "All that you have learned, on every shape."),
    ),
    Chapter(
        11,
        "11-guesses",
        QT_TRANSLATE_NOOP("Chapters", "The best guess"),
        QT_TRANSLATE_NOOP("Chapters", "No cell is sure. Choose the one that wins most often."),
        ("fifty-fifty", "dead-cells", "progress"),
        is_about_guessing=True,
    ),
)


def load_chapter(chapter: Chapter) -> list[Record]:
    """Return the puzzles of `chapter`, easiest first."""
    text = (PUZZLE_DIRECTORY / f"{chapter.file_stem}.jsonl").read_text(encoding="utf-8")
    return [parse_unvalidated_record(line) for line in text.splitlines()]
