import pytest

from sweeper_app import Action, Surface
from sweeper_app.play.clock import Clock
from sweeper_app.play.game import Game
from sweeper_app.play.session import GameSession
from sweeper_app.rules.board import Board, Tile
from tests.support.common import build_game, build_record

DEFAULT_LAYOUT = ("...*", "....", "...*")
# Both mines are adjacent to the centre cell, whose value of 2 starts no flood fill.
CHORD_LAYOUT = ("*.*", "...", "...")


def play_moves(game, *moves):
    for move in moves:
        game.play(*move)
    return game


def test_opening_every_safe_cell_wins_without_flags():
    game = play_moves(build_game(*DEFAULT_LAYOUT), ("open", 1, 0))
    assert game.status == "playing"
    game.play("open", 1, 3)
    assert (game.status, game.view()) == ("won", ["001H", "0022", "001H"])


def test_flagging_every_mine_does_not_win():
    game = play_moves(build_game(*DEFAULT_LAYOUT), ("open", 1, 0), ("flag", 0, 3), ("flag", 2, 3))
    assert game.status == "playing"


def test_opening_mine_loses_game():
    game = play_moves(build_game(*DEFAULT_LAYOUT), ("open", 1, 0), ("open", 2, 3))
    assert (game.status, game.view()) == ("lost", ["001H", "002H", "001X"])


@pytest.mark.parametrize("last_cell", [(1, 3), (2, 3)], ids=["won", "lost"])
def test_moves_do_not_change_finished_board(last_cell):
    game = play_moves(
        build_game(*DEFAULT_LAYOUT), ("open", 1, 0), ("flag", 0, 3), ("open", *last_cell)
    )
    initial_state = game.status, game.view(), game.record()
    for action in Action:
        for cell in range(game.surface.size):
            assert game.play(action, *game.surface.position(cell)) == []
    assert (game.status, game.view(), game.record()) == initial_state


@pytest.mark.parametrize("mine_count", range(1, 9))
def test_open_cell_shows_adjacent_mine_count(mine_count):
    symbols = "*" * mine_count + "." * (8 - mine_count)
    game = play_moves(
        build_game(symbols[:3], f"{symbols[3]}.{symbols[4]}", symbols[5:]), ("open", 1, 1)
    )
    assert game.view() == ["HHH", f"H{mine_count}H", "HHH"]


def test_flood_fill_stops_at_nonzero_clues():
    game = play_moves(build_game("...*..", "...*..", "...*.."), ("open", 0, 0))
    assert game.view() == ["002HHH", "003HHH", "002HHH"]


def test_flood_fill_opens_question_marked_cells():
    game = play_moves(build_game(*DEFAULT_LAYOUT), ("question", 0, 1), ("open", 1, 0))
    assert game.view()[0] == "001H"


def test_flood_fill_skips_flagged_cells():
    game = play_moves(build_game(*DEFAULT_LAYOUT), ("flag", 0, 1), ("open", 1, 0))
    assert (game.view(), game.threat) == (["0F1H", "002H", "001H"], 1)


def test_opening_unflagged_cell_skipped_by_flood_fill_wins():
    game = play_moves(build_game(*DEFAULT_LAYOUT), ("flag", 0, 1), ("open", 1, 0), ("open", 1, 3))
    assert game.status == "playing"
    play_moves(game, ("clear", 0, 1), ("open", 0, 1))
    assert (game.status, game.threat) == ("won", 2)


def test_flood_fill_returns_each_cell_once_grouped_by_distance():
    board = Board(Surface("flat", 2, 4).neighbours, 0)
    board.set_mines([])
    assert [sorted(ring) for ring in board.apply(Action.OPEN, 0)] == [
        [0],
        [1, 4, 5],
        [2, 6],
        [3, 7],
    ]


def test_flood_fill_opens_all_cells_of_largest_board():
    game = Game(Surface("mobius", 32, 320), 0)
    assert len(game.play("open", 0, 0)) == 10_240
    assert game.status == "won"


def cycle_marks(question_marks):
    board = Board(Surface("flat", 9, 9).neighbours, 10)
    marks = []
    for _ in range(4):
        board.apply(board.get_next_mark_action(0, question_marks), 0)
        marks.append(board.tiles[0])
    return marks


def test_marks_cycle_before_first_opening():
    assert cycle_marks(True) == [Tile.FLAG, Tile.QUESTION, Tile.CLOSED, Tile.FLAG]


def test_open_does_nothing_on_flagged_cell():
    game = play_moves(build_game(*DEFAULT_LAYOUT), ("flag", 0, 3), ("open", 0, 3))
    assert (game.status, game.view()[0]) == ("ready", "HHHF")


def test_open_reveals_question_marked_cell():
    game = play_moves(build_game(*DEFAULT_LAYOUT), ("question", 1, 3), ("open", 1, 3))
    assert game.view()[1] == "HHH2"


@pytest.mark.parametrize("mark", ["flag", "question", "clear"])
def test_marking_does_nothing_on_open_cell(mark):
    assert play_moves(build_game(*DEFAULT_LAYOUT), ("open", 1, 0)).play(mark, 1, 2) == []


def test_threat_is_mine_count_minus_flag_count_and_can_be_negative():
    game = build_game(*DEFAULT_LAYOUT)
    assert [play_moves(game, ("flag", 0, col)).threat for col in range(4)] == [1, 0, -1, -2]


def test_threat_ignores_question_marks():
    game = play_moves(
        build_game(*DEFAULT_LAYOUT), ("question", 0, 0), ("flag", 0, 1), ("question", 0, 1)
    )
    assert game.threat == 2


def test_marks_toggle_flag_when_question_marks_are_disabled():
    assert cycle_marks(False) == [Tile.FLAG, Tile.CLOSED, Tile.FLAG, Tile.CLOSED]


def test_open_does_not_chord_on_open_cell():
    game = play_moves(build_game(*CHORD_LAYOUT), ("open", 1, 1), ("flag", 0, 0), ("flag", 0, 2))
    assert game.play("open", 1, 1) == []


def test_chord_opens_unflagged_neighbours_including_question_marks():
    game = play_moves(build_game(*CHORD_LAYOUT), ("open", 1, 1), ("flag", 0, 0), ("flag", 0, 2))
    play_moves(game, ("question", 0, 1), ("chord", 1, 1))
    assert (game.status, game.view()) == ("won", ["F2F", "121", "000"])


@pytest.mark.parametrize("flag_count", [0, 1, 3])
def test_chord_does_nothing_with_too_few_or_too_many_flags(flag_count):
    game = play_moves(
        build_game(*CHORD_LAYOUT), ("open", 1, 1), *[("flag", 0, col) for col in range(flag_count)]
    )
    assert (game.play("chord", 1, 1), game.status) == ([], "playing")


def test_chord_does_not_count_question_marks():
    game = play_moves(build_game(*CHORD_LAYOUT), ("open", 1, 1), ("flag", 0, 0), ("question", 0, 2))
    assert game.play("chord", 1, 1) == []


def test_chord_with_wrong_flags_explodes_every_adjacent_mine():
    game = play_moves(
        build_game(*CHORD_LAYOUT), ("open", 1, 1), ("flag", 2, 0), ("flag", 2, 2), ("chord", 1, 1)
    )
    assert (game.status, game.view()) == ("lost", ["X2X", "121", "F0F"])


def test_chord_on_zero_opens_previously_flagged_cell():
    game = play_moves(build_game(*DEFAULT_LAYOUT), ("flag", 0, 1), ("open", 1, 0), ("clear", 0, 1))
    assert game.play("chord", 0, 0) == [(0, 1)]


def test_chord_does_nothing_on_closed_cell():
    assert build_game(*DEFAULT_LAYOUT).play("chord", 1, 0) == []


SEAM_LAYOUT = (".......*", "........", "........", "........")


def test_clues_count_mines_across_seam():
    game = play_moves(build_game(*SEAM_LAYOUT, kind="mobius"), ("open", 0, 3))
    assert game.view() == ["0000001H", "00000011", "10000000", "10000000"]


def test_flood_fill_crosses_seam():
    rows = ["....*..."] * 3
    assert play_moves(build_game(*rows, kind="mobius"), ("open", 0, 0)).status == "won"
    assert play_moves(build_game(*rows), ("open", 0, 0)).status == "playing"


def test_chord_counts_flags_and_opens_cells_across_seam():
    game = play_moves(build_game(*SEAM_LAYOUT, kind="mobius"), ("open", 3, 0), ("flag", 0, 7))
    assert (1, 7) in game.play("chord", 3, 0)


def test_display_tiles_reveal_mines_and_wrong_flags_only_after_loss():
    session = GameSession.from_record(build_record("***", "..."), Clock())
    for action, cell in [(Action.OPEN, 4), (Action.FLAG, 0), (Action.FLAG, 3)]:
        session.play(action, cell)
    closed, flag = Tile.CLOSED, Tile.FLAG
    assert list(session.board.compute_display_tiles()) == [flag, closed, closed, flag, 3, closed]
    session.play(Action.OPEN, 1)
    mines = [Tile.FLAGGED_MINE, Tile.EXPLODED, Tile.MINE]
    assert list(session.board.compute_display_tiles()) == [*mines, Tile.WRONG_FLAG, 3, closed]


@pytest.mark.parametrize(
    ("rows", "kind", "expected_bbbv"),
    [
        (DEFAULT_LAYOUT, "flat", 2),
        (("...", ".*.", "..."), "flat", 8),
        (("..", ".."), "flat", 1),
        (["....*..."] * 3, "flat", 2),
        (["....*..."] * 3, "mobius", 1),
    ],
)
def test_bbbv_counts_openings_and_isolated_clues(rows, kind, expected_bbbv):
    assert build_game(*rows, kind=kind).bbbv == expected_bbbv
