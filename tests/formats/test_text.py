"""Tests that each text format parses identically in every Unicode encoding."""

import pytest

from sweeper_app import parse_record
from sweeper_app.formats.importing import open_file
from sweeper_app.formats.share_code import share_code
from tests.support.common import build_example_json

TEXTS = {
    "game.sweeper": build_example_json(),
    "position.mine": "3x2x1\n1HH\n1HH\n",
    "code.txt": share_code(parse_record(build_example_json())),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("name", TEXTS)
def test_open_file_ignores_encoding_bom_and_leading_blank_lines(tmp_path, name, encoding):
    (path := tmp_path / name).write_text(TEXTS[name])
    expected = open_file(path)
    for bom in ("", "\ufeff"):
        for whitespace in ("", "\n", "\r\n\r\n", " \t\n"):
            path.write_bytes(f"{bom}{whitespace}{TEXTS[name]}".encode(encoding))
            assert open_file(path) == expected
