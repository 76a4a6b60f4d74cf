"""Kick the Door, which follows the rules of Munchkin."""
