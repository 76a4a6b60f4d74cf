"""The rules that games about levels, loot and monsters have in common. Comments cite the rulebook of `munchkin`.

Some frames here are saved under names that begin with `munchkin.`. Both games use them, and saves depend on the names.
"""
