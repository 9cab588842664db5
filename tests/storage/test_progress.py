"""Merging, storage and parsing of lesson and puzzle progress."""

from sweeper_app.storage.progress import Progress, parse_progress
from tests.support.profiles import open_profile
from tests.support.transfers import export_file, import_file


def test_imports_merge_progress_symmetrically(tmp_path_factory):
    (first, _), (second, _) = (open_profile(tmp_path_factory.mktemp(name)) for name in "ab")
    shorter = {"cells": "1HHH", "slips": 2, "helped": True}
    longer = {"cells": "11HH", "slips": 1, "helped": False}
    first.set_progress(
        Progress().with_puzzle("a", False).with_attempt("b", shorter).with_attempt("c", shorter)
    )
    progress = Progress().with_puzzle("a", True).with_puzzle("b", False).with_lesson("one-one")
    second.set_progress(progress.with_attempt("d", longer).with_attempt("c", longer))
    attempts = {"c": {"cells": "11HH", "slips": 2, "helped": True}, "d": longer}
    for profile, path in ((first, export_file(second)), (second, export_file(first))) * 2:
        import_file(profile, path)
        assert profile.progress == Progress({"one-one"}, {"a", "b"}, {"a"}, attempts, "c")
    for profile in (first, second):
        profile.close()


def test_attempts_are_never_evicted(tmp_path):
    profile, _ = open_profile(tmp_path)
    attempts = {f"shared/{index}\ud800": {"slips": index} for index in range(100)}
    for key, attempt in attempts.items():
        profile.set_progress(profile.progress.with_attempt(key, attempt))
    profile.close()
    assert open_profile(tmp_path)[0].progress.attempts == attempts


def test_parse_progress_drops_only_invalid_parts():
    fields = {"version": 1, "lessons": 3, "puzzles": ["a", 5], "attempts": {"b": [], "c": {"x": 1}}}
    errors = []
    assert parse_progress(fields, errors.append) == Progress(
        solved_puzzles={"a"}, attempts={"c": {"x": 1}}
    )
    assert len(errors) == 3
