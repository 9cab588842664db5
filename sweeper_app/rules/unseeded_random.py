"""A marker type that distinguishes unseeded games from seeded ones."""

from random import Random


class UnseededRandom(Random):
    """An RNG without a user-supplied seed, whose boards need not be reproducible."""
