"""Dungeon Delve. Comments cite its rulebook (Q), and that of `munchkin` (M) for the rules that the two share."""
