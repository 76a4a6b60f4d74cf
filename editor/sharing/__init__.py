"""Packs and cards out of the editor and into it."""
