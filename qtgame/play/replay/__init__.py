"""Looking back over a match: stepping through it, and its review."""
