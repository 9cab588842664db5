"""Logs native crashes, such as those inside Qt, with `faulthandler`."""

import faulthandler
import re
import sys
from pathlib import Path

_PENDING_FILE_NAME = "sweeper.crash"
# Codes 0x80000000 to 0xbfffffff are COM errors, which their callers handle.
_HANDLED_EXCEPTION_PATTERN = re.compile(r"Windows fatal exception: code 0x[89ab][0-9a-f]{7}\b")


def enable_crash_logging(log_path: Path) -> None:
    """Send `faulthandler` reports to `log_path`. Raises `OSError` if a file cannot be opened.

    On Windows `faulthandler` also reports handled exceptions, such as a file dialog's. There it
    writes to a separate file, whose fatal reports the next launch appends to `log_path`.
    """
    if sys.platform != "win32":
        faulthandler.enable(log_path.open("a", encoding="utf-8"))
        return
    pending_path = log_path.with_name(_PENDING_FILE_NAME)
    if pending_path.exists() and (
        crash_reports := filter_fatal_reports(pending_path.read_text("utf-8", "replace"))
    ):
        with log_path.open("a", encoding="utf-8") as file:
            file.write(crash_reports)
    faulthandler.enable(pending_path.open("w", encoding="utf-8"))


def filter_fatal_reports(log_text: str) -> str:
    reports = re.split(r"(?m)^(?=Windows fatal exception|Fatal Python error)", log_text)
    return "".join(report for report in reports if not _HANDLED_EXCEPTION_PATTERN.match(report))
