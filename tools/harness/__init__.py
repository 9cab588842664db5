"""Drivers and simulated games that the tests, benchmarks and picture tools share."""
