"""Batches of bot games, and their statistics. `docs/playtesting.md` has the method."""
