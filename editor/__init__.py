"""The editor: a program of its own, which shares the content database with the game."""
