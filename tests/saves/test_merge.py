"""Tests for the rules that merge copies of a game."""

from collections import defaultdict
from dataclasses import replace
from random import Random

import pytest

from sweeper_app.formats.save import Save, serialize_save, validate_game_id
from sweeper_app.play.clock import Clock
from sweeper_app.play.record import Move
from sweeper_app.play.session import GameSession
from sweeper_app.rules.board import Action
from sweeper_app.saves.merge import GameCopy, get_family_id, is_continuation, merge_copies
from tests.support.common import build_record
from tests.support.game_copies import (
    copy_game,
    list_safe_cells,
    lose_game,
    play_moves,
    play_randomly,
    start_ranked_game,
    use_help,
    win_game,
)

START = start_ranked_game()


def merge_saves(*saves):
    """Merge `saves`. The finished ones ended in the order given."""
    copies = (
        GameCopy(save, index if save.session.board.is_finished else None)
        for index, save in enumerate(saves)
    )
    return [game.save for game in merge_copies(copies)]


def merge_profiles(*profiles):
    families = defaultdict(list)
    for profile in profiles:
        for game in profile:
            families[get_family_id(game.save.game_id)].append(game)
    return [game for _, copies in sorted(families.items()) for game in merge_copies(copies)]


def describe_games(games):
    return [(serialize_save(save), ended_ms) for save, ended_ms in games]


def play_in_profile(profile, rng):
    profile = list(profile)
    for _ in range(rng.randrange(4)):
        if unfinished_games := [game for game in profile if game.ended_ms is None]:
            profile.remove(game := rng.choice(unfinished_games))
            for save in play_randomly(game.save, rng):
                # Few distinct times, so that ties are common.
                save.last_played_ms = time_ms = rng.randrange(3)
                profile.append(GameCopy(save, time_ms if save.session.board.is_finished else None))
    return profile


@pytest.mark.parametrize("first_seed", range(0, 120, 40))
def test_merge_properties_hold_across_three_profiles(first_seed):
    for seed in range(first_seed, first_seed + 40):
        rng = Random(seed)
        profiles = [[GameCopy(START)]] * 3
        for _ in range(4):
            profiles = [play_in_profile(profile, rng) for profile in profiles]
            local_index, imported_index = rng.sample(range(3), 2)
            local, imported = profiles[local_index], profiles[imported_index]
            inputs = describe_games(local + imported)
            merged = profiles[local_index] = merge_profiles(local, imported)
            expected = describe_games(merged)
            assert describe_games(local + imported) == inputs, seed
            for pair in ((imported, local), (merged, imported), (local, merged), (merged, [])):
                assert describe_games(merge_profiles(*pair)) == expected, seed
            assert len({validate_game_id(save.game_id) for save, _ in merged}) == len(merged)
            assert sum(save.session.is_ranked for save, _ in merged) <= 1, seed
            for save, _ in local + imported:
                successors = [
                    game.save.session
                    for game in merged
                    if get_family_id(game.save.game_id) == get_family_id(save.game_id)
                    and is_continuation(game.save, save)
                ]
                assert successors, seed
                for session in successors:
                    assert session.is_assisted >= save.session.is_assisted, seed
                    assert session.is_ranked <= save.session.is_ranked, seed


@pytest.mark.parametrize("longer", [play_moves(START, 5), win_game(START), lose_game(START)])
def test_continuation_replaces_its_prefix(longer):
    (merged,) = merge_saves(START, longer)
    assert serialize_save(merged) == serialize_save(longer)
    assert merged.session.is_ranked


def test_diverged_unfinished_copies_are_both_kept_unranked():
    saves = [play_moves(START, 2, cell_index) for cell_index in (0, -1)]
    merged = merge_saves(*saves)
    assert sorted(save.session.moves for save in merged) == [save.session.moves for save in saves]
    assert not any(save.session.is_ranked or save.session.is_assisted for save in merged)


@pytest.mark.parametrize("later", [play_moves(START, 1, -1), win_game(START, -1)])
@pytest.mark.parametrize("end_game", [win_game, lose_game])
def test_first_game_to_end_keeps_its_id_and_rank(end_game, later):
    first, fork = merge_saves(end_game(START), later)
    assert serialize_save(first) == serialize_save(end_game(START))
    assert (fork.session.moves, fork.session.is_ranked) == (later.session.moves, False)


@pytest.mark.parametrize("assisted", [use_help(START), use_help(play_moves(START, 1, -1))])
def test_help_on_another_copy_unranks_a_win(assisted):
    won = merge_saves(win_game(START), assisted)[0].session
    assert (won.is_ranked, won.is_assisted) == (False, True)


def test_help_on_a_fork_does_not_unrank_the_earlier_win():
    diverged = play_moves(START, 1, -1)
    won, fork = merge_saves(win_game(START), diverged)
    assert merge_saves(won, use_help(fork), diverged, START)[0].session.is_ranked


def test_pencil_marks_and_clock_of_the_shorter_copy_are_kept():
    shorter, longer = copy_game(START), play_moves(START)
    opened_cell, *_, shared_cell, own_cell = list_safe_cells(START)
    shorter.pencil.marks = {opened_cell: False, shared_cell: True, own_cell: True}
    longer.pencil.marks = {shared_cell: False}
    shorter.session.clock.stop_at(60_000)
    (merged,) = merge_saves(shorter, longer)
    assert merged.pencil.marks == {shared_cell: False, own_cell: True}
    assert merged.session.clock.read() == 60_000


@pytest.mark.parametrize(("forgiven", "expected_count"), [((1,), 1), ((), 2)])
def test_layouts_may_differ_only_after_a_forgiven_move(forgiven, expected_count):
    moves = (Move(0, Action.OPEN, 0, 0), Move(5, Action.OPEN, 0, 1))
    records = (
        replace(build_record(".*.", "..."), fair=True, moves=moves[:1]),
        replace(build_record("...", ".*."), fair=True, moves=moves, forgiven=forgiven),
    )
    saves = (Save(GameSession.from_record(record, Clock()), game_id="g1") for record in records)
    assert len(merge_saves(*saves)) == expected_count


def test_copy_without_mines_is_continued_by_any_layout():
    unstarted = Save(GameSession(START.session.spec, Clock()), game_id=START.game_id)
    assert [save.session.moves for save in merge_saves(unstarted, START)] == [START.session.moves]
