"""Board and game kinds. Their names are persisted and must not change."""

from typing import NamedTuple

from sweeper_app.rules.errors import RuleError
from sweeper_app.rules.surface import Surface

GRADES = GENTLE, TRICKY, FIENDISH = ("gentle", "tricky", "fiendish")
RANDOM, NO_GUESS, FAIR, KNOWN, HELPED = ("random", "no-guess", "fair", "known", "helped")
# The kinds that are eligible for best times. A graded kind is named after its grade.
RANKED_KINDS = (RANDOM, FAIR, NO_GUESS, *GRADES)
KINDS = (*RANKED_KINDS, KNOWN, HELPED)


class Kind(NamedTuple):
    """The guarantees of a board."""

    no_guess: bool = False
    grade: str | None = None
    # If true, a forced guess never hits a mine.
    fair: bool = False

    @property
    def name(self) -> str:
        """The persisted name. `no_guess` overrides `fair`, because no guess is ever forced."""
        return self.grade or (NO_GUESS if self.no_guess else FAIR if self.fair else RANDOM)


DEFAULT_KIND = Kind()


def parse_kind_name(name: str) -> Kind:
    """Return the `Kind` whose `name` is `name`, a member of `RANKED_KINDS`."""
    return Kind(name not in (RANDOM, FAIR), name if name in GRADES else None, name == FAIR)


def create_kind(no_guess: bool, grade: str | None, fair: bool = False) -> Kind:
    """Build a `Kind` from command-line or library options. A `grade` implies `no_guess`."""
    if grade is not None and grade not in GRADES:
        raise RuleError(f"unknown grade {grade!r}: use one of {', '.join(GRADES)}")
    return Kind(no_guess or grade is not None, grade, fair)


class BoardSpec(NamedTuple):
    """The parameters for generating a board."""

    surface: Surface
    mine_count: int
    kind: Kind = DEFAULT_KIND
