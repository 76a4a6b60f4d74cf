"""The judge that this game's bots use."""
