"""Deduction and board generation over a neighbour table, with no Qt dependency."""
