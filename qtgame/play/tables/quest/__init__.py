"""The table of Dungeon Delve."""
