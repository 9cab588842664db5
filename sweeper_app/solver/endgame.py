"""Optimal endgame play: a branch-and-bound search for the number of layouts that can be won.

A set of layouts is a bitmask of layout indices. Opening a cell restricts the set to the layouts in
which the cell is safe, and the clue values of the safe cells then partition it.

Two layouts are equivalent if they differ by a swap of two cells that no clue detects, so at most
one of them can be won. `counted` masks omit one layout of each matched pair, which makes
`(layouts & counted).bit_count()` an upper bound on the win count.
"""

from collections.abc import Iterable, Sequence
from operator import itemgetter

from sweeper_app.solver.bitmask import list_cells, to_mask
from sweeper_app.solver.work_limit import WorkLimit

# (layouts in which the cell is safe, those layouts partitioned by the cell's clue value, uncounted
# layouts whose match has a mine on the cell)
_Move = tuple[int, list[int], int]
# (layouts in which two cells are distinguishable or both mines, the first cell's move, layouts in
# which the second cell is safe)
_SymmetricPair = tuple[int, _Move, int]

# The fixed cost of a search node, in steps. Each move that the node examines adds one step.
_NODE_STEPS = 12
# A cache key takes up to 1 kB, so the caches are pruned at this size.
_MAX_CACHE_ENTRIES = 80_000
_MINE = 9
_VALUE_TO_BIT = [bytes(b"01"[byte == value] for byte in range(256)) for value in range(_MINE)]


class EndgameSearch:
    """Exact win counts for `layouts`. All queries share one cache and one `work_limit`.

    `cells` is the mask of the closed cells, less the proved `mines`, which `layouts` omit.
    """

    def __init__(
        self,
        adjacent_masks: Sequence[int],
        layouts: Sequence[int],
        cells: int,
        mines: int,
        work_limit: WorkLimit,
    ) -> None:
        self.layout_count = len(layouts)
        self._work_limit = work_limit
        self._all_layouts = self._counted = (1 << len(layouts)) - 1
        self._move_by_cell: dict[int, _Move] = {}
        for cell in reversed(list_cells(cells)):
            work_limit.consume(len(layouts) // 4)
            outcomes = _partition_layouts(layouts, cell, adjacent_masks[cell])
            self._move_by_cell[cell] = sum(outcomes), outcomes, 0
        pairs = self._find_symmetric_pairs(adjacent_masks, cells, mines)
        self._compute_matching(layouts, pairs)
        self._pairs = [
            (
                self._all_layouts ^ symmetric,
                self._move_by_cell[first],
                self._move_by_cell[second][0],
            )
            for first, second, symmetric in pairs
        ]
        self._moves = [move for move in self._move_by_cell.values() if len(move[1]) > 1]
        self._win_count_by_cell: dict[int, int] = {}
        self._upper_bound_by_cell: dict[int, int] = {}
        self._win_counts: dict[int, int] = {}
        self._upper_bounds: dict[int, int] = {}

    def is_dead(self, cell: int) -> bool:
        """Return whether `cell` has only one possible clue value."""
        return len(self._move_by_cell[cell][1]) == 1

    def count_wins(self, cell: int, threshold: int = 0) -> int:
        """Return the number of layouts won by opening `cell` and then playing optimally.

        A result above `threshold` is exact. Any other result is only an upper bound.
        """
        if cell in self._win_count_by_cell:
            return self._win_count_by_cell[cell]
        if self._upper_bound_by_cell.get(cell, threshold + 1) <= threshold:
            return self._upper_bound_by_cell[cell]
        layouts, _, uncounted = self._move_by_cell[cell]
        counted = self._counted | uncounted
        win_count = self._search(layouts, counted, self._moves, self._pairs, threshold)
        if win_count > threshold:
            self._win_count_by_cell[cell] = win_count
        else:
            self._upper_bound_by_cell[cell] = win_count
        return win_count

    def find_best_cell(self, cells: Iterable[int]) -> int:
        """Return the first of `cells` that has the highest win count."""
        best_cell, best_win_count = -1, 0
        for cell in cells:
            if (win_count := self.count_wins(cell, best_win_count)) > best_win_count:
                best_cell, best_win_count = cell, win_count
        return best_cell

    def _find_symmetric_pairs(
        self, adjacent_masks: Sequence[int], cells: int, mines: int
    ) -> list[tuple[int, int, int]]:
        """Return (first, second, layouts) for adjacent cells that are symmetric in `layouts`.

        There, at most one of the two is a mine, and every cell adjacent to only one is a mine.
        """
        pairs = []
        for first, (first_safe, _, _) in self._move_by_cell.items():
            for second in list_cells(adjacent_masks[first] & cells & (1 << first) - 1):
                observers = adjacent_masks[first] ^ adjacent_masks[second]
                observers &= ~(mines | 1 << first | 1 << second)
                if not observers & ~cells:
                    layouts = first_safe | self._move_by_cell[second][0]
                    for observer in list_cells(observers):
                        layouts &= ~self._move_by_cell[observer][0]
                    if layouts:
                        pairs.append((first, second, layouts))
        return pairs

    def _compute_matching(self, layouts: Sequence[int], pairs: list[tuple[int, int, int]]) -> None:
        """Greedily match each layout with at most one equivalent, and update `_counted`."""
        index_by_layout = {layout: index for index, layout in enumerate(layouts)}
        unmatched = self._all_layouts
        for first, second, symmetric in sorted(pairs, key=lambda pair: -pair[2].bit_count()):
            safe_layouts, outcomes, uncounted = self._move_by_cell[second]
            indices = list_cells(symmetric & unmatched & ~self._move_by_cell[first][0])
            self._work_limit.consume(len(indices))
            swap = 1 << first | 1 << second
            matching = {index: index_by_layout[layouts[index] ^ swap] for index in indices}
            matching = {index: other for index, other in matching.items() if unmatched >> other & 1}
            matched = to_mask(matching)
            unmatched ^= matched | to_mask(matching.values())
            self._counted ^= matched
            self._move_by_cell[second] = safe_layouts, outcomes, uncounted | matched

    def _search(
        self,
        layouts: int,
        counted: int,
        moves: list[_Move],
        pairs: list[_SymmetricPair],
        threshold: int,
    ) -> int:
        """Return the win count of `layouts`, or an upper bound that is at most `threshold`."""
        upper_bound = (layouts & counted).bit_count()
        if upper_bound <= threshold or upper_bound <= 1:
            return upper_bound
        if win_count := self._win_counts.get(layouts):
            return win_count
        if (upper_bound := self._upper_bounds.get(layouts, upper_bound)) <= threshold:
            return upper_bound
        if upper_bound <= 2 and layouts.bit_count() == 2:
            return 1 + self._can_distinguish_pair(layouts, moves)
        self._work_limit.consume(_NODE_STEPS + len(moves))
        partition, guesses = [layouts], []
        for safe_layouts, outcomes, uncounted in moves:
            safe_layouts &= layouts
            if safe_layouts == layouts:
                partition = [
                    subset
                    for part in partition
                    for outcome in outcomes
                    if (subset := part & outcome)
                ]
            elif safe_layouts:
                guesses.append((safe_layouts, outcomes, uncounted))
        if len(partition) > 1:
            bounds = [((part & counted).bit_count(), part) for part in partition]
            win_count = sum(bound for bound, _ in bounds)
            for bound, part in sorted(bounds, reverse=True):
                if bound > 1:
                    win_count -= bound
                    win_count += self._search(part, counted, guesses, pairs, threshold - win_count)
                    if win_count <= threshold:
                        break
        else:
            win_count = self._search_guesses(layouts, counted, guesses, pairs, threshold)
        if len(self._win_counts) + len(self._upper_bounds) >= _MAX_CACHE_ENTRIES:
            self._upper_bounds = _keep_largest_entries(self._upper_bounds)
            self._win_counts = _keep_largest_entries(self._win_counts)
        (self._win_counts if win_count > threshold else self._upper_bounds)[layouts] = win_count
        return win_count

    def _can_distinguish_pair(self, layouts: int, moves: list[_Move]) -> bool:
        """Return whether a cell is safe in both `layouts`, with a different clue value in each."""
        self._work_limit.consume(1 + len(moves) // 4)
        for safe_layouts, outcomes, _ in moves:
            if safe_layouts & layouts == layouts:
                for outcome in outcomes:
                    if subset := outcome & layouts:
                        if subset != layouts:
                            return True
                        break
        return False

    def _search_guesses(
        self,
        layouts: int,
        counted: int,
        moves: list[_Move],
        pairs: list[_SymmetricPair],
        threshold: int,
    ) -> int:
        """Implement `_search` for `layouts` in which no safe cell gives information."""
        for asymmetric, (safe_layouts, _, uncounted), second_safe in pairs:
            # Every win opens a cell of the pair, and by symmetry it is optimal to do so now.
            if (
                not layouts & asymmetric
                and layouts & second_safe != layouts
                and (safe_layouts := layouts & safe_layouts) != layouts
            ):
                return self._search(safe_layouts, counted | uncounted, moves, pairs, threshold)
        # A dead cell gives no information, now or later, so it is dropped from the subtree.
        bounded_moves = []
        for move in moves:
            safe_layouts, outcomes, uncounted = move
            for outcome in outcomes:
                if subset := outcome & safe_layouts:
                    if subset != safe_layouts:
                        bound = (safe_layouts & (counted | uncounted)).bit_count()
                        bounded_moves.append((bound, move))
                    break
        bounded_moves.sort(key=itemgetter(0), reverse=True)
        moves = [move for _, move in bounded_moves]
        self._work_limit.consume(len(pairs) + 2 * len(moves))
        best_win_count = 1
        searched: list[tuple[int, int]] = []
        for bound, (safe_layouts, _, uncounted) in bounded_moves:
            threshold = max(threshold, best_win_count)
            if bound <= threshold:
                return max(best_win_count, bound)
            # On the layouts that it shares with a searched move, this move cannot win more.
            for other_layouts, other_win_count in searched:
                win_count = other_win_count + (safe_layouts & ~other_layouts).bit_count()
                if win_count <= threshold:
                    break
            else:
                win_count = self._search(safe_layouts, counted | uncounted, moves, pairs, threshold)
                searched.append((safe_layouts, win_count))
            best_win_count = max(best_win_count, win_count)
        return best_win_count


def _keep_largest_entries(cache: dict[int, int]) -> dict[int, int]:
    """Return the half of `cache` with the highest win counts, which cost most to recompute."""
    return dict(sorted(cache.items(), key=itemgetter(1))[len(cache) // 2 :])


def _partition_layouts(layouts: Sequence[int], cell: int, adjacent_cells: int) -> list[int]:
    """Partition the layouts in which `cell` is safe by its clue value."""
    bit = 1 << cell
    values = bytes(
        [_MINE if layout & bit else (layout & adjacent_cells).bit_count() for layout in layouts]
    )[::-1]
    return [
        int(values.translate(table), 2)
        for value, table in enumerate(_VALUE_TO_BIT)
        if value in values
    ]
