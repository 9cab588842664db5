"""Search for human-readable chains of deduction steps."""
