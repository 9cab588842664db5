from sweeper_app.coach.hints import explain_loss
from sweeper_app.play.board_diagram import create_session_from_diagram
from sweeper_app.play.clock import Clock
from sweeper_app.rules.board import Action, Tile
from sweeper_app.rules.surface import Surface


def explain_losing_move(diagram, row, col, action=Action.OPEN):
    rows = diagram.split()
    session = create_session_from_diagram(Surface("flat", len(rows), len(rows[0])), rows, Clock())
    session.play(action, session.surface.cell(row, col))
    assert session.board.status == "lost"
    return explain_loss(session.to_record(), lambda: False)


def test_explain_loss_gives_summary_and_steps_for_provable_mine():
    summary, steps, tiles = explain_losing_move("##*#.. *##*.. ......", 1, 3)
    assert summary.text == "The numbers showed that this was a mine."
    assert ([clue.cell for clue in steps[-1].clues], steps[-1].mines) == ([16], 1 << 9)
    assert {cell: tile for cell, tile in enumerate(tiles) if tile > Tile.CLOSED} == {
        9: Tile.EXPLODED
    }


def test_explain_loss_targets_safe_cell_after_needless_guess():
    summary, steps, _ = explain_losing_move("*#### *##*# .....", 0, 0)
    assert "the ringed cell was sure to be safe" in summary.text
    assert (summary.target_cells, steps[-1].target_cells, steps[-1].pattern) == (
        1 << 7,
        1 << 7,
        "1-1",
    )


def test_explain_loss_reports_better_cell_after_forced_guess():
    summary, steps, _ = explain_losing_move(".*## #### ##*# *##*", 0, 1)
    assert summary.text.startswith("You had to guess, but your chance to win was")
    assert (summary.target_cells.bit_count(), steps) == (1, [])


def test_explain_loss_reports_bad_luck_after_fifty_fifty():
    assert explain_losing_move("..* ..#", 0, 2).summary.text.startswith("Plain bad luck")


def test_explain_loss_targets_wrong_flag_after_chord_with_steps_if_provable():
    summary, steps, _ = explain_losing_move(".*## f### ##*# *##*", 0, 0, Action.CHORD)
    assert ("wrong flag" in summary.text, summary.target_cells, steps) == (True, 1 << 4, [])
    summary, steps, _ = explain_losing_move("*#### *#f*# .....", 2, 2, Action.CHORD)
    assert (summary.target_cells, steps[-1].target_cells) == (1 << 7, 1 << 7)
    assert "flag is wrong" in steps[-1].text


def test_explain_loss_reports_bad_luck_after_chord_on_fifty_fifty():
    summary = explain_losing_move("..* ..f", 0, 1, Action.CHORD).summary
    assert summary.text.startswith("Plain bad luck: no number could ever")


def test_explain_loss_targets_wrong_flag_next_to_opened_mine():
    summary, steps, _ = explain_losing_move("##*#.. *#f*.. ......", 1, 3)
    assert "wrong flag" in summary.text
    assert (summary.target_cells, steps[-1].target_cells) == (1 << 8, 1 << 8)
