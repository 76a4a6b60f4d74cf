"""Faces and dialogs for every table whose game is built on `qtgame.games.adventurer`."""
