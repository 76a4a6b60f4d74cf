"""Choosing a thing's art: an icon of the set, or the user's own picture."""
