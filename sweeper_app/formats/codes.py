"""Finds and parses a share code or game ID in arbitrary text."""

import re

from sweeper_app.formats import share_code, tatham
from sweeper_app.formats.pasted_text import normalize_pasted_text
from sweeper_app.language import translate
from sweeper_app.play.game import Game
from sweeper_app.play.record import Record
from sweeper_app.rules.errors import FormatError, SweeperError

MAX_TEXT_LENGTH = 100_000
_MAX_CANDIDATES = 20
_PARSERS = (
    (share_code.START_PATTERN, share_code.parse_share_code),
    (tatham.START_PATTERN, tatham.parse_game_id),
)
_URL_PATTERN = re.compile(r"\s*(?:[a-z]{2,}://|www\.)", re.IGNORECASE)
_PERCENT_ESCAPE_PATTERN = re.compile("%(3A|2C|23)", re.IGNORECASE)


def contains_code(text: str) -> bool:
    """Return whether `text` contains a recognisable fragment of a share code or a game ID."""
    patterns = share_code.START_PATTERN, tatham.START_PATTERN, tatham.DESCRIPTION_PATTERN
    return len(text) <= MAX_TEXT_LENGTH and any(
        pattern.search(_normalize_text(text)) for pattern in patterns
    )


def is_url(text: str) -> bool:
    return bool(_URL_PATTERN.match(text))


def parse_code(text: str) -> Record:
    """Parse the one share code or Mines game ID in `text`, ignoring any surrounding text."""
    if len(text) > MAX_TEXT_LENGTH:
        raise FormatError(translate("Errors", "the text is too long for a share code or a game ID"))
    text = _normalize_text(text)
    boards: set[Record] = set()
    errors: list[SweeperError] = []
    for start_pattern, parse in _PARSERS:
        for match in list(start_pattern.finditer(text))[:_MAX_CANDIDATES]:
            try:
                boards.add(parse(text, match))
            except SweeperError as error:
                errors.append(error)  # the match may be ordinary text, such as "my 9x9: ..."
    if len(boards) > 1:
        raise FormatError(
            translate(
                "Errors",
                "the text holds %n different board(s): give one at a time",
                "",
                len(boards),
            )
        )
    if boards:
        Game.from_record(board := boards.pop())
        return board
    if errors:
        raise errors[0]
    if tatham.DESCRIPTION_PATTERN.search(text):
        raise FormatError(
            translate(
                "Errors", "the game ID has a typo in its size, which must be COLSxROWS, as in 30x16"
            )
        )
    if is_url(text):
        raise FormatError(
            translate(
                "Errors",
                "the link holds no share code or game ID: if it leads to a file, download that "
                "and open it",
            )
        )
    raise FormatError(
        translate("Errors", "not a share code, which begins with SW1-, nor a game ID of Mines")
    )


def _normalize_text(text: str) -> str:
    # A URL of the web version of Mines percent-encodes the punctuation in a game ID.
    return _PERCENT_ESCAPE_PATTERN.sub(
        lambda match: chr(int(match[1], 16)), normalize_pasted_text(text)
    )
