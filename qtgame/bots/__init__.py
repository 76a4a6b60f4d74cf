"""Bots. Each gets only its seat's view, and keeps nothing between decisions, so undo and loading can't confuse it."""
