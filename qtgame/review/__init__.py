"""Looks back over a finished match: its chances, its turning points and its costliest choices."""
