"""Tests plural forms and lists in text that is formatted without Qt."""

from sweeper_app import language
from sweeper_app.language import format_list
from sweeper_app.statistics.report_messages import format_bad_luck


def test_list_uses_translated_patterns(monkeypatch):
    monkeypatch.setattr(language, "_translator", None)
    assert [format_list("abc"[:length]) for length in range(4)] == [
        "",
        "a",
        "a and b",
        "a, b and c",
    ]
    patterns = {"%1, %2": "%1、%2", "%1 and %2": "%1と%2"}
    monkeypatch.setattr(language, "_translator", lambda _context, text, *_: patterns[text])
    assert format_list(["{1}", "%2", "{3}"]) == "{1}、%2と{3}"


def test_loss_count_selects_plural_form(monkeypatch):
    monkeypatch.setattr(language, "_translator", None)
    assert format_bad_luck(1, 1).startswith("Your last loss was")
    assert format_bad_luck(1, 5).startswith("Bad luck caused 1 of your last 5 losses:")
