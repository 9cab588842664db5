from dataclasses import replace
from random import Random

import pytest

from harness.deep_stalls import is_short_hint, iter_deep_stalls
from sweeper_app import Game, Snapshot, Surface, analyze, generate
from sweeper_app.coach.hints import HintRequest, build_hint_messages
from sweeper_app.solver.bitmask import list_cells
from sweeper_app.solver.steps import search
from tests.coach.step_checker import check_steps
from tests.support.common import SURFACE_KINDS
from tests.support.proof_checker import find_closed_cells
from tests.support.text_positions import compute_hint, parse_compact_position


def iter_hints(surface, mine_count, seed, flag_policy):
    """Yield (view, hint) while playing the hints. A losing guess is replaced by a safe cell."""
    record, rng = generate(surface, mine_count, seed=seed), Random(seed)
    game = Game.from_record(record)
    while game.status == "playing":
        closed = sorted(map(surface.position, find_closed_cells(game.view())))
        if flag_policy != "none" and rng.random() < 0.3:
            candidates = [cell for cell in closed if cell in record.mines or flag_policy == "wrong"]
            game.play("flag", *rng.choice(candidates))
        hint = analyze(game.record()).hint
        yield game.view(), hint
        safe = next(cell for cell in (hint.cell, *closed) if cell not in record.mines)
        if hint.verdict == "mine":
            game.play("flag", *hint.cell)
        else:
            game.play("clear", *safe)
            game.play("open", *safe)


@pytest.mark.parametrize("flag_policy", ["none", "flags", "wrong"])
@pytest.mark.parametrize("kind", SURFACE_KINDS)
def test_each_hint_step_follows_from_its_clues(kind, flag_policy):
    surface, rules = Surface(kind, 5, 9), set()
    for seed in range(8):
        for view, hint in iter_hints(surface, 11, seed, flag_policy):
            if hint.verdict == "guess":
                assert (hint.steps, hint.known) == ((), ())
            else:
                check_steps(surface, 11, view, hint)
                rules |= {step.rule for step in hint.steps}
    assert rules >= {"number", "pair", "groups"}


@pytest.mark.parametrize("flags", [True, False], ids=["flagging", "not flagging"])
def test_deep_stalls_of_fiendish_boards_have_short_step_chains(flags):
    stalls = [
        stall
        for kind in SURFACE_KINDS
        for seed in range(8 if kind == "flat" else 3)
        for stall in iter_deep_stalls(kind, "easy" if kind == "flat" else "beginner", seed, flags)
    ]
    hints = [analyze(stall).hint for stall in stalls]
    for stall, hint in zip(stalls, hints, strict=True):
        if hint.steps:
            check_steps(stall.surface, stall.mine_count, stall.view, hint)
    assert any(step.rule == "contradiction" for hint in hints for step in hint.steps)
    assert sum(map(is_short_hint, hints)) >= 0.95 * len(hints) > 35


def test_check_steps_rejects_invalid_deduction():
    position = parse_compact_position("3 HHHHH HHHHH 11111")
    hint = analyze(position).hint
    (step,) = hint.steps
    for invalid_step in (
        replace(step, clues=((2, 1), (2, 2))),
        replace(step, safe=((0, 0), hint.cell)),
    ):
        with pytest.raises(AssertionError):
            check_steps(position.surface, 3, position.view, replace(hint, steps=(invalid_step,)))


@pytest.mark.parametrize(
    ("position", "pattern"),
    [
        ("3 HHHHH HHHHH 11111", "1-1"),
        ("8 HHHHHHH HHHHHHH 1212121", "1-2-1"),
        ("9 HHHHHHH HHHHHHH HH13HHH", "1-2"),
        ("1 0001HHH 0001HHH", "count"),
        ("11 HHHHHH HHHHHH HH31HH HH11HH HHHHHH HHHHHH", "groups"),
        ("6 HHHH1H HHH1H1 HHHHHH HHHHHH", "trial"),
    ],
)
def test_last_hint_step_has_expected_pattern(position, pattern):
    assert compute_hint(position).steps[-1].pattern == pattern


def test_hint_uses_correct_flag_as_known_mine():
    hint = compute_hint("3 HHHH10 HHHF10 111110")
    assert (hint.known, [step.rule for step in hint.steps]) == (((1, 3),), ["number"])
    assert len(hint.clues) == 2


def build_messages(text, fair=False):
    position = parse_compact_position(text).to_position()
    return build_hint_messages(HintRequest(position, 0, fair), lambda: False)


def test_mine_count_hint_explains_threat_counter_only_with_unflagged_mines():
    flagged, unflagged = (f"3 {symbol}2{symbol}101HHH 121101HHH" for symbol in "FH")
    assert "Left to find: 1 mine." in compute_hint(flagged).text
    assert "THREAT" not in compute_hint(flagged).text
    assert "THREAT shows 3" in compute_hint(unflagged).text
    assert "Left to find: 1 mine." in compute_hint(unflagged).text


def test_first_message_highlights_only_clues_and_last_message_sets_target():
    first, *_, last = build_messages("3 HHHHH HHHHH 11111")
    assert (len(first.clues), first.safe, first.target_cells) == (2, 0, 0)
    assert not any(clue.cells for clue in first.clues)
    assert (last.target_cells, last.target_kind) == (last.safe, "safe")


def test_trial_messages_show_assumptions_until_contradiction_then_clear_them():
    messages = build_messages("6 HHHH1H HHH1H1 HHHHHH HHHHHH")
    *trial, contradiction, result = messages[1:]
    assert [message.assumed_mines for message in trial] == [result.safe] * len(trial)
    assert contradiction.assumed_safe
    assert [clue.is_violated for clue in contradiction.clues] == [True]
    assert (result.assumed_mines, result.assumed_safe, list_cells(result.safe)) == (0, 0, [16])


def test_highlighted_clue_has_remaining_mine_count():
    *_, last = build_messages("5 HHHHHH HHHHHH 12HHHH 1F2HHH 112HHH")
    assert {clue.remaining_mines for clue in last.clues} - {None}


def test_fallback_messages_highlight_region_when_no_chain_is_found(monkeypatch):
    monkeypatch.setattr(search, "MAX_STEPS", 0)
    intro, conclusion = build_messages("3 HHHHH HHHHH 11111")
    assert "no short way" in intro.text
    assert (intro.clues, intro.target_cells) == ((), 0)
    assert intro.region & conclusion.target_cells
    hint = compute_hint("3 HHHHH HHHHH 11111")
    assert (hint.verdict, hint.steps) == ("safe", ())


def test_guess_message_omits_probability_in_fair_mode():
    assert "50%" in build_messages("1 01H 01H")[0].text
    assert "%" not in build_messages("1 01H 01H", fair=True)[0].text


def test_hint_offers_mine_to_rarely_flagging_player_only_with_offer_mines():
    rows = ("F2H2H101HHH", "12121101HHH")
    position = Snapshot(Surface("flat", 2, 11), 4, rows).to_position()
    assert build_hint_messages(HintRequest(position, 0), lambda: False)[-1].target_kind == "safe"
    request = HintRequest(position, 0, offer_mines=True)
    assert build_hint_messages(request, lambda: False)[-1].target_kind == "mine"


@pytest.mark.parametrize("block_count", [1, 8, search.MAX_STEPS + 1])
def test_mine_count_hint_takes_trivial_mines_as_premises(block_count):
    """Each block has one trivial mine, and only the mine count resolves the top left cell."""
    rows = ["HH2" + "01H1" * block_count, "HH2" + "0111" * block_count]
    rows.append("221" + "0000" * block_count)
    hint = compute_hint(" ".join([str(3 + block_count), *rows]))
    assert (hint.cell, len(hint.steps), len(hint.known)) == ((0, 0), 1, 3 + block_count)
