"""The locale for numbers, numeric dates, times of day and the first weekday.

These follow the system's regional settings. The default `QLocale()` follows the UI language, and is
for words only: the names of months and weekdays, and letter case.
"""

from PySide6.QtCore import QLocale


def get_regional_locale() -> QLocale:
    """Return the system locale, or the UI language's locale if the system has only "C"."""
    system_locale = QLocale.system()
    return QLocale() if system_locale.name() == "C" else system_locale
