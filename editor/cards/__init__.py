"""The page of a pack's cards, Missions, villages, rooms or fixtures."""
