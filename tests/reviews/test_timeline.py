"""Tests for the bars and markers of a review's timeline."""

from harness.simulated_records import ONE_TWO_ONE_RECORD, append_moves
from sweeper_app import review
from sweeper_app.reviews import timeline


def test_timeline_merges_fast_moves_and_marks_wrong_flags():
    record = append_moves(
        ONE_TWO_ONE_RECORD, (900, "flag", 1, 0), (50, "flag", 0, 1), (50, "open", 1, 1)
    )
    result = review(record)
    assert timeline.build_bars(record, result, 10) == [(0, 900, "pair"), (900, 1000, "guess")]
    assert timeline.find_markers(record, result) == {2: "flag"}
    lost_record = append_moves(ONE_TWO_ONE_RECORD, (500, "flag", 1, 1), (500, "chord", 2, 0))
    assert timeline.find_markers(lost_record, review(lost_record)) == {1: "flag", 2: "flag"}
