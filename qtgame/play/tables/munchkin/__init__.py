"""The table of Kick the Door."""
