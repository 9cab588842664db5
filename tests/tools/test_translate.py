"""Tests for the catalogue update_catalogues and validation in tools/translate.py."""

import pytest

import translate

QML_SOURCE = 'Text { text: qsTr("Move %1") + qsTr("%n mine(s)", "", 2) }'


@pytest.fixture
def catalogue(tmp_path, monkeypatch):
    (tmp_path / "Page.qml").write_text(QML_SOURCE)
    monkeypatch.setattr(translate, "SOURCE_PATHS", [tmp_path / "Page.qml"])
    path = tmp_path / "sweeper_de.ts"
    translate.update_catalogues([path])
    replace_in_file(path, ' type="unfinished"', "")
    replace_in_file(path, "<translation></", "<translation>Zug %1</")
    replace_in_file(path, "<numerusform></", "<numerusform>%n Minen</")
    translate.update_catalogues([path])
    return path


def replace_in_file(path, old, new):
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def test_check_reports_untranslated_string_and_fails_only_on_stale_qm_file(
    catalogue, monkeypatch, capsys
):
    assert translate.check_catalogues(catalogue.parent) == ([], [])
    replace_in_file(catalogue.with_name("Page.qml"), "2)", '2) + qsTr("New")')
    monkeypatch.setattr(translate, "TRANSLATIONS_DIRECTORY", catalogue.parent)
    assert translate.main(["--check"]) == 0
    assert "sweeper_de.ts, Page: 'New' is not translated" in capsys.readouterr().out
    replace_in_file(catalogue, "Zug %1", "Schritt %1")
    assert translate.main(["--check"]) == 1
    assert "sweeper_de.qm is stale" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("old", "new", "category", "expected_message"),
    [
        ("Zug %1", "Zug %2", "errors", "other placeholders"),
        ("%n Minen", "Minen", "errors", "other placeholders"),
        ("%n Minen</numerusform>\n        </", "</numerusform></", "errors", "empty plural form"),
        ("%n Minen", "", "missing", "is not translated"),
        ("<translation>Zug", '<translation type="unfinished">Zug', "missing", "unfinished"),
    ],
)
def test_validate_catalogues_reports_invalid_or_missing_translation(
    catalogue, old, new, category, expected_message
):
    replace_in_file(catalogue, old, new)
    result = translate.validate_catalogues([catalogue])
    assert translate.list_problems(catalogue) == getattr(result, category)
    assert expected_message in getattr(result, category)[0]


def test_validate_catalogues_reports_missing_english_plural_as_error(catalogue):
    english_path = catalogue.with_name(translate.ENGLISH_CATALOGUE)
    translate.update_catalogues([english_path])
    assert "is not translated" in translate.validate_catalogues([english_path]).errors[0]


def test_main_creates_catalogue_with_plural_forms_of_language(catalogue, monkeypatch):
    form_counts = {
        "zh_CN": 1,
        "zh_TW": 1,
        "ja": 1,
        "ko": 1,
        "ru": 3,
        "pl": 3,
        "fr": 2,
        "pt_BR": 2,
        "tr": 1,
    }
    monkeypatch.setattr(translate, "TRANSLATIONS_DIRECTORY", catalogue.parent)
    assert translate.main(list(form_counts)) == 0
    for code, count in form_counts.items():
        text = catalogue.with_name(f"sweeper_{code}.ts").read_text("utf-8")
        assert (f'language="{code}' in text, text.count("<numerusform")) == (True, count), code
    with pytest.raises(SystemExit):
        translate.main(["pt-br"])
