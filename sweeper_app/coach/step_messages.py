"""Player-facing sentences for deduction steps. %1 and %2 are usually clue placeholders."""

from collections.abc import Sequence
from typing import NamedTuple

from sweeper_app.coach.message import format_clue_placeholder
from sweeper_app.coach.regions import (
    Bound,
    CountedRegion,
    count_all_mines,
    count_capacity,
    count_max_shared,
    count_min_shared,
    count_no_mines,
)
from sweeper_app.language import format_list, format_message, translate
from sweeper_app.solver.steps import patterns
from sweeper_app.solver.steps.clue_set import ClueSet
from sweeper_app.solver.steps.step import DeductionState, Rule, Step


class Sentence(NamedTuple):
    text: str
    # The clues that `text` refers to, and the cells that it deduces.
    clue_cells: tuple[int, ...]
    mines: int = 0
    safe: int = 0
    # The regions that `text` counts. Empty regions are ignored.
    regions: Sequence[CountedRegion] = ()


def get_pattern_title(pattern: str | None) -> str:
    titles: dict[str | None, str] = {
        None: "",
        patterns.GROUPS: translate("Steps", "Groups"),
        patterns.COUNT: translate("Steps", "Mine count"),
        patterns.TRIAL: translate("Steps", "Trial"),
        patterns.HOLE: translate("Steps", "Hole"),
        patterns.TRIANGLE: translate("Steps", "Triangle"),
        patterns.CORNER_131: translate("Steps", "1-3-1 corner"),
        patterns.CORNER_222: translate("Steps", "2-2-2 corner"),
    }
    return titles.get(pattern, pattern or "")


def describe_step(clue_set: ClueSet, step: Step, state: DeductionState) -> list[Sentence]:
    """Return the sentences for `step`. `describe_trial_result` concludes a contradiction."""
    if step.rule is Rule.SUPPOSE:
        mine_text = translate("Steps", "Suppose that the ringed cell is a mine.")
        safe_text = translate("Steps", "Suppose that the ringed cell is safe.")
        return [Sentence(mine_text if step.mines else safe_text, (), step.mines, step.safe)]
    formatter = _StepFormatter(clue_set, step, state)
    if step.rule is Rule.PAIR:
        return formatter.describe_pair()
    if step.rule is Rule.CONTRADICTION and step.uses_mine_count:
        text = formatter.describe_count_contradiction()
    elif step.rule is Rule.CONTRADICTION:
        text = formatter.describe_contradiction()
    elif step.uses_mine_count:
        text = formatter.describe_mine_count()
    elif step.rule is Rule.NUMBER:
        text = formatter.describe_single_clue()
    else:
        text = formatter.describe_groups()
    mines, safe = (0, 0) if step.rule is Rule.CONTRADICTION else (step.mines, step.safe)
    conclusion = Sentence(text, step.clues, mines, safe, formatter.list_regions(mines, safe))
    return [*formatter.describe_shared_bounds(), conclusion]


def describe_trial_result(step: Step) -> str:
    if step.mines:
        return translate("Steps", "That cannot be, so the ringed cell is a mine.")
    return translate("Steps", "That cannot be, so the ringed cell is safe.")


class _StepFormatter:
    def __init__(self, clue_set: ClueSet, step: Step, state: DeductionState) -> None:
        self._clue_set, self._step, self._state = clue_set, step, state
        comparison = clue_set.compare_clues(step, state)
        assert comparison is not None
        self.comparison = comparison
        self._required_mines = comparison.required_mines
        self._primary_cell = None if step.uses_mine_count else step.clues[0]
        self._primary_cells = (
            state.unknown
            if self._primary_cell is None
            else clue_set.get_residual_clue(self._primary_cell, state)[0]
        )
        self._other_clues = {
            cell: clue_set.get_residual_clue(cell, state)
            for cell in step.clues
            if cell != self._primary_cell
        }
        self._placeholders = (
            format_clue_placeholder(step.clues[0]) if step.clues else "",
            _join_placeholders(tuple(self._other_clues)),
        )
        # True if the step sums the lower bounds of the shared regions, False for the upper bounds.
        self._uses_lower_bounds = (
            comparison.has_too_many_mines
            if step.rule is Rule.CONTRADICTION
            else bool(step.safe & self._primary_cells | step.mines & ~self._primary_cells)
        )
        count_shared = count_min_shared if self._uses_lower_bounds else count_max_shared
        self._shared_regions = [
            count_shared(clue, cell, self._primary_cells)
            for cell, clue in self._other_clues.items()
        ]

    def list_regions(self, mines: int, safe: int) -> list[CountedRegion]:
        """Return the regions of the sentence that concludes `mines` and `safe`."""
        primary_cell, exclusive_cells = self._primary_cell, self.comparison.exclusive_cells
        if self._required_mines < 0:
            if primary_cell is None:
                return []
            adjacent_mines = self._clue_set.clues[primary_cell][0] & self._state.mines
            return [count_all_mines(adjacent_mines, primary_cell)]
        regions = [
            count_all_mines(exclusive_cells & mines, primary_cell),
            count_no_mines(exclusive_cells & safe, primary_cell),
        ]
        if self.comparison.has_too_few_mines:
            regions.append(count_capacity(exclusive_cells, primary_cell))
        for region, (cell, clue) in zip(
            self._shared_regions, self._other_clues.items(), strict=True
        ):
            outside_cells = clue[0] & ~self._primary_cells
            if outside_cells & (mines | safe):
                regions += [
                    region._replace(bound=Bound.EXACT),
                    count_all_mines(outside_cells & mines, cell),
                    count_no_mines(outside_cells & safe, cell),
                ]
            elif self._uses_lower_bounds:
                regions += [region, count_capacity(outside_cells, cell)]
            else:
                regions.append(region)
        return regions

    def _format_sum(self, *extra_terms: int) -> str:
        """Format the sum of the shared regions' counts and `extra_terms`, as in "1 + 2 = 3"."""
        terms = [region.mine_count for region in self._shared_regions]
        terms += filter(None, extra_terms)
        total = str(sum(terms))
        return f"{' + '.join(map(str, terms))} = {total}" if 1 < len(terms) <= 6 else total

    def describe_single_clue(self) -> str:
        if self._step.mines:
            text = translate(
                "Steps",
                "The %1 still needs %n mine(s), and has only that many cells left.",
                "",
                self._required_mines,
            )
        elif self._clue_set.position.tiles[self._step.clues[0]]:
            text = translate("Steps", "The %1 has all its mines, so its other cells are safe.")
        else:
            text = translate("Steps", "The %1 counts no mine, so its cells are safe.")
        return format_message(text, *self._placeholders)

    def describe_pair(self) -> list[Sentence]:
        """Describe a pair in which the second clue forces all of the first clue's mines."""
        step, sentences = self._step, []
        primary_cell, other_cell = step.clues
        other_cells, other_mine_count = self._other_clues[other_cell]
        if step.mines:
            text = translate(
                "Steps",
                "The %2 still needs %n mine(s), but the %1 allows only %3 in the shared cells. "
                "So the rest must lie outside them.",
                "",
                other_mine_count,
            )
            primary_clue = self._primary_cells, self._required_mines
            regions = [
                count_max_shared(primary_clue, primary_cell, other_cells),
                count_all_mines(step.mines, other_cell),
            ]
            text = format_message(text, *self._placeholders, self._required_mines)
            sentences.append(Sentence(text, step.clues, step.mines, regions=regions))
        if step.safe:
            text = translate(
                "Steps",
                "The %2 puts %n mine(s) in the shared cells. "
                "That is all the %1 still needs, so its other cells are safe.",
                "'its' is %1",
                self._required_mines,
            )
            regions = self.list_regions(step.mines, step.safe)
            text = format_message(text, *self._placeholders)
            sentences.append(Sentence(text, step.clues, safe=step.safe, regions=regions))
        return sentences

    def describe_groups(self) -> str:
        step, required_mines = self._step, self._required_mines
        if self._uses_lower_bounds and step.safe:
            text = translate(
                "Steps",
                "The %1 still needs %n mine(s), and the shared cells hold at least %3. "
                "So its other cells are safe.",
                "%3 is a sum, such as 1 + 1 = 2",
                required_mines,
            )
        elif self._uses_lower_bounds:
            text = translate(
                "Steps",
                "The %1 allows only %n mine(s) in the shared cells: %3. "
                "So the other cells of %2 are mines.",
                "%2 lists several numbers; %3 is a sum, such as 1 + 1 = 2",
                required_mines,
            )
        elif step.mines:
            text = translate(
                "Steps",
                "The %1 still needs %n mine(s), and the shared cells hold at most %3. "
                "So the rest of its cells are mines.",
                "%3 is a sum, such as 1 + 1 = 2",
                required_mines,
            )
        else:
            text = translate(
                "Steps",
                "The %1 still needs %n mine(s), so the shared cells hold all they can: %3. "
                "The other cells of %2 are safe.",
                "%2 lists several numbers; %3 is a sum, such as 1 + 1 = 2",
                required_mines,
            )
        return format_message(text, *self._placeholders, self._format_sum())

    def describe_mine_count(self) -> str:
        step, remaining_mines = self._step, self._required_mines
        if not step.clues and step.safe:
            return translate("Steps", "No mine is left, so all the other cells are safe.")
        if not step.clues:
            return translate(
                "Steps", "Left to find: %n mine(s), in only that many cells.", "", remaining_mines
            )
        if step.safe:
            text = translate(
                "Steps",
                "Left to find: %n mine(s). The lit numbers take %1, "
                "so all the other cells are safe.",
                "%1 is a sum, such as 1 + 1 = 2",
                remaining_mines,
            )
        else:
            text = translate(
                "Steps",
                "Left to find: %n mine(s). The lit numbers take only %1, "
                "so all the other cells are mines.",
                "%1 is a sum, such as 1 + 1 = 2",
                remaining_mines,
            )
        return format_message(text, self._format_sum())

    def describe_contradiction(self) -> str:
        comparison = self.comparison
        if not self._other_clues and comparison.has_too_many_mines:
            text = translate("Steps", "But now the %1 has too many mines.")
        elif not self._other_clues:
            text = translate(
                "Steps",
                "But now the %1 still needs %n mine(s), and has too few cells left.",
                "",
                comparison.required_mines,
            )
        elif comparison.has_too_many_mines:
            text = translate(
                "Steps",
                "But now the %1 allows only %n mine(s), and the shared cells hold at least %2.",
                "%2 is a number or a sum, such as 1 + 1 = 2",
                comparison.required_mines,
            )
        else:
            text = translate(
                "Steps",
                "But now the %1 still needs %n mine(s), and its cells hold at most %2.",
                "%2 is a number or a sum, such as 1 + 1 = 2",
                comparison.required_mines,
            )
        return format_message(text, self._placeholders[0], self._format_contradicting_sum())

    def describe_count_contradiction(self) -> str:
        required_mines = self._required_mines
        if required_mines < 0:
            return translate("Steps", "But that takes more mines than are left.")
        if self.comparison.has_too_many_mines:
            text = translate(
                "Steps",
                "Left to find: %n mine(s). But now the lit numbers need %1.",
                "%1 is a number or a sum, such as 1 + 1 = 2",
                required_mines,
            )
        else:
            text = translate(
                "Steps",
                "Left to find: %n mine(s). But now all the cells that are left hold at most %1.",
                "%1 is a number or a sum, such as 1 + 1 = 2",
                required_mines,
            )
        return format_message(text, self._format_contradicting_sum())

    def _format_contradicting_sum(self) -> str:
        if self._uses_lower_bounds:
            return self._format_sum()
        return self._format_sum(self.comparison.exclusive_cells.bit_count())

    def describe_shared_bounds(self) -> list[Sentence]:
        """Return one sentence per secondary clue, with its bound for the cells that it shares."""
        if self._primary_cell is None:
            return []
        sentences = []
        for region, (cell, (cells, required_mines)) in zip(
            self._shared_regions, self._other_clues.items(), strict=True
        ):
            regions, outside_cells = [region], cells & ~self._primary_cells
            if region.bound is Bound.EXACT:
                text = translate(
                    "Steps",
                    "The %1 still needs %n mine(s), and shares all its cells with the %2.",
                    "",
                    required_mines,
                )
            elif region.bound is Bound.AT_MOST:
                text = translate(
                    "Steps",
                    "The %1 still needs %n mine(s), "
                    "so the cells that it shares with the %2 hold at most %3.",
                    "",
                    required_mines,
                )
            else:
                regions.append(count_capacity(outside_cells, cell))
                text = translate(
                    "Steps",
                    "The %1 still needs %n mine(s) and has room for only %4 elsewhere, "
                    "so the cells that it shares with the %2 hold at least %3.",
                    "",
                    required_mines,
                )
            text = format_message(
                text,
                format_clue_placeholder(cell),
                self._placeholders[0],
                region.mine_count,
                outside_cells.bit_count(),
            )
            sentences.append(Sentence(text, (self._primary_cell, cell), regions=regions))
        return sentences


def _join_placeholders(clue_cells: tuple[int, ...]) -> str:
    return format_list([format_clue_placeholder(cell) for cell in clue_cells])
