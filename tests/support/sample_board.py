"""A 4 x 40 board diagram that is valid in every view, with constants for some of its cells."""

BOARD = [
    "#*################*###*#################",
    "###################..F##################",
    "###################*####################",
    "#######################*##############*#",
]


def get_cell(row, col):
    return row * 40 + col


SAFE_CELL = get_cell(0, 19)  # closed; its clue is 1
MINE_CELL = get_cell(2, 19)
FLAGGED_CELL = get_cell(1, 21)
CLUE_CELL = get_cell(1, 20)  # an open 2, adjacent to `FLAGGED_CELL` and `MINE_CELL`
