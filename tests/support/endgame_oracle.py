"""A brute-force search for optimal play, which shares no code with the solver."""

from functools import cache
from itertools import combinations


class EndgameOracle:
    """Tries every closed cell in every set of layouts, without pruning."""

    def __init__(self, neighbours, tiles, mine_count):
        self.neighbours = neighbours
        self.closed = [cell for cell, tile in enumerate(tiles) if tile > 8]
        clues = [(set(neighbours[cell]), tile) for cell, tile in enumerate(tiles) if tile <= 8]
        clues.append((set(self.closed), mine_count))
        layouts, assigned = [frozenset()], set()
        for cells, number in clues:
            new_cells = cells.intersection(self.closed) - assigned
            assigned |= new_cells
            layouts = [
                layout.union(mines)
                for layout in layouts
                if len(layout & cells) <= number
                for mines in combinations(new_cells, number - len(layout & cells))
            ]
        self.layouts = frozenset(layouts)
        self._count_wins = cache(self._search)

    def compute_risk(self, cell):
        return sum(cell in layout for layout in self.layouts) / len(self.layouts)

    def is_dead(self, cell):
        return len(self._partition(self.layouts, cell)) == 1

    def compute_win_chance(self, cell):
        return sum(map(self._count_wins, self._partition(self.layouts, cell))) / len(self.layouts)

    def _partition(self, layouts, cell):
        by_number = {}
        for layout in layouts:
            if cell not in layout:
                number = len(layout.intersection(self.neighbours[cell]))
                by_number.setdefault(number, []).append(layout)
        return [frozenset(group) for group in by_number.values()]

    def _search(self, layouts):
        if len(layouts) == 1:
            return 1
        partitions = (self._partition(layouts, cell) for cell in self.closed)
        return max(sum(map(self._count_wins, parts)) for parts in partitions if parts != [layouts])
