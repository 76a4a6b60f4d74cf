"""The content editor: a program of its own, which may import `qtgame` but is never imported by it."""
