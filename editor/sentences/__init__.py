"""Abilities, goals and events, built as sentences from drop-downs."""
