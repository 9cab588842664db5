"""Copies the checkout without the `lazy` keyword, so that it runs on `FALLBACK_PYTHON`."""

import ast
import re
import shutil
from pathlib import Path

from bootstrap import ROOT, STAGED_MARKER_NAME

_EXCLUDED_ROOT_ENTRIES = {".git", ".venv", "build", "dist"}
_ignore_caches = shutil.ignore_patterns("__pycache__", ".*_cache", ".hypothesis")
_LAZY_KEYWORD = re.compile(rb"lazy[\s\\]+")


def remove_lazy_keywords(source: bytes, filename: str = "<source>") -> bytes:
    """Return the UTF-8 `source` with each lazy import statement made eager."""
    if b"lazy" not in source:
        return source
    lines = source.splitlines(keepends=True)
    offsets = [
        sum(map(len, lines[: node.lineno - 1])) + node.col_offset
        for node in ast.walk(ast.parse(source, filename))
        if isinstance(node, ast.Import | ast.ImportFrom) and node.is_lazy
    ]
    for offset in sorted(offsets, reverse=True):
        source = source[:offset] + _LAZY_KEYWORD.sub(b"", source[offset:], count=1)
    return source


def stage_checkout(target_directory: Path, source_directory: Path = ROOT) -> Path:
    """Replace `target_directory` with a staged copy of `source_directory`, and return it."""

    def list_ignored_names(directory: str, names: list[str]) -> set[str]:
        is_root = Path(directory) == source_directory
        return _ignore_caches(directory, names) | (_EXCLUDED_ROOT_ENTRIES if is_root else set())

    if target_directory.exists():
        shutil.rmtree(target_directory)
    shutil.copytree(source_directory, target_directory, ignore=list_ignored_names)
    for path in target_directory.rglob("*.py"):
        path.write_bytes(remove_lazy_keywords(path.read_bytes(), str(path)))
    (target_directory / STAGED_MARKER_NAME).touch()
    return target_directory
