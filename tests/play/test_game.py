import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeper_app import (
    Action,
    Game,
    Record,
    RuleError,
    Surface,
    dump_record,
    generate,
    parse_record,
)
from sweeper_app.play.clock import Clock
from sweeper_app.play.session import GameSession
from sweeper_app.rules.kinds import BoardSpec
from tests.support.common import (
    SURFACE_KINDS,
    FakeTime,
    build_example_json,
    build_record,
    generate_openings,
    quick_settings,
    seeds,
)

EASY_SURFACE = Surface("flat", 9, 9)


@pytest.mark.parametrize("kind", SURFACE_KINDS)
@quick_settings
@given(data=st.data(), seed=seeds)
def test_record_round_trip_restores_same_board_and_moves(kind, data, seed):
    surface, mine_count, first_cell = data.draw(generate_openings(kind, density=0.3))
    moves = st.tuples(st.sampled_from(Action), st.integers(0, surface.size - 1))
    moves_before = data.draw(st.lists(moves, max_size=3))
    moves_after = data.draw(st.lists(moves, max_size=20))
    session = GameSession(BoardSpec(surface, mine_count), Clock(FakeTime(step_s=0.1)), seed=seed)
    for move in [*moves_before, (Action.OPEN, first_cell), *moves_after]:
        session.play(*move)
    restored = GameSession.from_record(parse_record(dump_record(session.to_record())), Clock())
    assert (restored.board.tiles, restored.board.status) == (
        session.board.tiles,
        session.board.status,
    )
    assert restored.to_record() == session.to_record()


def test_from_record_drops_no_op_moves_without_error():
    moves = [[0, "open", 1, 0], [1, "flag", 0, 3], [2, "open", 0, 3], [3, "open", 1, 3]]
    game = Game.from_record(parse_record(build_example_json(moves=[*moves, [9, "open", 2, 3]])))
    assert (game.status, game.time_ms) == ("won", 3)
    assert [move.time_ms for move in game.record().moves] == [0, 1, 3]


def test_from_record_keeps_layout_when_first_move_opens_a_mine():
    game = Game.from_record(parse_record(build_example_json(moves=[[0, "open", 0, 3]])))
    assert (game.status, game.view()[0]) == ("lost", "HHHX")


def test_recorded_mark_action_sets_mark_regardless_of_previous_mark():
    moves = [[0, "question", 0, 0], [0, "flag", 0, 0], [0, "flag", 0, 0], [0, "question", 0, 1]]
    assert Game.from_record(parse_record(build_example_json(moves=moves))).view()[0] == "F?HH"


@pytest.mark.parametrize(
    ("move", "expected_message"),
    [(("open", 9, 0), "off the 9x9"), (("open", 0, -1), "off the 9x9"), (("dig", 0, 0), "'dig'")],
)
def test_play_raises_rule_error_for_invalid_cell_or_action(move, expected_message):
    with pytest.raises(RuleError, match=expected_message):
        Game(EASY_SURFACE, 10).play(*move)


def test_session_is_ranked_only_without_seed_or_record():
    assert GameSession(BoardSpec(EASY_SURFACE, 10), Clock()).is_ranked
    assert not GameSession(BoardSpec(EASY_SURFACE, 10), Clock(), seed=0).is_ranked
    assert not GameSession.from_record(build_record("*.", ".."), Clock()).is_ranked


@pytest.mark.parametrize("no_guess", [False, True])
def test_game_and_generate_produce_same_layout_for_same_seed(no_guess):
    game = Game(EASY_SURFACE, 20, no_guess=no_guess, seed=5)
    game.play("open", 2, 3)
    assert game.record() == generate(EASY_SURFACE, 20, first=(2, 3), no_guess=no_guess, seed=5)


def test_no_guess_record_without_layout_generates_no_guess_layout():
    game = Game.from_record(Record(EASY_SURFACE, 10, no_guess=True))
    game.play("open", 4, 4)
    assert game.record().no_guess
