"""Checks which techniques a puzzle requires, sharing no code with `sweeper_app`.

Each `apply_*` rule takes a `Puzzle` and returns the safe cells and the mines that it deduces.
"""

from collections import defaultdict
from itertools import combinations, product

from tests.support.grade_checker import deduce_from_clue_pairs, deduce_from_single_clues


class Puzzle:
    """The solving state of the record JSON `fields`. A cell is a (row, column) tuple."""

    def __init__(self, fields):
        self.kind, self.rows, self.cols = fields["surface"], fields["rows"], fields["cols"]
        self.mines = {tuple(position) for position in fields["mines"]}
        self.unknown = set(product(range(self.rows), range(self.cols)))
        self.neighbours = {
            position: frozenset(self._iter_neighbours(*position)) for position in self.unknown
        }
        self.found_mines, self.clue_cells = set(), set()
        self._open_cells({(row, col) for _, _, row, col in fields["moves"]})

    def solve(self, *rules):
        """Repeatedly apply the first of `rules` that deduces a cell.

        Return the list of applied rules, or None if no rule applies before the puzzle is solved.
        """
        used_rules = []
        while self.unknown - self.mines:
            deductions = ((rule, *rule(self)) for rule in rules)
            rule, safe, mines = next(
                (deduction for deduction in deductions if deduction[1] or deduction[2]),
                (None, (), ()),
            )
            if not rule:
                return None
            assert mines <= self.mines
            used_rules.append(rule)
            self.found_mines |= mines
            self.unknown -= mines
            self._open_cells(safe)
        return used_rules

    def get_clue(self, cell):
        cells = self.neighbours[cell]
        return cells & self.unknown, len(cells & self.mines - self.found_mines)

    def list_clues(self):
        return {self.get_clue(cell) for cell in self.clue_cells}

    def count_remaining_mines(self):
        return len(self.mines - self.found_mines)

    def _open_cells(self, cells):
        while cells:
            assert not cells & self.mines
            self.unknown -= cells
            self.clue_cells |= cells
            blanks = [cell for cell in cells if not self.neighbours[cell] & self.mines]
            cells = {cell for blank in blanks for cell in self.neighbours[blank]} & self.unknown
        self.clue_cells = {cell for cell in self.clue_cells if self.neighbours[cell] & self.unknown}

    def _iter_neighbours(self, row, col):
        for neighbour_row, neighbour_column in product(
            (row - 1, row, row + 1), (col - 1, col, col + 1)
        ):
            if self.kind != "flat" and not 0 <= neighbour_column < self.cols:
                neighbour_column %= self.cols
                neighbour_row = (
                    self.rows - 1 - neighbour_row
                    if self.kind in ("mobius", "klein")
                    else neighbour_row
                )
            if self.kind in ("torus", "klein"):
                neighbour_row %= self.rows
            if (
                0 <= neighbour_row < self.rows
                and 0 <= neighbour_column < self.cols
                and (neighbour_row, neighbour_column) != (row, col)
            ):
                yield neighbour_row, neighbour_column


def apply_single_clue_rule(puzzle):
    return deduce_from_single_clues(puzzle.list_clues())


def apply_pair_rule(puzzle):
    return deduce_from_clue_pairs(puzzle.list_clues())


def apply_one_one_rule(puzzle):
    return _deduce_from_pairs(puzzle, _have_equal_counts)


def apply_plain_one_one_rule(puzzle):
    return _deduce_from_pairs(puzzle, _have_equal_counts, _is_plain_pair)


def apply_plain_pair_rule(puzzle):
    return _deduce_from_pairs(puzzle, _is_plain_pair)


def apply_groups_rule(puzzle):
    clues = puzzle.list_clues()
    return _merge_deductions(_deduce_from_disjoint_clues(clue, clues - {clue}) for clue in clues)


def apply_mine_count_rule(puzzle):
    return _deduce_from_disjoint_clues(
        (frozenset(puzzle.unknown), puzzle.count_remaining_mines()), puzzle.list_clues()
    )


def apply_contradiction_rule(puzzle):
    """Assume one cell's value, then propagate single clues until a clue is violated."""
    clues = puzzle.list_clues()
    cells = {cell for clue_cells, _ in clues for cell in clue_cells}
    safe = {cell for cell in cells if _leads_to_contradiction(clues, set(), {cell})}
    return safe, {cell for cell in cells if _leads_to_contradiction(clues, {cell}, set())}


def apply_full_search(puzzle):
    return _find_safe_cells(
        puzzle.list_clues(), puzzle.unknown, puzzle.count_remaining_mines()
    ), set()


def apply_search_without_seam(puzzle):
    """Deduce cells without the clues that have an unknown neighbour across a seam."""

    def crosses_seam(cell):
        cells = puzzle.get_clue(cell)[0]
        return any(abs(cell[0] - row) > 1 or abs(cell[1] - col) > 1 for row, col in cells)

    clues = {puzzle.get_clue(cell) for cell in puzzle.clue_cells if not crosses_seam(cell)}
    safe, mines = deduce_from_clue_pairs(clues)
    if safe or mines:
        return safe, mines
    return _find_safe_cells(clues, puzzle.unknown, puzzle.count_remaining_mines()), set()


def _find_safe_cells(clues, unknown, remaining_mine_count):
    """Find safe cells by dynamic programming, merging layouts with equal remaining counts."""
    clues, unassigned = list(clues), set(unknown)
    bits = {unknown_cell: 1 << index for index, unknown_cell in enumerate(unknown)}
    # Maps (mines placed, remaining mines of each clue) to the union of those layouts' mine masks.
    layouts = {(0, *(mine_count for _, mine_count in clues)): 0}
    while candidates := [
        (not clue_cells - unassigned, len(unassigned_cells), min(unassigned_cells))
        for clue_cells, _ in clues
        if (unassigned_cells := clue_cells & unassigned)
    ]:
        cell = min(candidates)[2]
        unassigned.remove(cell)
        capacities = [
            (index, len(clue_cells & unassigned))
            for index, (clue_cells, _) in enumerate(clues, 1)
            if cell in clue_cells
        ]
        previous_layouts, layouts = layouts, defaultdict(int)
        for state, mine_mask in previous_layouts.items():
            if all(state[index] <= capacity for index, capacity in capacities):
                layouts[state] |= mine_mask
            if all(0 < state[index] <= capacity + 1 for index, capacity in capacities):
                next_state = [state[0] + 1, *state[1:]]
                for index, _ in capacities:
                    next_state[index] -= 1
                layouts[tuple(next_state)] |= mine_mask | bits[cell]
    possible_mines = set()
    for (placed_count, *_), mine_mask in layouts.items():
        if 0 <= remaining_mine_count - placed_count <= len(unassigned):
            possible_mines |= {
                unknown_cell
                for unknown_cell in unknown
                if mine_mask & bits[unknown_cell]
                or (unknown_cell in unassigned and placed_count < remaining_mine_count)
            }
    return unknown - possible_mines


def _deduce_from_pairs(puzzle, *conditions):
    pairs = (
        pair
        for pair in combinations(puzzle.clue_cells, 2)
        if all(condition(puzzle, *pair) for condition in conditions)
    )
    return _merge_deductions(
        deduce_from_clue_pairs(list(map(puzzle.get_clue, pair))) for pair in pairs
    )


def _have_equal_counts(puzzle, first, second):
    return puzzle.get_clue(first)[1] == puzzle.get_clue(second)[1]


def _is_plain_pair(puzzle, first, second):
    """Return whether the clues are adjacent along a straight frontier, with no known mine."""
    cells = puzzle.neighbours[first] | puzzle.neighbours[second]
    return not cells & puzzle.found_mines and any(
        first[axis] == second[axis]
        and abs(first[1 - axis] - second[1 - axis]) == 1
        and len({cell[axis] for cell in cells & puzzle.unknown}) == 1
        for axis in (0, 1)
    )


def _deduce_from_disjoint_clues(centre, other_clues):
    """Compare `centre` with sets of disjoint `other_clues`, for mines and then for safe cells."""

    def invert_clue(clue):
        return clue[0], len(clue[0]) - clue[1]

    safe, mines = _deduce_from_saturation(centre, other_clues)
    more_mines, more_safe = _deduce_from_saturation(
        invert_clue(centre), map(invert_clue, other_clues)
    )
    return safe | more_safe, mines | more_mines


def _deduce_from_saturation(centre, other_clues):
    """Deduce cells where disjoint `other_clues` force all mines that `centre` requires."""
    cells, mine_count = centre

    def iter_packings(members, missing_count, covered_cells):
        if not missing_count:
            yield cells - covered_cells, covered_cells - cells
        elif sum(min_overlap for _, min_overlap in members) >= missing_count:
            for index, (clue_cells, min_overlap) in enumerate(members):
                disjoint_members = [
                    member for member in members[index + 1 :] if not member[0] & clue_cells
                ]
                yield from iter_packings(
                    disjoint_members, missing_count - min_overlap, covered_cells | clue_cells
                )

    members = [
        (clue_cells, min_overlap)
        for clue_cells, clue_count in other_clues
        if (min_overlap := clue_count - len(clue_cells - cells)) > 0
    ]
    return _merge_deductions(iter_packings(members, mine_count, frozenset()))


def _leads_to_contradiction(clues, safe, mines):
    while safe or mines:
        clues = [
            (cells - safe - mines, mine_count - len(cells & mines)) for cells, mine_count in clues
        ]
        if safe & mines or any(not 0 <= mine_count <= len(cells) for cells, mine_count in clues):
            return True
        safe, mines = deduce_from_single_clues(clues)
    return False


def _merge_deductions(results):
    safe, mines = set(), set()
    for more_safe, more_mines in results:
        safe |= more_safe
        mines |= more_mines
    return safe, mines


_ALL_RULES = (
    apply_single_clue_rule,
    apply_pair_rule,
    apply_groups_rule,
    apply_mine_count_rule,
    apply_contradiction_rule,
)
_NO_SEAM_RULES = (apply_single_clue_rule, apply_search_without_seam)
# Maps a chapter number to (rules that must stall, rules that must solve the puzzle).
_CHAPTER_RULES = {
    1: ((), (apply_single_clue_rule,)),
    2: ((apply_single_clue_rule,), (apply_single_clue_rule, apply_plain_one_one_rule)),
    3: (
        (apply_single_clue_rule, apply_one_one_rule),
        (apply_single_clue_rule, apply_plain_one_one_rule, apply_plain_pair_rule),
    ),
    4: (
        (apply_single_clue_rule, apply_plain_one_one_rule, apply_plain_pair_rule),
        (apply_single_clue_rule, apply_pair_rule),
    ),
    5: (_ALL_RULES[:2], _ALL_RULES[:3]),
    6: (_ALL_RULES[:3], _ALL_RULES[:4]),
    7: (_ALL_RULES[:4], _ALL_RULES),
    8: (_NO_SEAM_RULES, _ALL_RULES),
    9: (_NO_SEAM_RULES, _ALL_RULES),
    10: (_ALL_RULES[:2], _ALL_RULES),
}


def find_chapter_mismatch(fields, chapter):
    """Return the reason why the puzzle `fields` does not fit `chapter`, or None if it fits."""
    insufficient_rules, sufficient_rules = _CHAPTER_RULES[chapter]
    if Puzzle(fields).solve(*insufficient_rules) is not None:
        return "solvable without the chapter's technique"
    if Puzzle(fields).solve(*sufficient_rules) is None:
        return "unsolvable with the chapter's technique"
    if chapter == 10:
        rules = Puzzle(fields).solve(apply_single_clue_rule, apply_pair_rule, apply_full_search)
        if rules.count(apply_full_search) < 4:
            return "fewer than 4 deep stalls"
    return None
