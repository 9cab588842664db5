import doctest
import json
import re

import sweeper_app
from tests.support.common import EXAMPLE_RECORD, FIXTURES_DIRECTORY, ROOT, run_python

NO_QT_SCRIPT = """
import sys
sys.modules["PySide6"] = sys.modules["shiboken6"] = None
from sweeper_app import *
from sweeper_app.cli.main import main
sys.exit(main("generate --game mobius --level beginner".split()) or main(["info", sys.argv[1]]))
"""
PUBLIC_NAMES = {
    "Review",
    "ReviewedMove",
    "ReviewMoment",
    "review",
    "Opened",
    "daily_record",
    "dump_mbf",
    "open_code",
    "open_file",
    "share_code",
    "Analysis",
    "Hint",
    "HintCandidate",
    "HintStep",
    "Snapshot",
    "analyze",
    "dump_position",
    "parse_position",
    "read_position",
    "LEVELS",
    "Action",
    "FormatError",
    "Game",
    "Level",
    "Move",
    "NewerVersionError",
    "Record",
    "RuleError",
    "Status",
    "Surface",
    "SweeperError",
    "__version__",
    "dump_record",
    "find_level",
    "generate",
    "parse_record",
    "read_record",
}


def read_docs_page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def test_public_api_matches_released_names():
    # Add each new public name to `PUBLIC_NAMES`. Removing one breaks compatibility.
    assert set(sweeper_app.__all__) == PUBLIC_NAMES


def test_library_and_generate_and_info_commands_run_without_qt():
    result = run_python("-c", NO_QT_SCRIPT, FIXTURES_DIRECTORY / "v1" / "game.sweeper")
    assert (result.returncode, result.stderr) == (0, "")


def test_every_public_name_is_documented():
    text = read_docs_page("command-line.md")
    assert [name for name in sweeper_app.__all__ if f"`{name}" not in text] == []


def test_documented_python_examples_pass_doctest():
    code = "\n".join(
        re.findall(r"```pycon\n(.*?)```", read_docs_page("command-line.md"), re.DOTALL)
    )
    examples = doctest.DocTestParser().get_doctest(code, {}, "command-line.md", None, 0)
    results = doctest.DocTestRunner().run(examples)
    assert results.attempted
    assert not results.failed


def test_documented_record_equals_example_record():
    documented_json = re.search(r"```json\n(.*?)```", read_docs_page("formats.md"), re.DOTALL)[1]
    assert json.loads(documented_json) == EXAMPLE_RECORD
