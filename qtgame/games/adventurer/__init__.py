"""The rules that games about levels, loot and monsters have in common. Comments cite the rulebook of `munchkin`."""
