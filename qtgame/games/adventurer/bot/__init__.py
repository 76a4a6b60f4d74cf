"""What the bots of games of levels and loot have in common."""
