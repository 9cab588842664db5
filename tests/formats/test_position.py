import pytest

from sweeper_app import SweeperError, analyze, dump_position, parse_position

CANONICAL_TEXT = "4x3x2\n001F\n002H\n001?\n"


@pytest.mark.parametrize(
    "data",
    [
        CANONICAL_TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        CANONICAL_TEXT.replace("\n", "\r").encode("utf-16"),
        CANONICAL_TEXT.swapcase(),
        "4x3x2\n001M\n002m\n001?\nGame created by a solver, version 1\n",
        "\n\n" + CANONICAL_TEXT.replace("\n", "  \n\t\n"),
        "\n".join(" ".join(line) for line in CANONICAL_TEXT.split()).rstrip(),
    ],
)
def test_parse_position_normalizes_encoding_case_and_whitespace(data):
    assert dump_position(parse_position(data)) == CANONICAL_TEXT


@pytest.mark.parametrize(
    ("text", "expected_message"),
    [
        ("", "empty"),
        ("Game created by nobody", "COLSxROWSxMINES"),
        ("hello", "COLSxROWSxMINES"),
        ("4x3x2\n001F\n\n002\n001H", "line 4: row 1 has 3 cells"),
        ("4x3x2\n001F\n002H", "there are 2 rows"),
        (CANONICAL_TEXT + "HHHH", "line 5: the first line promises only 3 rows"),
        (CANONICAL_TEXT.replace("2H", "9H"), r"line 3: cell \(1, 2\) is '9'"),
        (CANONICAL_TEXT.replace("x2", "x4"), "mine count 4: 3 cells are closed"),
        (CANONICAL_TEXT.replace("x2", "x-1"), "mine count -1"),
        (CANONICAL_TEXT.replace("x2", "x1"), "mine count of 1"),
        (CANONICAL_TEXT.replace("002", "004"), r"at \(1, 2\)"),
        (CANONICAL_TEXT.replace("001F", "101F"), r"at \(0, 0\)"),
        ("999x999x1\nH", "too large"),
    ],
)
def test_invalid_position_error_states_cause_and_location(text, expected_message):
    with pytest.raises(SweeperError, match=expected_message):
        analyze(parse_position(text))
