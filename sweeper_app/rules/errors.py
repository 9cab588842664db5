"""Exceptions for invalid input. Each message is one line that names the cause."""


class SweeperError(ValueError):
    """Base class of the errors for invalid input."""


class RuleError(SweeperError):
    """A size, mine count, cell or move that the rules do not allow."""


class FormatError(SweeperError):
    """Data is unreadable or malformed."""


class NewerVersionError(FormatError):
    """Data has a format version newer than this release supports."""
