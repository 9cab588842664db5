"""A deduction step and the state that it updates. Cell sets are bitmasks."""

from enum import StrEnum
from typing import NamedTuple


class Rule(StrEnum):
    """Deduction rules, in ascending order of difficulty."""

    NUMBER = "number"
    PAIR = "pair"
    GROUPS = "groups"
    SUPPOSE = "suppose"
    CONTRADICTION = "contradiction"


class Step(NamedTuple):
    """Compares `clues[0]`, or the mine count if `uses_mine_count`, with the other clues."""

    rule: Rule
    clues: tuple[int, ...] = ()
    uses_mine_count: bool = False
    mines: int = 0
    safe: int = 0

    @property
    def resolved_cells(self) -> int:
        return self.mines | self.safe


class DeductionState(NamedTuple):
    """The masks of the unresolved closed cells and of the known mines."""

    unknown: int
    mines: int

    def apply_step(self, step: Step) -> DeductionState:
        return DeductionState(self.unknown & ~step.resolved_cells, self.mines | step.mines)
