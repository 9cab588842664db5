"""Sweeper's public Python API, which can be imported without Qt.

Only the names in `__all__` are public. Every submodule is internal.
"""

lazy from sweeper_app.coach.analysis import Analysis, Hint, HintCandidate, HintStep, analyze
lazy from sweeper_app.formats.importing import Opened, open_code, open_file
lazy from sweeper_app.formats.mbf import dump_mbf
lazy from sweeper_app.formats.position import dump_position, parse_position, read_position
lazy from sweeper_app.formats.record import dump_record, parse_record, read_record
lazy from sweeper_app.formats.share_code import share_code
lazy from sweeper_app.play.daily import daily_record
lazy from sweeper_app.play.game import Game, generate
lazy from sweeper_app.play.record import Move, Record
lazy from sweeper_app.play.snapshot import Snapshot
lazy from sweeper_app.reviews.game_review import Review, review
lazy from sweeper_app.reviews.moments import ReviewMoment
lazy from sweeper_app.reviews.reviewed_move import ReviewedMove
lazy from sweeper_app.rules.board import Action, Status
lazy from sweeper_app.rules.errors import FormatError, NewerVersionError, RuleError, SweeperError
lazy from sweeper_app.rules.levels import LEVELS, Level, find_level
lazy from sweeper_app.rules.surface import Surface

__version__ = "0.2.0"

__all__ = [
    "LEVELS",
    "Action",
    "Analysis",
    "FormatError",
    "Game",
    "Hint",
    "HintCandidate",
    "HintStep",
    "Level",
    "Move",
    "NewerVersionError",
    "Opened",
    "Record",
    "Review",
    "ReviewMoment",
    "ReviewedMove",
    "RuleError",
    "Snapshot",
    "Status",
    "Surface",
    "SweeperError",
    "__version__",
    "analyze",
    "daily_record",
    "dump_mbf",
    "dump_position",
    "dump_record",
    "find_level",
    "generate",
    "open_code",
    "open_file",
    "parse_position",
    "parse_record",
    "read_position",
    "read_record",
    "review",
    "share_code",
]
