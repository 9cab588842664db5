"""Formats level, shape and kind titles and game times for display."""

from sweeper_app.language import translate
from sweeper_app.models.regional_formats import get_regional_locale
from sweeper_app.play.session import GameSession
from sweeper_app.rules.kinds import (
    FAIR,
    FIENDISH,
    GENTLE,
    HELPED,
    KNOWN,
    NO_GUESS,
    RANDOM,
    TRICKY,
)
from sweeper_app.rules.levels import Level, find_matching_level
from sweeper_app.rules.registry import GAMES, SHAPES
from sweeper_app.rules.surface import Surface


def get_level_title(level: Level | None) -> str:
    titles = {
        "easy": translate("Words", "Easy"),
        "normal": translate("Words", "Normal"),
        "hard": translate("Words", "Hard"),
        "beginner": translate("Words", "Beginner"),
        "intermediate": translate("Words", "Intermediate"),
        "expert": translate("Words", "Expert"),
    }
    return titles.get(level.name, level.name.title()) if level else translate("Words", "Custom")


def format_size(surface: Surface) -> str:
    return f"{surface.rows} × {surface.cols}"


def format_short_title(session: GameSession) -> str:
    """Return the title of the level of `session`, or the size of a custom board."""
    level = find_session_level(session)
    return get_level_title(level) if level else format_size(session.surface)


def format_board_title(session: GameSession) -> str:
    return add_shape_title(session.surface.kind, format_short_title(session))


def get_shape_title(shape_name: str) -> str:
    return translate("Games", SHAPES[shape_name].title)


def add_shape_title(shape_name: str, title: str) -> str:
    """Prefix `title` with the shape's title, unless the shape is its game's default."""
    is_default_shape = GAMES[SHAPES[shape_name].game].shape == shape_name
    return title if is_default_shape else f"{get_shape_title(shape_name)} · {title}"


def find_session_level(session: GameSession) -> Level | None:
    return find_matching_level(session.surface, session.board.mine_count, session.kind.grade)


def get_kind_title(kind: str) -> str:
    return {
        RANDOM: translate("History", "Random"),
        FAIR: translate("History", "Fair"),
        NO_GUESS: translate("History", "No-Guess"),
        GENTLE: translate("History", "Gentle"),
        TRICKY: translate("History", "Tricky"),
        FIENDISH: translate("History", "Fiendish"),
        KNOWN: translate("History", "Known board"),
        HELPED: translate("History", "With help"),
    }[kind]


def format_clock_time(time_ms: int) -> str:
    """Format `time_ms` as [h:]m:ss, truncated so that it never exceeds the recorded time."""
    minutes, seconds = divmod(time_ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def format_exact_time(time_ms: int) -> str:
    """Format `time_ms` with milliseconds, using the locale's decimal separator."""
    return f"{format_clock_time(time_ms)}{get_regional_locale().decimalPoint()}{time_ms % 1000:03}"
