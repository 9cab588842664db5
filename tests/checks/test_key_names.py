"""Checks that translated text gets key names from `KeyMap`."""

import re
from xml.etree import ElementTree

from sweeper_app.models.shell import languages


def test_catalogues_contain_no_hard_coded_key_names():
    key_name_pattern = re.compile(
        r"\b(Ctrl|Strg|Shift|Umschalt|Mayús|Alt\+|Esc|Tab|Leertaste|F[0-9]+)\b"
    )
    for catalogue in languages.TRANSLATIONS_DIRECTORY.glob("*.ts"):
        texts = ElementTree.parse(catalogue).getroot().itertext()
        assert [text for text in texts if key_name_pattern.search(text)] == []
