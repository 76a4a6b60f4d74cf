"""The table of Battle for Weakness."""
