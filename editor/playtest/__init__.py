"""The Playtest page: bot games of the open pack, and what they show."""
