"""A reference implementation of the grade definitions that shares no code with the solver."""

from itertools import combinations
from typing import NamedTuple


class Stall(NamedTuple):
    """A stall, with the number of mines found before it and the safe cells that it proves."""

    is_deep: bool
    found_mine_count: int
    safe_cells: set
    needs_seam: bool


def deduce_from_single_clues(clues):
    safe = {cell for cells, mine_count in clues if mine_count == 0 for cell in cells}
    return safe, {cell for cells, mine_count in clues if mine_count == len(cells) for cell in cells}


def deduce_from_clue_pairs(clues):
    """Return (safe, mines) by enumerating the mine counts of each pair's shared cells."""
    safe, mines = set(), set()
    for (first_cells, first_count), (second_cells, second_count) in combinations(clues, 2):
        if shared := first_cells & second_cells:
            groups = (first_cells - shared, shared, second_cells - shared)
            distributions = [
                (first_count - count, count, second_count - count)
                for count in range(len(shared) + 1)
            ]
            distributions = [
                distribution
                for distribution in distributions
                if all(
                    0 <= count <= len(group)
                    for count, group in zip(distribution, groups, strict=True)
                )
            ]
            for group, counts in zip(groups, zip(*distributions, strict=True), strict=True):
                if max(counts) == 0:
                    safe |= group
                elif min(counts) == len(group):
                    mines |= group
    return safe, mines


def _compute_mine_totals(clues, cache):
    """Return the possible mine totals of the cells of `clues`, by memoized backtracking."""
    if any(not 0 <= mine_count <= len(cells) for cells, mine_count in clues):
        return set()
    clues = frozenset(clue for clue in clues if clue[0])
    if not clues:
        return {0}
    if clues not in cache:
        safe, mines = deduce_from_single_clues(clues)
        start = min(clues, key=lambda clue: min(clue[0]))[0]
        reached = set(start)
        while (
            new_cells := {cell for cells, _ in clues if cells & reached for cell in cells} - reached
        ):
            reached |= new_cells
        component = {clue for clue in clues if clue[0] & reached}
        if safe & mines:
            totals = set()
        elif safe or mines:
            totals = _compute_totals_assuming(clues, safe, mines, cache)
        elif component != clues:
            other_totals = _compute_mine_totals(clues - component, cache)
            totals = {a + b for a in _compute_mine_totals(component, cache) for b in other_totals}
        else:
            cell = {min(start)}
            totals = _compute_totals_assuming(clues, cell, set(), cache)
            totals |= _compute_totals_assuming(clues, set(), cell, cache)
        cache[clues] = totals
    return cache[clues]


def _compute_totals_assuming(clues, safe, mines, cache):
    reduced_clues = [
        (cells - safe - mines, mine_count - len(cells & mines)) for cells, mine_count in clues
    ]
    return {total + len(mines) for total in _compute_mine_totals(reduced_clues, cache)}


def _find_all_safe_cells(clues, unknown, remaining_mine_count):
    """Return the cells of `unknown` that are safe in every consistent layout."""
    frontier = {cell for cells, _ in clues for cell in cells}
    unconstrained_cells, cache = unknown - frontier, {}
    safe = {
        cell
        for cell in frontier
        if not any(
            0 <= remaining_mine_count - total <= len(unconstrained_cells)
            for total in _compute_totals_assuming(clues, set(), {cell}, cache)
        )
    }
    if not any(
        1 <= remaining_mine_count - total <= len(unconstrained_cells)
        for total in _compute_mine_totals(clues, cache)
    ):
        safe |= unconstrained_cells
    return safe


def find_expected_stalls(surface, mines, first_cell, ignored_clues=frozenset()):
    """Return the stalls of a layout, or None if it is unsolvable without `ignored_clues`."""
    table = [frozenset(neighbours) for neighbours in surface.neighbours]
    unknown = set(range(surface.size)) - {first_cell}
    found_mines, clue_cells, stalls = set(), {first_cell}, []

    def build_clues(cells):
        return {(table[clue] & unknown, len(table[clue] & mines - found_mines)) for clue in cells}

    def is_seam_clue(cell):
        closed = (
            neighbour
            for neighbour in table[cell]
            if neighbour in unknown or neighbour in found_mines
        )
        return any(surface.topology.is_across_seam(cell, neighbour) for neighbour in closed)

    while unknown - mines:
        clue_cells = {
            clue for clue in clue_cells - ignored_clues if not table[clue].isdisjoint(unknown)
        }
        clues = build_clues(clue_cells)
        safe, proved_mines = deduce_from_single_clues(clues)
        if not (safe or proved_mines):
            safe, proved_mines = deduce_from_clue_pairs(clues)
            is_deep = not (safe or proved_mines)
            if is_deep and not (
                safe := _find_all_safe_cells(clues, unknown, len(mines - found_mines))
            ):
                return None
            non_seam_clues = build_clues(clue for clue in clue_cells if not is_seam_clue(clue))
            needs_seam = not is_deep and deduce_from_clue_pairs(non_seam_clues) != (
                safe,
                proved_mines,
            )
            if is_deep and non_seam_clues != clues:
                needs_seam = (
                    _find_all_safe_cells(non_seam_clues, unknown, len(mines - found_mines)) != safe
                )
            stalls.append(Stall(is_deep, len(found_mines), safe, needs_seam))
        assert proved_mines <= mines
        assert not safe & mines
        unknown -= safe | proved_mines
        found_mines |= proved_mines
        clue_cells |= safe
    return stalls


def compute_grade(stalls, cell_count):
    if stalls is None:
        return None
    if not stalls:
        return "gentle"
    deep_count = sum(stall.is_deep for stall in stalls)
    if len(stalls) < 3 or len(stalls) * 200 < cell_count or deep_count == 1:
        return None
    return "fiendish" if deep_count else "tricky"
