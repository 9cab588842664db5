"""The player's lesson and puzzle progress, with its serialization."""

from dataclasses import dataclass, field, replace

from sweeper_app.formats.json_object import JsonObject, check_version, require_type
from sweeper_app.rules.errors import FormatError
from sweeper_app.storage.errors import FormatErrorHandler, raise_error
from sweeper_app.storage.preferences import Preferences
lazy from sweeper_app.saves.merge import merge_attempts

VERSION = 1
_LESSON_PREFIX = "lesson/"
_SET_KEYS = ("lessons", "puzzles", "perfect")


@dataclass(frozen=True)
class Progress:
    # Lesson names.
    solved_lessons: frozenset[str] = frozenset()
    # Puzzle ids. A perfect puzzle was solved without mistakes or hints.
    solved_puzzles: frozenset[str] = frozenset()
    perfect_puzzles: frozenset[str] = frozenset()
    # `serialize_attempt` output for unfinished puzzles, by puzzle key.
    attempts: dict[str, JsonObject] = field(default_factory=dict)
    # The key of the most recently played puzzle.
    latest_puzzle_key: str = ""

    def with_lesson(self, name: str) -> Progress:
        return replace(self, solved_lessons=self.solved_lessons | {name})

    def with_puzzle(self, puzzle_id: str, is_perfect: bool) -> Progress:
        perfect_puzzles = self.perfect_puzzles | {puzzle_id} if is_perfect else self.perfect_puzzles
        return replace(
            self,
            solved_puzzles=self.solved_puzzles | {puzzle_id},
            perfect_puzzles=perfect_puzzles,
            latest_puzzle_key=puzzle_id,
        )

    def with_attempt(self, key: str, attempt: JsonObject) -> Progress:
        return replace(self, attempts=self.attempts | {key: attempt}, latest_puzzle_key=key)

    def without_attempt(self, key: str) -> Progress:
        attempts = dict(self.attempts)
        attempts.pop(key, None)
        return replace(self, attempts=attempts)

    def merge(self, other: Progress) -> Progress:
        """Drop an attempt if only the other side has solved its puzzle, and merge the rest."""
        attempts: dict[str, JsonObject] = {}
        for side, other_side in ((self, other), (other, self)):
            ended_keys = other_side.solved_puzzles - side.solved_puzzles
            for key, attempt in side.attempts.items():
                if key not in ended_keys:
                    attempts[key] = (
                        merge_attempts(attempts[key], attempt) if key in attempts else attempt
                    )
        return Progress(
            self.solved_lessons | other.solved_lessons,
            self.solved_puzzles | other.solved_puzzles,
            self.perfect_puzzles | other.perfect_puzzles,
            attempts,
            self.latest_puzzle_key or other.latest_puzzle_key,
        )


def extract_legacy_progress(preferences: Preferences) -> Progress:
    """Migrate solved lessons from `seen_topics`, where the first releases stored them."""
    names = (
        topic.removeprefix(_LESSON_PREFIX)
        for topic in preferences.seen_topics
        if topic.startswith(_LESSON_PREFIX)
    )
    return Progress(frozenset(names))


def serialize_progress(progress: Progress) -> JsonObject:
    optional_fields = {
        "puzzles": sorted(progress.solved_puzzles),
        "perfect": sorted(progress.perfect_puzzles),
        "attempts": progress.attempts,
        "latest": progress.latest_puzzle_key,
    }
    fields = {"version": VERSION, "lessons": sorted(progress.solved_lessons)}
    return fields | {key: value for key, value in optional_fields.items() if value}


def parse_progress(fields: JsonObject, on_error: FormatErrorHandler = raise_error) -> Progress:
    def validate_or_default[T](value: object, expected_type: type[T], name: str) -> T:
        try:
            return require_type(value, expected_type, name)
        except FormatError as error:
            on_error(error)
            return expected_type()

    check_version(fields, VERSION)
    lessons, puzzles, perfect = (
        frozenset(
            validate_or_default(item, str, key)
            for item in validate_or_default(fields.get(key, []), list, key)
        )
        - {""}
        for key in _SET_KEYS
    )
    stored_attempts = validate_or_default(fields.get("attempts", {}), dict, "attempts")
    attempts = {
        key: attempt
        for key, item in stored_attempts.items()
        if (attempt := validate_or_default(item, dict, "attempts"))
    }
    latest_key = validate_or_default(fields.get("latest", ""), str, "latest")
    return Progress(lessons, puzzles | perfect, perfect, attempts, latest_key)
