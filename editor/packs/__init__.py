"""Whole packs: the list of them, making and deleting one, and its details, factions and pictures."""
